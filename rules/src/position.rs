//! A position of any game, played with moves written as text.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::notation::abridge;
use crate::{
    Detail, Game, GameId, Notation, Options, ParseMoveError, Ply, Seat, StartError, View, Viewer,
};

/// All that fixes a game's first position.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Start<'a> {
    /// The game.
    pub game: GameId,
    /// The rules version.
    pub rules: u32,
    /// How many play.
    pub seats: u8,
    /// The options; those left out have their defaults.
    pub options: &'a Options,
    /// The source of all chance.
    pub seed: &'a str,
    /// A position or a deal that stands in for the usual start.
    pub setup: Option<&'a Value>,
}

impl<'a> Start<'a> {
    /// The usual start, under the newest rules.
    pub fn new(game: GameId, seats: u8, options: &'a Options, seed: &'a str) -> Self {
        Self { game, rules: game.description().rules, seats, options, seed, setup: None }
    }

    /// Checks this start and makes the typed game, which must be the one that `game` names.
    pub fn typed<G: Game>(&self) -> Result<G, StartError> {
        let description = self.game.description();
        if !(1..=description.rules).contains(&self.rules) {
            return Err(StartError::Rules(self.rules));
        }
        description.check_seats(self.seats)?;
        let options = description.check_options(self.options)?;
        let malformed = |error: serde_json::Error| StartError::Setup(abridge(&error.to_string()));
        let options = serde_json::to_value(options).and_then(serde_json::from_value);
        let setup = self.setup.map(G::Setup::deserialize).transpose().map_err(malformed)?;
        G::start(self.seats, options.map_err(malformed)?, self.seed, setup)
    }
}

/// Leaves the seed and the setup out, so that no log line can show a deal.
impl Debug for Start<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Start")
            .field("game", &self.game)
            .field("seats", &self.seats)
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// A move as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Event {
    /// The number of moves before this one.
    pub ply: Ply,
    /// The seat that moved.
    pub seat: Seat,
    /// The move; null when it is the mover's secret.
    #[serde(rename = "move")]
    #[schema(required)]
    pub mv: Option<Notation>,
    /// What happened, in words. The mover is not named.
    pub text: String,
    /// What happened, for drawing.
    pub detail: Detail,
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move of this game.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// The move breaks this rule.
    #[error("{0}")]
    Illegal(String),
    /// No more moves can be made.
    #[error("the game is over")]
    Over,
}

/// A position of any game.
pub struct Position {
    game: GameId,
    ply: Ply,
    state: Box<dyn AnyGame>,
}

impl Position {
    /// The first position of a game.
    pub fn start(start: &Start<'_>) -> Result<Self, StartError> {
        Ok(Self { game: start.game, ply: Ply(0), state: crate::games::start(start)? })
    }

    /// The game being played.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// The number of moves made.
    pub fn ply(&self) -> Ply {
        self.ply
    }

    /// The seat that must decide next; `None` once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.state.to_move()
    }

    /// The legal moves, in no promised order.
    pub fn legal(&self) -> Vec<Notation> {
        self.state.legal()
    }

    /// Appends [`legal`](Self::legal) as a JSON array, in a fraction of the time that listing and
    /// serialising it would take.
    pub fn write_legal(&self, json: &mut Vec<u8>) {
        self.state.write_legal(json);
    }

    /// Makes a move for the seat to move, and returns its exact form. A refusal changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Notation, MoveError> {
        let notation = self.state.play(text)?;
        self.ply.0 += 1;
        Ok(notation)
    }

    /// This position as `viewer` may see it.
    pub fn view(&self, viewer: Viewer) -> View {
        self.state.view(viewer)
    }

    /// What `viewer` may know of the last move; `None` before the first.
    pub fn event(&self, viewer: Viewer) -> Option<Event> {
        self.state.event(Ply(self.ply.0.checked_sub(1)?), viewer)
    }

    /// Each seat's score. Solitaire Baseball has one for each side, so two for its one seat.
    pub fn scores(&self) -> Vec<i32> {
        self.state.scores()
    }

    /// The seats that won, once the game is over. A lost patience has none.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.to_move().is_none().then(|| self.state.winners())
    }

    /// Each seat's place as things stand: 1 more than the number of seats ahead of it.
    pub fn ranks(&self) -> Vec<u8> {
        let winners = self.state.winners();
        let keys: Vec<_> = (0..)
            .zip(self.state.standing())
            .map(|(seat, standing)| (!winners.contains(&Seat(seat))).then_some(standing))
            .collect();
        keys.iter().map(|key| 1 + keys.iter().filter(|&other| other < key).count() as u8).collect()
    }

    /// Whether the rules have put `seat` out of the game.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.state.is_out(seat)
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { state: self.state.boxed(), ..*self }
    }
}

