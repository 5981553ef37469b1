//! During play: checking and making moves, and keeping those that stand.

use lozenge_protocol::{BotLevel, ErrorCode, Offer, PlayMove, Seq, Status, Time};
use lozenge_rules::{Notation, ParseMoveError, Ply, Position, Proof, Seat, Start};

use lozenge_words::{Say, say};

use crate::clock::Clocks;
use crate::{Entry, Error, Referee, Result, Strength, Terms};

/// A match that has begun.
#[derive(Clone)]
pub(crate) struct Play {
    pub started_at: Time,
    pub redeals: u32,
    pub seed: String,
    pub first_mover: Option<Seat>,
    pub position: Position,
    /// A position shortly before the last takeback, which spares the next a replay from the start.
    pub earlier: Option<Position>,
    pub moves: Moves,
    /// Whether it was restored without its moves, only to be shown.
    pub is_abridged: bool,
    pub clocks: Clocks,
    /// The last takeback, which a move must have seen.
    pub took_back_at: Option<Seq>,
    pub takebacks: u32,
}

impl Play {
    pub fn new(terms: &Terms, proof: Proof, at: Time) -> Result<Self> {
        let (seed, seats) = (proof.seed(), proof.nonces.len() as u8);
        let position = terms.game.start(&terms.start(seats, &seed)).map_err(Error::damaged)?;
        Ok(Self {
            started_at: at,
            redeals: proof.redeals,
            first_mover: position.to_move(),
            position,
            earlier: None,
            seed,
            moves: Moves::default(),
            is_abridged: false,
            clocks: Clocks::new(terms.settings.clock, seats, at),
            took_back_at: None,
            takebacks: 0,
        })
    }

    /// All the moves that stand.
    pub fn all_moves(&self) -> Result<&Moves> {
        if self.is_abridged {
            Err(Error::damaged("its moves were not read"))
        } else {
            Ok(&self.moves)
        }
    }

    pub fn start<'a>(&'a self, terms: &'a Terms, seats: u8) -> Start<'a> {
        terms.start(seats, &self.seed)
    }
}

/// Leaves out the seed and the cards, so that no log line can show them.
impl std::fmt::Debug for Play {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Play").field("ply", &self.position.ply()).finish_non_exhaustive()
    }
}

impl Terms {
    /// The start of this match's game, under the rules version that it was opened with.
    pub fn start<'a>(&'a self, seats: u8, seed: &'a str) -> Start<'a> {
        let mut start = Start::new(self.game.id(), seats, &self.options, seed);
        start.rules = self.rules;
        start
    }
}

/// The moves that stand, packed because every open match holds them and they are seldom read.
/// Each is a line: the seat's digit, then the notation.
#[derive(Clone, Default)]
pub(crate) struct Moves(String);

lozenge_rules::packed!(Moves(lines));

impl Moves {
    fn push(&mut self, seat: Seat, mv: &str) {
        self.0.push(char::from(b'0' + seat.0));
        self.0.push_str(mv);
        self.0.push('\n');
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.0.lines().map(|line| (Seat(line.as_bytes()[0] - b'0'), &line[1..]))
    }

    pub fn truncate(&mut self, ply: Ply) {
        self.0.truncate(self.0.split_inclusive('\n').take(ply.index()).map(str::len).sum());
    }
}

impl Referee {
    /// The seat that must decide, while the match is being played.
    pub fn to_move(&self) -> Option<Seat> {
        self.play.as_ref().filter(|_| self.end.is_none())?.position.to_move()
    }

    /// The strength of the bot that must decide. A bot also plays on a seat that was given up.
    pub(crate) fn bot_to_move(&self) -> Option<Strength> {
        let holder = self.holder(self.to_move()?)?;
        holder.occupant.bot().or(holder.forfeit.map(|_| BotLevel::Normal.into()))
    }

