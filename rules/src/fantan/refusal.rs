//! The rules that a move of Fantan can break.

use super::Move;
use crate::cards::Card;
use crate::grid::{Cell, Misfit};

/// Why a move of Fantan is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("{0:#} is not in your hand")]
    NotHeld(Card),
    #[error("there is no foundation {0}")]
    NoFoundation(u8),
    #[error("{0} is taken by {1:#}: a card goes in an empty cell")]
    Taken(Cell, Card),
    #[error("{0} touches no card: a card goes beside another")]
    Apart(Cell),
    #[error("{0} is not open: off the spine, a cell needs a card to its left or right")]
    OffSpine(Cell),
    #[error("{0}")]
    Misfit(Misfit),
    #[error("{0:#} cannot go there: an Air sign takes one rank, and its neighbours call for two")]
    RanksDisagree(Card),
    #[error(
        "{0:#} cannot start a foundation: only a court can (a Jack, Queen or King outside the Zodiac deck)"
    )]
    NotACourt(Card),
    #[error("you cannot start a foundation while you have a plain play, such as {0}")]
    FoundWithPlainPlay(Move),
    #[error("you cannot pass while you have a plain play, such as {0}")]
    PassWithPlainPlay(Move),
    #[error("you cannot pass after three passes in a row: lay a card or draw")]
    Forced,
    #[error("you may draw only after three passes in a row")]
    NotForced,
    #[error("there is nothing to draw: only Diamond Force has a penalty deck")]
    NoPenaltyDeck,
    #[error("there is nothing to draw: the penalty deck is empty")]
    PenaltyDeckEmpty,
}