/// Leaves the state out, so that no log line can show a hand or the stock.
impl Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Position")
            .field("game", &self.game)
            .field("ply", &self.ply)
            .finish_non_exhaustive()
    }
}

/// [`Game`] without its associated types.
pub(crate) trait AnyGame: Send + Sync {
    fn boxed(&self) -> Box<dyn AnyGame>;
    fn to_move(&self) -> Option<Seat>;
    fn legal(&self) -> Vec<Notation>;
    fn write_legal(&self, json: &mut Vec<u8>);
    fn play(&mut self, text: &str) -> Result<Notation, MoveError>;
    fn view(&self, viewer: Viewer) -> View;
    fn event(&self, ply: Ply, viewer: Viewer) -> Option<Event>;
    fn scores(&self) -> Vec<i32>;
    fn winners(&self) -> Vec<Seat>;
    fn standing(&self) -> Vec<i32>;
    fn is_out(&self, seat: Seat) -> bool;
}

/// A game with its last move.
#[derive(Clone)]
pub(crate) struct Running<G: Game> {
    game: G,
    last: Option<(Seat, G::Move, G::Played)>,
}

impl<G: Game> Running<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, last: None }
    }

    fn moves(&self) -> Vec<G::Move> {
        let mut moves = Vec::with_capacity(160);
        self.game.legal(&mut moves);
        moves
    }
}

impl<G> AnyGame for Running<G>
where
    G: Game<View: Into<View>, Event: Into<Detail>>,
{
    fn boxed(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.to_move()
    }

    fn legal(&self) -> Vec<Notation> {
        self.moves().iter().map(Notation::of).collect()
    }

    /// No game's notation has a character that JSON would escape.
    fn write_legal(&self, json: &mut Vec<u8>) {
        json.push(b'[');
        let moves = self.moves();
        for &mv in &moves {
            json.push(b'"');
            G::spell(mv, json);
            json.extend_from_slice(b"\",");
        }
        if !moves.is_empty() {
            json.pop();
        }
        json.push(b']');
    }

    fn play(&mut self, text: &str) -> Result<Notation, MoveError> {
        let seat = self.game.to_move().ok_or(MoveError::Over)?;
        let mv = text.parse()?;
        let played = self.game.play(mv).map_err(|rule| MoveError::Illegal(rule.to_string()))?;
        self.last = Some((seat, mv, played));
        Ok(Notation::of(&mv))
    }

    fn view(&self, viewer: Viewer) -> View {
        self.game.view(viewer).into()
    }

    fn event(&self, ply: Ply, viewer: Viewer) -> Option<Event> {
        let (seat, mv, played) = self.last.as_ref()?;
        let event = self.game.event(played, viewer);
        let mv = (!self.game.hides(played, viewer)).then(|| Notation::of(mv));
        Some(Event { ply, seat: *seat, mv, text: event.to_string(), detail: event.into() })
    }

    fn scores(&self) -> Vec<i32> {
        self.game.scores()
    }

    fn winners(&self) -> Vec<Seat> {
        self.game.winners()
    }

    fn standing(&self) -> Vec<i32> {
        self.game.standing()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.game.is_out(seat)
    }
}
