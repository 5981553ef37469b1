//! What a move of Napoleon's Tomb did, for drawing and in words.

use std::fmt;

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};

use super::Place;
use crate::cards::Card;

/// A move of Napoleon's Tomb. Every viewer knows all of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct TombEvent {
    /// What the player did.
    pub play: TombPlay,
    /// How many cards are now on the foundations.
    pub score: u8,
    /// Whether this move won the game.
    pub won: bool,
}

/// What the player of Napoleon's Tomb did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TombPlay {
    /// Turned the stock's top card onto the waste.
    #[non_exhaustive]
    Draw {
        /// The card.
        card: Card,
    },
    /// Moved a pile's top card.
    #[non_exhaustive]
    Shift {
        /// The card.
        card: Card,
        /// The pile that it left.
        from: Place,
        /// The pile that it joined.
        to: Place,
    },
    /// Gave up.
    Stop,
}

impl Say for TombEvent {
    fn sentence(&self) -> Sentence {
        let play = match self.play {
            TombPlay::Draw { card } => say!("tomb-draw", card = card),
            TombPlay::Shift { card, from, to } => {
                say!("tomb-shift", card = card, from = from, to = to)
            }
            TombPlay::Stop => say!("tomb-stop", count = self.score),
        };
        if self.won { say!("tomb-wins", play = play) } else { play }
    }
}

impl fmt::Display for TombEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}
