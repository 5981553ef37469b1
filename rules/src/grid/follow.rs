//! When one card follows another: the table of the four directions.

use std::fmt;

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::cards::{Card, CardSet, Colour, Deck, Suit};

/// Which suits a column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = GridColumns))]
#[non_exhaustive]
pub enum Columns {
    /// Only the suit of the card that it follows.
    Suit,
    /// Any.
    Any,
}

crate::packed!(
    enum Columns {
        Suit,
        Any,
    }
);

/// A card as it counts on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    /// The card.
    pub card: Card,
    /// The rank that it took. A wild card is a blank, and has none.
    pub rank: Option<u8>,
}

crate::packed!(Stone { card, rank });

/// The ranks and the suits that may lie in a cell, as one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Need {
    ranks: u32,
    suits: u8,
}

crate::packed!(Need { ranks, suits });

impl Need {
    pub(crate) const ANYTHING: Self = Self { ranks: u32::MAX, suits: 0b1111 };

    /// What follows `stone` in `direction`.
    pub(crate) fn after(stone: Stone, direction: Direction, columns: Columns) -> Self {
        let (Some(rank), Some(suit)) = (stone.rank, stone.card.suit()) else {
            return Self::ANYTHING;
        };
        let rank = if direction.rises() { rank.saturating_add(1) } else { rank.saturating_sub(1) };
        let suits = match (direction.is_sideways(), suit.colour(), columns) {
            (true, Colour::Red, _) => bit(Suit::Clubs) | bit(Suit::Spades),
            (true, Colour::Black, _) => bit(Suit::Diamonds) | bit(Suit::Hearts),
            (false, _, Columns::Suit) => bit(suit),
            (false, _, Columns::Any) => Self::ANYTHING.suits,
        };
        Self { ranks: 1_u32.unbounded_shl(rank.into()), suits }
    }

    /// What meets both needs.
    pub(crate) const fn and(self, other: Self) -> Self {
        Self { ranks: self.ranks & other.ranks, suits: self.suits & other.suits }
    }

    #[inline]
    pub(crate) const fn takes_rank(self, rank: u8) -> bool {
        self.ranks.unbounded_shr(rank as u32) & 1 == 1
    }

    #[inline]
    pub(crate) fn takes_suit(self, card: Card) -> bool {
        card.suit().is_some_and(|suit| self.suits & bit(suit) != 0)
    }

    /// Whether `stone` follows. A blank follows anything.
    #[inline]
    pub(crate) fn takes(self, stone: Stone) -> bool {
        stone.rank.is_none_or(|rank| self.takes_rank(rank) && self.takes_suit(stone.card))
    }

    /// The cards of `deck` whose own rank fits, and perhaps more.
    #[inline]
    pub(crate) fn cards_by_rank(self, deck: Deck) -> CardSet {
        match self.only_rank() {
            Some(rank) => deck.cards_of_rank(rank),
            None if self.ranks == 0 => CardSet::EMPTY,
            None => deck.cards(),
        }
    }

    /// The rank called for, if there is exactly one. It may be beyond either end of the deck's.
    #[inline]
    pub(crate) fn only_rank(self) -> Option<u8> {
        self.ranks.is_power_of_two().then(|| self.ranks.trailing_zeros() as u8)
    }
}

const fn bit(suit: Suit) -> u8 {
    1 << suit as u8
}

/// How a card fails to follow one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    card: Card,
    direction: Direction,
    neighbour: Card,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Rank { wanted: u8 },
    EndOfRanks,
    Suit,
}

impl Misfit {
    /// How `stone` fails to follow `neighbour` in `direction`, where ranks end at `highest`.
    /// A stone without a rank is judged by its suit alone.
    pub(crate) fn find(
        stone: Stone,
        (direction, neighbour): (Direction, Stone),
        columns: Columns,
        highest: u8,
    ) -> Option<Self> {
        let need = Need::after(neighbour, direction, columns);
        let fault = match need.only_rank()? {
            wanted if !(1..=highest).contains(&wanted) => Fault::EndOfRanks,
            wanted if stone.rank.is_some_and(|rank| rank != wanted) => Fault::Rank { wanted },
            _ if !need.takes_suit(stone.card) => Fault::Suit,
            _ => return None,
        };
        Some(Self { card: stone.card, direction, neighbour: neighbour.card, fault })
    }

    /// Whether the rank is right, so that only the suit is at fault.
    pub(crate) fn is_of_suit(&self) -> bool {
        self.fault == Fault::Suit
    }
}

impl Say for Misfit {
    fn sentence(&self) -> Sentence {
        let Self { card, direction, neighbour, fault } = *self;
        let why = match fault {
            Fault::Rank { wanted } if direction.rises() => {
                say!("rules-misfit-higher", rank = wanted)
            }
            Fault::Rank { wanted } => say!("rules-misfit-lower", rank = wanted),
            Fault::EndOfRanks => say!("rules-misfit-end"),
            Fault::Suit if direction.is_sideways() => say!("rules-misfit-colour"),
            Fault::Suit => say!("rules-misfit-suit"),
        };
        say!("rules-misfit", card = card, direction = direction, neighbour = neighbour, why = why)
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}