    pub(crate) fn playing(&self) -> Result<&Play> {
        self.require(Status::Playing)?;
        self.play.as_ref().ok_or_else(|| Error::damaged("play has not begun"))
    }

    /// The exact form of a typed move. A reader that hangs is counted against this match.
    pub(crate) fn notation(&self, typed: &Notation) -> Result<Notation, ParseMoveError> {
        match &self.play {
            Some(play) => play.position.notation(typed.as_str()),
            None if self.terms.game.id().is_built_in() => self.terms.game.notation(typed.as_str()),
            None => Ok(typed.clone()),
        }
    }

    /// Panics if `entry`, the last applied, has led a game from outside where it cannot be shown.
    pub fn rehearse(&self, entry: &Entry) {
        if matches!(entry, Entry::Moved { .. } | Entry::Started { .. }) {
            self.play.iter().for_each(|play| play.position.rehearse());
        }
    }

    /// Checks all about a move but its legality, which [`apply`](Self::apply) finds by making it.
    pub(crate) fn check_move(&self, seat: Seat, request: &PlayMove) -> Result<Option<Entry>> {
        let mv = self.notation(&request.mv);
        if let (Some(play), Ok(mv)) = (&self.play, &mv)
            && request.ply < play.position.ply()
            && play.moves.iter().nth(request.ply.index()) == Some((seat, mv.as_str()))
        {
            return Ok(None);
        }
        self.check_position(request)?;
        self.require_turn(seat)?;
        let mv =
            mv.map_err(|unreadable| Error::Refused(ErrorCode::IllegalMove, unreadable.sentence()))?;
        Ok(Some(Entry::Moved { seat, mv }))
    }

    pub(crate) fn check_bot_move(&self, request: &PlayMove) -> Result<Option<Entry>> {
        self.check_position(request)?;
        let seat = self.bot_to_move().and(self.to_move()).ok_or_else(Error::not_your_turn)?;
        Ok(Some(Entry::Moved { seat, mv: request.mv.clone() }))
    }

    pub(crate) fn assist(&self, seat: Seat) -> Result<Option<Entry>> {
        self.require_friendly()?;
        if self.terms.settings.rated {
            return Err(Error::forbidden(say!("error-rated-hint")));
        }
        self.playing()?;
        self.require_turn(seat)?;
        let marked = self.holder(seat).is_some_and(|holder| holder.assisted);
        Ok((!marked).then_some(Entry::Assisted { seat }))
    }

    fn check_position(&self, request: &PlayMove) -> Result<()> {
        let play = self.playing()?;
        if request.ply != play.position.ply() {
            let why = say!("error-stale-ply", sent = request.ply.0, now = play.position.ply().0);
            return Err(Error::Refused(ErrorCode::Stale, why));
        }
        if request.seq < play.took_back_at {
            return Err(Error::Refused(ErrorCode::Stale, say!("error-stale-seq")));
        }
        Ok(())
    }

    fn require_turn(&self, seat: Seat) -> Result<()> {
        self.require_in(seat)?;
        if self.to_move() == Some(seat) { Ok(()) } else { Err(Error::not_your_turn()) }
    }

    pub(crate) fn make_move(&mut self, seat: Seat, mv: &Notation, at: Time) -> Result<()> {
        if self.to_move() != Some(seat) {
            return Err(Error::not_your_turn());
        }
        let by_person = self.bot_to_move().is_none();
        let play = self.play_mut()?;
        play.position.attempt(mv.as_str())?;
        play.moves.push(seat, mv.as_str());
        play.clocks.end_turn(seat, by_person, at);
        let seq = self.seq.next();
        let holder = self.holder_mut(seat)?;
        (holder.has_moved, holder.moved_at) = (true, seq);
        holder.asking.note_move();
        // To play on is to decline, but a draw may be offered with one's own move.
        self.offers.retain(|open| open.offer == Offer::Draw && open.seats.contains(&seat));
        self.close_if_over(at);
        Ok(())
    }
}
