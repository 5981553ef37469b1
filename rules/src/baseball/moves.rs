//! Baseball's moves.

use serde::{Deserialize, Serialize};

use super::Base;
use crate::cards::Card;

/// One decision of Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Announce an action, which the other side then answers.
    Announce(Action),
    /// `allow`: let the announced action take effect.
    Allow,
    /// `challenge 10H`: answer a hit.
    Challenge(Valued),
    /// `cancel KC`: make the announced action void, with a King or a Water sign.
    Cancel(Card),
    /// `discard 4C`: give up a card after a King's cancel.
    Discard(Card),
    /// `air JS`: discard an Air sign and draw two.
    Air(Card),
    /// `earth first QD`: make an Earth sign a base card.
    Earth(Base, Card),
    /// `order 3 1 2`: the old places, from 1, of the stock's top three cards in their new order.
    Order([u8; 3]),
}

/// An action of Baseball, which takes effect only when it has been answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = BaseballAction))]
#[non_exhaustive]
pub enum Action {
    /// `hit 7H`: the offense bats.
    Hit {
        /// The card.
        with: Valued,
    },
    /// `sacrifice first 3D`: a runner moves up one base.
    Sacrifice {
        /// The base that the runner is on.
        base: Base,
        /// The card spent.
        card: Card,
    },
    /// `steal second 9D`: a runner moves up one base, or is out.
    Steal {
        /// The base that the runner is on.
        base: Base,
        /// The card.
        with: Valued,
    },
    /// `pickoff first 9C`: the defense tries to put a runner out.
    Pickoff {
        /// The base that the runner is on.
        base: Base,
        /// The card.
        with: Valued,
    },
    /// `force third JS`: a Jack puts a runner out.
    Force {
        /// The base that the runner is on.
        base: Base,
        /// The Jack.
        card: Card,
    },
    /// `relief JH AS`: the defense discards two cards and draws two.
    Relief {
        /// The two cards, in deck order.
        cards: [Card; 2],
    },
    /// `base home 3D`: a card replaces a base's card.
    Base {
        /// The base.
        base: Base,
        /// The card.
        with: Valued,
    },
    /// `peek QS`: a Queen shows and reorders the stock's top three cards.
    Peek {
        /// The Queen.
        card: Card,
    },
}

crate::packed!(enum Action {
    Hit { with },
    Sacrifice { base, card },
    Steal { base, with },
    Pickoff { base, with },
    Force { base, card },
    Relief { cards },
    Base { base, with },
    Peek { card },
});

/// A card played for its value, or to a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(as = BaseballValued))]
pub struct Valued {
    /// The card.
    pub card: Card,
    /// The rank that a wild card names; null for any other card.
    #[cfg_attr(feature = "schema", schema(required))]
    pub named: Option<u8>,
}

crate::packed!(Valued { card, named });

impl From<Card> for Valued {
    fn from(card: Card) -> Self {
        Self { card, named: None }
    }
}

impl Action {
    /// The cards that it spends.
    pub fn cards(self) -> impl Iterator<Item = Card> + Clone {
        let (first, second) = match self {
            Self::Relief { cards: [first, second] } => (first, Some(second)),
            Self::Sacrifice { card, .. } | Self::Force { card, .. } | Self::Peek { card } => {
                (card, None)
            }
            Self::Hit { with }
            | Self::Steal { with, .. }
            | Self::Pickoff { with, .. }
            | Self::Base { with, .. } => (with.card, None),
        };
        std::iter::once(first).chain(second)
    }

    /// The card that it plays for its value, or to a base.
    pub fn valued(self) -> Option<Valued> {
        match self {
            Self::Hit { with }
            | Self::Steal { with, .. }
            | Self::Pickoff { with, .. }
            | Self::Base { with, .. } => Some(with),
            _ => None,
        }
    }
}
