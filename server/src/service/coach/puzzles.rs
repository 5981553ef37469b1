//! Finding a puzzle, and trying it.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;
use lozenge_coach::puzzles::{self as collection, Puzzle, Tried};
use lozenge_protocol::{
    self as wire, Attempt, ErrorCode, NewAttempt, PlayerId, PuzzleOutcome, Solver,
};
use lozenge_referee::Chance;
use lozenge_rules::{GameId, Rulebook};
use lozenge_words::{Say, say};

use crate::live::cluster::Heartbeat;
use crate::live::thinkers::Thinkers;
use crate::runtime::random::Dice;
use crate::runtime::rate::Rate;
use crate::storage::{Db, players, puzzles};
use crate::values::error::{Error, Result};
use crate::values::games::Games;
use crate::values::solving::Form;

/// The next puzzle is drawn from so many of those nearest to a rating.
const NEAREST: usize = 8;
const MAX_MOVES: usize = 64;

#[derive(Debug)]
pub struct Puzzles {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    thinkers: Arc<Thinkers>,
    rate: Rate<PlayerId>,
}

impl Puzzles {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        thinkers: Arc<Thinkers>,
        rate: Rate<PlayerId>,
    ) -> Self {
        Self { db, games, clock, thinkers, rate }
    }

    pub async fn daily(&self, player: Option<PlayerId>) -> Result<wire::Puzzle> {
        let today = self.today();
        self.show(collection::daily(today), player, today).await
    }

    pub async fn named(&self, player: Option<PlayerId>, id: &str) -> Result<wire::Puzzle> {
        self.show(find(id)?, player, self.today()).await
    }

    /// One near the player's rating that they have not tried, or any once they have tried them all.
    pub async fn next(
        &self,
        player: Option<PlayerId>,
        game: Option<GameId>,
    ) -> Result<wire::Puzzle> {
        let (form, tries) = match player {
            Some(player) => {
                (puzzles::form(&self.db, player).await?, puzzles::tries(&self.db, player).await?)
            }
            None => (Form::default(), Vec::new()),
        };
        let tried = HashSet::<&str>::from_iter(tries.iter().map(|first| &*first.puzzle));
        let wanted =
            collection::all().iter().filter(|it| game.is_none_or(|game| it.game() == game));
        let (seen, mut fresh): (Vec<_>, Vec<_>) =
            wanted.filter(|it| self.rulebook(it).is_ok()).partition(|it| tried.contains(it.id()));
        fresh.sort_by_key(|it| it.rating().abs_diff(form.points()));
        fresh.truncate(NEAREST);
        let choice = if fresh.is_empty() { seen } else { fresh };
        if choice.is_empty() {
            return Err(Error::not_found(match game {
                Some(game) => say!("error-no-puzzles-of", game = self.games.name(game)),
                None => say!("error-no-puzzles"),
            }));
        }
        self.show(choice[Dice.below(choice.len())], player, self.today()).await
    }

    pub async fn attempt(
        &self,
        player: PlayerId,
        id: &str,
        request: NewAttempt,
    ) -> Result<Attempt> {
        let (puzzle, today) = (find(id)?, self.today());
        if request.moves.len() > MAX_MOVES {
            return Err(Error::invalid(say!("error-attempt-long", limit = MAX_MOVES)));
        }
        let game = self.rulebook(puzzle)?.clone();
        self.rate.spend(&player)?;
        let tried = self.thinkers.search(move || puzzle.attempt(&game, &request)).await?;
        let Tried { outcome, positions, answers, solution, .. } =
            tried.map_err(|bad| Error::Refused(ErrorCode::IllegalMove, bad.sentence()))?;
        let (form, rating_change) = match outcome {
            PuzzleOutcome::Open => (puzzles::form(&self.db, player).await?, None),
            ended => self.count(player, puzzle, ended == PuzzleOutcome::Solved, today).await?,
        };
        let solver = form.show(today);
        Ok(Attempt { outcome, positions, answers, solution, rating_change, solver })
    }

    pub async fn solver(&self, player: PlayerId) -> Result<Solver> {
        Ok(puzzles::form(&self.db, player).await?.show(self.today()))
    }

    /// Counts a try that has ended. The player is held, so of two at once only one is the first.
    async fn count(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        solved: bool,
        today: NaiveDate,
    ) -> Result<(Form, Option<i32>)> {
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, player).await?;
        let before = puzzles::form(&mut *tx, player).await?;
        let is_first = puzzles::solved(&mut *tx, player, puzzle.id()).await?.is_none();
        let mut form = before;
        let change = is_first.then(|| form.rate(puzzle.rating(), solved));
        if let Some(change) = change {
            puzzles::note_try(&mut tx, player, puzzle.id(), solved, change).await?;
        }
        if solved && is_daily(puzzle, today) {
            form.solve_daily(today);
        }
        if form != before {
            puzzles::set_form(&mut tx, player, &form).await?;
        }
        tx.commit().await?;
        Ok((form, change))
    }

    async fn show(
        &self,
        puzzle: &Puzzle,
        player: Option<PlayerId>,
        today: NaiveDate,
    ) -> Result<wire::Puzzle> {
        let position = puzzle.start(self.rulebook(puzzle)?).map_err(Error::internal)?;
        let solved = match player {
            Some(player) => puzzles::solved(&self.db, player, puzzle.id()).await?,
            None => None,
        };
        let sentence = puzzle.aim();
        Ok(wire::Puzzle {
            id: puzzle.id().to_owned(),
            game: puzzle.game(),
            rating: puzzle.rating(),
            seat: puzzle.seat(),
            aim: sentence.to_string(),
            sentence,
            position,
            daily: is_daily(puzzle, today).then_some(today),
            tried: solved.map(|it| if it { PuzzleOutcome::Solved } else { PuzzleOutcome::Failed }),
        })
    }

    fn rulebook(&self, puzzle: &Puzzle) -> Result<&Rulebook> {
        self.games.rulebook_under(puzzle.game(), puzzle.rules())
    }

    fn today(&self) -> NaiveDate {
        self.clock.now().date_naive()
    }
}

fn find(id: &str) -> Result<&'static Puzzle> {
    collection::find(id).ok_or_else(|| Error::not_found(say!("error-no-puzzle")))
}

fn is_daily(puzzle: &Puzzle, today: NaiveDate) -> bool {
    collection::daily(today).id() == puzzle.id()
}
