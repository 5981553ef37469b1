//! The rules that a move of Baseball can break.

use lozenge_words::{Say, Sentence, say};

use super::{Action, Base, Move, Phase};
use crate::cards::Card;

/// The kinds of action that [`Refusal::MustAnswer`] calls by another name.
// not-words: released values of that variant, which its sentence does not show.
const LONG_NAMES: [(&str, &str); 2] = [("relief", "call for relief"), ("base", "change of base")];

/// Why a move of Baseball is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence says what it means")]
pub enum Refusal {
    Over,
    MustAnswer(&'static str),
    MustAnswerHit,
    MustDiscard,
    MustOrder,
    NothingToAnswer,
    NothingToDiscard,
    NothingToOrder,
    NotHeld(Card),
    Unnamed(Card, u8),
    NotWild(Card),
    OffenseOnly(Action),
    DefenseOnly(Action),
    NoRunner(Base),
    Blocked(Base),
    NotAJack(Card),
    NotAQueen(Card),
    ReliefPair,
    NotAHit,
    FireHit(Card),
    CannotCancel(Card),
    NotAir(Card),
    NotEarth(Card),
    OnlyCard(Card),
    NotAnOrder,
}

impl Say for Refusal {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Over => say!("rules-over"),
            Self::MustAnswer(name) => {
                let long = LONG_NAMES.into_iter().find(|&(_, long)| long == name);
                say!("baseball-refusal-must-answer", action = long.map_or(name, |(kind, _)| kind))
            }
            Self::MustAnswerHit => say!("baseball-refusal-must-answer-hit"),
            Self::MustDiscard => say!("baseball-refusal-must-discard"),
            Self::MustOrder => say!("baseball-refusal-must-order"),
            Self::NothingToAnswer => say!("baseball-refusal-nothing-to-answer"),
            Self::NothingToDiscard => say!("baseball-refusal-nothing-to-discard"),
            Self::NothingToOrder => say!("baseball-refusal-nothing-to-order"),
            Self::NotHeld(card) => say!("rules-not-held", card = card),
            Self::Unnamed(card, top) => {
                say!("baseball-refusal-unnamed", card = card, top = top, written = card.to_string())
            }
            Self::NotWild(card) => say!("baseball-refusal-not-wild", card = card),
            Self::OffenseOnly(action) => {
                say!("baseball-refusal-offense-only", action = action.kind())
            }
            Self::DefenseOnly(action) => {
                say!("baseball-refusal-defense-only", action = action.kind())
            }
            Self::NoRunner(base) => say!("baseball-refusal-no-runner", base = base),
            Self::Blocked(base) => say!("baseball-refusal-blocked", base = base),
            Self::NotAJack(card) => say!("baseball-refusal-not-a-jack", card = card),
            Self::NotAQueen(card) => say!("baseball-refusal-not-a-queen", card = card),
            Self::ReliefPair => say!("baseball-refusal-relief-pair"),
            Self::NotAHit => say!("baseball-refusal-not-a-hit"),
            Self::FireHit(card) => say!("baseball-refusal-fire-hit", card = card),
            Self::CannotCancel(card) => say!("baseball-refusal-cannot-cancel", card = card),
            Self::NotAir(card) => say!("baseball-refusal-not-air", card = card),
            Self::NotEarth(card) => say!("baseball-refusal-not-earth", card = card),
            Self::OnlyCard(card) => say!("baseball-refusal-only-card", card = card),
            Self::NotAnOrder => say!("baseball-refusal-not-an-order"),
        }
    }
}

impl Refusal {
    /// The refusal of a move that belongs to another phase.
    pub(super) fn untimely(phase: Phase, mv: Move) -> Self {
        match (phase, mv) {
            (Phase::Over, _) => Self::Over,
            (Phase::Answer(Action::Hit { .. }), _) => Self::MustAnswerHit,
            (Phase::Answer(action), _) => {
                let long = LONG_NAMES.into_iter().find(|&(kind, _)| kind == action.kind());
                Self::MustAnswer(long.map_or(action.kind(), |(_, long)| long))
            }
            (Phase::Challenged { .. }, _) => Self::MustAnswer("challenge"),
            (Phase::Discard, _) => Self::MustDiscard,
            (Phase::Order, _) => Self::MustOrder,
            (Phase::Act, Move::Discard(_)) => Self::NothingToDiscard,
            (Phase::Act, Move::Order(_)) => Self::NothingToOrder,
            (Phase::Act, _) => Self::NothingToAnswer,
        }
    }
}
