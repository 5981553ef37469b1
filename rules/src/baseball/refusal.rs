//! The rules that a move of Baseball can break.

use super::{Action, Base, Move, Phase};
use crate::cards::Card;

/// Why a move of Baseball is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("first answer the {0}: allow it, or cancel it with a King or a Water sign")]
    MustAnswer(&'static str),
    #[error(
        "first answer the hit: allow it, challenge it, or cancel it with a King or a Water sign"
    )]
    MustAnswerHit,
    #[error("a King has cancelled your action, so you must first discard a card")]
    MustDiscard,
    #[error("first put the three cards that your Queen saw in order, as in order 3 1 2")]
    MustOrder,
    #[error("there is nothing to answer: it is your turn to announce an action")]
    NothingToAnswer,
    #[error("you discard only when a King has cancelled your action")]
    NothingToDiscard,
    #[error("you order the stock only after a Queen's peek")]
    NothingToOrder,
    #[error("{0:#} is not in your hand")]
    NotHeld(Card),
    #[error("{0:#} is wild: name its rank, from 1 to {1}, as in {0}={1}")]
    Unnamed(Card, u8),
    #[error("{0:#} has its own rank: only a wild card names one")]
    NotWild(Card),
    #[error("you are in the field: a {} is for the side at bat", .0.name())]
    OffenseOnly(Action),
    #[error("you are at bat: a {} is for the side in the field", .0.name())]
    DefenseOnly(Action),
    #[error("there is no runner on {0}: name the base that the runner is on")]
    NoRunner(Base),
    #[error("the base ahead must be free, and there is a runner on {0}")]
    Blocked(Base),
    #[error("{0:#} cannot force a runner out: only a Jack can, not a sign or a wild card")]
    NotAJack(Card),
    #[error("{0:#} cannot peek: only a Queen can, not a sign or a wild card")]
    NotAQueen(Card),
    #[error("relief takes two different cards, in deck order")]
    ReliefPair,
    #[error("only a hit can be challenged")]
    NotAHit,
    #[error("{0:#} is a Fire sign, whose hit cannot be challenged")]
    FireHit(Card),
    #[error("{0:#} cannot cancel: only a King can or, in the Zodiac deck, a Water sign (hearts)")]
    CannotCancel(Card),
    #[error("{0:#} is not an Air sign: those are J♠, Q♠ and K♠ of the Zodiac deck")]
    NotAir(Card),
    #[error("{0:#} is not an Earth sign: those are J♦, Q♦ and K♦ of the Zodiac deck")]
    NotEarth(Card),
    #[error("{0:#} is your only card, and you need one to announce an action")]
    OnlyCard(Card),
    #[error("an order lists each of the places 1, 2 and 3 once")]
    NotAnOrder,
}

impl Refusal {
    /// The refusal of a move that belongs to another phase.
    pub(super) fn untimely(phase: Phase, mv: Move) -> Self {
        match (phase, mv) {
            (Phase::Over, _) => Self::Over,
            (Phase::Answer(Action::Hit { .. }), _) => Self::MustAnswerHit,
            (Phase::Answer(action), _) => Self::MustAnswer(action.name()),
            (Phase::Challenged { .. }, _) => Self::MustAnswer("challenge"),
            (Phase::Discard, _) => Self::MustDiscard,
            (Phase::Order, _) => Self::MustOrder,
            (Phase::Act, Move::Discard(_)) => Self::NothingToDiscard,
            (Phase::Act, Move::Order(_)) => Self::NothingToOrder,
            (Phase::Act, _) => Self::NothingToAnswer,
        }
    }
}
