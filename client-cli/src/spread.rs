//! A position of a game that has no match behind it, as its player has it, in either mode.

use lozenge_rules::{Event, GameId, Notation, Seat, View};

use crate::draw::Scene;
use crate::terminal::Look;

pub(crate) struct Spread {
    pub(crate) game: GameId,
    pub(crate) view: View,
    /// The move that led here.
    pub(crate) event: Option<Event>,
    /// The player's seat, and their legal moves.
    pub(crate) seat: Seat,
    pub(crate) legal: Vec<Notation>,
    /// Each seat's name.
    pub(crate) names: Vec<String>,
}

impl Spread {
    pub(crate) fn scene(&self, look: Look) -> Scene<'_> {
        Scene::printed(&self.view, self.event.as_ref(), Some(self.seat), look)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, &String)> {
        (0..=u8::MAX).map(Seat).zip(&self.names)
    }
}
