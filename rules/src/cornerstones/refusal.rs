//! The rules that a move of Cornerstones can break.

use crate::cards::Card;
use crate::grid::{Cell, Misfit};

/// Why a move of Cornerstones is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{0:#} is not in your hand")]
    NotHeld(Card),
    #[error("{0} is taken by {1:#}: a card goes in an empty cell")]
    Taken(Cell, Card),
    #[error("{0} touches no card: a card goes beside another")]
    Apart(Cell),
    #[error(
        "{0:#} cannot go at {1}: no card is open toward that cell, so only a court or a wild card can"
    )]
    Unreached(Card, Cell),
    #[error("{0}")]
    Misfit(Misfit),
    #[error(
        "{0:#} would make a dead end: the next card, {1:#}, must follow from it or be a cornerstone"
    )]
    DeadEnd(Card, Card),
    #[error("you cannot draw: the stock is empty, and this is the last of three passes")]
    NoMorePasses,
}
