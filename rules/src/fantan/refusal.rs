//! The rules that a move of Fantan can break.

use lozenge_words::{Say, Sentence, say};

use super::Move;
use crate::cards::Card;
use crate::grid::{Cell, Misfit};

/// Why a move of Fantan is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence says what it means")]
pub enum Refusal {
    Over,
    NotHeld(Card),
    NoFoundation(u8),
    Taken(Cell, Card),
    Apart(Cell),
    OffSpine(Cell),
    Misfit(Misfit),
    RanksDisagree(Card),
    NotACourt(Card),
    FoundWithPlainPlay(Move),
    PassWithPlainPlay(Move),
    Forced,
    NotForced,
    NoPenaltyDeck,
    PenaltyDeckEmpty,
}

impl Say for Refusal {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Over => say!("rules-over"),
            Self::NotHeld(card) => say!("rules-not-held", card = card),
            Self::NoFoundation(foundation) => {
                say!("fantan-refusal-no-foundation", foundation = foundation)
            }
            Self::Taken(cell, card) => say!("rules-cell-taken", cell = cell, card = card),
            Self::Apart(cell) => say!("rules-cell-apart", cell = cell),
            Self::OffSpine(cell) => say!("fantan-refusal-off-spine", cell = cell),
            Self::Misfit(misfit) => misfit.sentence(),
            Self::RanksDisagree(card) => say!("fantan-refusal-ranks-disagree", card = card),
            Self::NotACourt(card) => say!("fantan-refusal-not-a-court", card = card),
            Self::FoundWithPlainPlay(example) => {
                say!("fantan-refusal-found-with-plain-play", example = example.to_string())
            }
            Self::PassWithPlainPlay(example) => {
                say!("fantan-refusal-pass-with-plain-play", example = example.to_string())
            }
            Self::Forced => say!("fantan-refusal-forced"),
            Self::NotForced => say!("fantan-refusal-not-forced"),
            Self::NoPenaltyDeck => say!("fantan-refusal-no-penalty-deck"),
            Self::PenaltyDeckEmpty => say!("fantan-refusal-penalty-deck-empty"),
        }
    }
}
