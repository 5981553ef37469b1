//! What a move of Baseball did, for drawing.

use serde::{Deserialize, Serialize};

use super::cards::Drawn;
use super::{Action, Base, Baseball, Half, HalfEnd, Outcome, Phase, Side, Valued};
use crate::cards::Card;
use crate::{Game, Viewer};

/// What a move did, secrets included.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub(super) side: Side,
    pub(super) play: BaseballPlay,
    pub(super) outcome: Option<Outcome>,
    pub(super) outs: u8,
    pub(super) half_ended: Option<HalfEnd>,
    pub(super) drawn: Drawn,
}

/// A move of Diamond Baseball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballEvent {
    /// The side that moved.
    pub side: Side,
    /// What it did.
    pub play: BaseballPlay,
    /// What then happened on the field, if anything.
    #[cfg_attr(feature = "schema", schema(required))]
    pub outcome: Option<Outcome>,
    /// The outs after that, before any new half-inning.
    pub outs: u8,
    /// Why the half-inning then ended, if it did.
    #[cfg_attr(feature = "schema", schema(required))]
    pub half_ended: Option<HalfEnd>,
    /// The cards drawn before the next decision, for each side that drew any.
    pub draws: Vec<BaseballDraw>,
    /// Whether the discards were shuffled back into the stock.
    pub reshuffled: bool,
    /// The inning after the move, from 1.
    pub inning: u8,
    /// The half of that inning.
    pub half: Half,
    /// Each side's runs after the move.
    pub runs: [u16; 2],
    /// Whether the move ended the game.
    pub over: bool,
}

/// What a side decided in Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum BaseballPlay {
    /// It announced an action.
    #[non_exhaustive]
    Announce {
        /// The action.
        action: Action,
        /// The value of a hit, a steal or a pickoff.
        #[cfg_attr(feature = "schema", schema(required))]
        value: Option<u8>,
    },
    /// It allowed an action, or the challenge to its own hit.
    #[non_exhaustive]
    Allow {
        /// The action.
        action: Action,
        /// The challenge, if that is what was allowed.
        #[cfg_attr(feature = "schema", schema(required))]
        challenge: Option<Valued>,
    },
    /// It challenged a hit.
    #[non_exhaustive]
    Challenge {
        /// The card.
        with: Valued,
        /// Its value.
        value: u8,
    },
    /// It cancelled an action, or the challenge to its own hit.
    #[non_exhaustive]
    Cancel {
        /// The King or the Water sign.
        card: Card,
        /// The action.
        action: Action,
        /// The challenge, if that is what was cancelled.
        #[cfg_attr(feature = "schema", schema(required))]
        challenge: Option<Valued>,
    },
    /// It gave up a card to a King.
    #[non_exhaustive]
    Discard {
        /// The card.
        card: Card,
    },
    /// It discarded an Air sign, to draw two.
    #[non_exhaustive]
    Air {
        /// The sign.
        card: Card,
    },
    /// It made an Earth sign a base card.
    #[non_exhaustive]
    Earth {
        /// The base.
        base: Base,
        /// The sign.
        card: Card,
    },
    /// It put the stock's top three cards in order.
    #[non_exhaustive]
    Order {
        /// Their old places in the new order; null if the viewer may not know.
        #[cfg_attr(feature = "schema", schema(required))]
        order: Option<[u8; 3]>,
    },
}

/// Cards that a side drew in Baseball.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BaseballDraw {
    /// The side.
    pub side: Side,
    /// How many.
    pub count: u8,
    /// The cards, in deck order; null if the viewer may not see them.
    #[cfg_attr(feature = "schema", schema(required))]
    pub cards: Option<Vec<Card>>,
}

impl BaseballEvent {
    pub(super) fn new(game: &Baseball, played: &Played, viewer: Viewer) -> Self {
        let draws = Side::BOTH.into_iter().zip(played.drawn.by);
        let draws =
            draws.filter(|(_, cards)| !cards.is_empty()).map(|(side, cards)| BaseballDraw {
                side,
                count: cards.len() as u8,
                cards: game.shows(viewer, side).then(|| cards.iter().collect()),
            });
        let is_secret = game.hides(played, viewer);
        Self {
            side: played.side,
            play: if is_secret { BaseballPlay::Order { order: None } } else { played.play },
            outcome: played.outcome,
            outs: played.outs,
            half_ended: played.half_ended,
            draws: draws.collect(),
            reshuffled: played.drawn.reshuffled,
            inning: game.inning(),
            half: game.half(),
            runs: Side::BOTH.map(|side| game.runs(side)),
            over: game.phase == Phase::Over,
        }
    }
}
