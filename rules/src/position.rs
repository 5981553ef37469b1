//! A position of any game, played with moves written as text.

use std::fmt::Debug;

use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};

use crate::running::AnyGame;
use crate::{
    Detail, GameId, MoveError, Notation, ParseMoveError, Ply, Refused, Seat, Start, StartError,
    View, Viewer,
};

/// A move as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Event {
    /// The number of moves before this one.
    pub ply: Ply,
    /// The seat that moved.
    pub seat: Seat,
    /// The move; null when it is the mover's secret.
    #[serde(rename = "move")]
    #[cfg_attr(feature = "schema", schema(required))]
    pub mv: Option<Notation>,
    /// What happened, in words. The mover is not named.
    pub text: String,
    /// `text` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
    /// What happened, for drawing.
    pub detail: Detail,
}

/// A position of any game.
pub struct Position {
    game: GameId,
    rules: u32,
    ply: Ply,
    pub(crate) has_secrets: bool,
    pub(crate) state: Box<dyn AnyGame>,
}

impl Position {
    /// A game from outside that goes on for this many moves is over, and is won by those who stand best.
    pub const MOST_OUTSIDE_MOVES: u32 = 10_000;

    /// The first position of a built-in game.
    pub fn start(start: &Start<'_>) -> Result<Self, StartError> {
        start.game.built_in().start(start)
    }

    /// The position of `state`, which has just been made from `start`.
    pub(crate) fn new(start: &Start<'_>, has_secrets: bool, state: Box<dyn AnyGame>) -> Self {
        Self { game: start.game, rules: start.rules, ply: Ply(0), has_secrets, state }
    }

    /// The game being played.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// The game's own state, secrets included, if it is a `G`.
    #[inline]
    pub fn typed<G: crate::Game>(&self) -> Option<&G> {
        self.state.typed().downcast_ref()
    }

    /// The rules version that it is played under.
    pub fn rules(&self) -> u32 {
        self.rules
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
        Ok(self.attempt(text)?)
    }

    /// As [`play`](Self::play), with a refusal that can be told in any language.
    pub fn attempt(&mut self, text: &str) -> Result<Notation, Refused> {
        let notation = self.state.play(text)?;
        self.ply.0 += 1;
        Ok(notation)
    }

    /// As [`Rulebook::notation`](crate::Rulebook::notation), for this position's game.
    pub fn notation(&self, text: &str) -> Result<Notation, ParseMoveError> {
        self.state.notation(text)
    }

    /// Panics if a game from outside cannot be shown to everyone here, or played on. A server
    /// calls it before it stores the move that led here. It carries no promise.
    #[doc(hidden)]
    pub fn rehearse(&self) {
        self.state.rehearse();
    }

    /// What the game [saves](crate::Game::save), secrets included. It is for a server, and carries
    /// no promise.
    #[doc(hidden)]
    pub fn save(&self) -> Option<Vec<u8>> {
        self.state.save()
    }

    /// The position of this match that was saved at `ply`. It has no [`event`](Self::event) until
    /// its next move. It is for a server, and carries no promise.
    #[doc(hidden)]
    pub fn restored(&self, ply: Ply, saved: &[u8]) -> Option<Self> {
        Some(Self { ply, state: self.state.restored(ply, saved)?, ..*self })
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

    /// Each seat's [standing](crate::Game::standing) as things are, of which the lowest is the best.
    pub fn standing(&self) -> Vec<i32> {
        self.state.standing()
    }

    /// Whether the rules have put `seat` out of the game.
    pub fn is_out(&self, seat: Seat) -> bool {
        self.state.is_out(seat)
    }

    /// The move that the standing order `id` calls for here, if it applies.
    pub fn obey(&self, id: &str) -> Option<Notation> {
        self.state.obey(id)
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
            .field("rules", &self.rules)
            .field("ply", &self.ply)
            .finish_non_exhaustive()
    }
}
