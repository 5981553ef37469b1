//! The rules that a move of Cornerstones can break.

use lozenge_words::{Say, Sentence, say};

use crate::cards::Card;
use crate::grid::{Cell, Misfit};

/// Why a move of Cornerstones is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence says what it means")]
pub enum Refusal {
    Over,
    NotHeld(Card),
    Taken(Cell, Card),
    Apart(Cell),
    Unreached(Card, Cell),
    Misfit(Misfit),
    DeadEnd(Card, Card),
    NoMorePasses,
}

impl Say for Refusal {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Over => say!("rules-over"),
            Self::NotHeld(card) => say!("rules-not-held", card = card),
            Self::Taken(cell, card) => say!("rules-cell-taken", cell = cell, card = card),
            Self::Apart(cell) => say!("rules-cell-apart", cell = cell),
            Self::Unreached(card, cell) => {
                say!("cornerstones-refusal-unreached", card = card, cell = cell)
            }
            Self::Misfit(misfit) => misfit.sentence(),
            Self::DeadEnd(card, next) => {
                say!("cornerstones-refusal-dead-end", card = card, next = next)
            }
            Self::NoMorePasses => say!("cornerstones-refusal-no-more-passes"),
        }
    }
}
