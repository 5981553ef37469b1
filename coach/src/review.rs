//! Going through a record, one move at a time.

use std::fmt;
use std::sync::Arc;

use lozenge_bots::{Advice, Bot, Turn};
use lozenge_protocol::Review;
use lozenge_rules::{GameId, Notation, Position, Record, RecordError, Rulebook, Seat, Viewer};
use lozenge_words::{Say, Sentence, say};

use crate::summary::{self, Weighed};

/// The most moves that are reviewed: a few minutes' work.
const MOST_MOVES: usize = 6000;

/// A review in the making. It is made in bites, so that other work can come in between.
pub struct Reviewer {
    bot: Arc<dyn Bot>,
    has_luck: bool,
    moves: Vec<Notation>,
    /// The position after the moves that are `weighed`.
    position: Position,
    start: Vec<f64>,
    weighed: Vec<Weighed>,
}

/// Why a record cannot be reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub enum ReviewError {
    /// It does not replay.
    Record(#[from] RecordError),
    /// It has this many moves, which is too many.
    TooLong(usize),
    /// This game's bot does not coach.
    NoCoach(GameId),
}

impl Say for ReviewError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Record(error) => error.sentence(),
            Self::TooLong(moves) => say!("coach-too-long", moves = *moves, most = MOST_MOVES),
            Self::NoCoach(game) => say!("coach-absent", game = game.text()),
        }
    }
}

impl Reviewer {
    /// Checks that `record` replays. It need not reach the end of its game.
    pub fn new(game: &Rulebook, bot: Arc<dyn Bot>, record: Record) -> Result<Self, ReviewError> {
        if record.moves.len() > MOST_MOVES {
            return Err(ReviewError::TooLong(record.moves.len()));
        }
        game.replay(&record, |_| {})?;
        let position = game.start(&record.start()).map_err(RecordError::from)?;
        let start = bot.chances(&position).ok_or(ReviewError::NoCoach(record.game))?;
        let has_luck = game.description().secrets;
        Ok(Self { bot, has_luck, moves: record.moves, position, start, weighed: Vec::new() })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.weighed.len() as f64 / self.moves.len().max(1) as f64
    }

    /// Weighs one more move. Once none is left, it returns the review.
    pub fn advance(&mut self) -> Option<Review> {
        match self.weigh_next() {
            Some(weighed) => {
                self.weighed.push(weighed);
                None
            }
            None => Some(summary::review(&self.start, &self.weighed, self.has_luck)),
        }
    }

    fn weigh_next(&mut self) -> Option<Weighed> {
        let (typed, seat) = (self.moves.get(self.weighed.len())?, self.position.to_move()?);
        let before = self.position.clone();
        let mv = self.position.attempt(typed.as_str()).ok()?;
        let last = self.weighed.last().map_or(&self.start, |last| &last.chances);
        let chances = self.bot.chances(&self.position).unwrap_or_else(|| last.clone());
        Some(Weighed { seat, advice: self.advise(&before, seat, &mv), mv, chances })
    }

    /// The bot is shown the mover's view and nothing else. A forced move needs no advice.
    fn advise(&self, position: &Position, seat: Seat, mv: &Notation) -> Option<Advice> {
        let legal = Some(position.legal()).filter(|legal| legal.len() > 1)?;
        let (view, sight) = (position.view(Viewer::Seat(seat)), position.sight(Viewer::Seat(seat)));
        self.bot.advise(&Turn::new(position.rules(), &view, &legal).seeing(&sight), mv)
    }
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").field("position", &self.position).finish_non_exhaustive()
    }
}
