//! Where cards lie: in piles, grids of piles, and hands.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::Seat;
use crate::cards::Card;

/// A pile as it is seen, or an empty place for one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TablePile))]
#[non_exhaustive]
pub struct Stack {
    /// Its key, which players may also type.
    pub key: String,
    /// What it is called.
    pub name: Label,
    /// The cards that lie face up, the top one last.
    pub cards: Vec<Card>,
    /// How many lie face down under those.
    pub hidden: u8,
    /// Up to five characters shown on it, such as what it takes next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

/// Cards laid out side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableGrid))]
#[non_exhaustive]
pub struct Grid {
    /// What it is called.
    pub name: Label,
    /// Its places.
    pub slots: Vec<Slot>,
}

/// A place in a grid, measured in half cards. Diamonds that are 1 apart both ways share a side,
/// and those 2 apart one way meet at a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableSlot))]
#[non_exhaustive]
pub struct Slot {
    /// Grows to the right.
    pub x: i16,
    /// Grows upward.
    pub y: i16,
    /// What lies there.
    pub pile: Stack,
}

/// Cards in a fan. The key of each is its written form, such as `10H`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableHand))]
#[non_exhaustive]
pub struct Hand {
    /// Who holds them.
    pub seat: Seat,
    /// Those that the viewer sees.
    pub cards: Vec<Card>,
    /// How many more there are.
    pub hidden: u8,
}

impl Stack {
    /// An empty place.
    pub fn new(key: impl ToString, name: impl Into<Label>) -> Self {
        let (key, name) = (key.to_string(), name.into());
        Self { key, name, cards: Vec::new(), hidden: 0, note: None, seat: None }
    }

    /// This pile with `cards` face up on it, the top one last.
    #[must_use]
    pub fn up(mut self, cards: impl IntoIterator<Item = Card>) -> Self {
        self.cards.extend(cards);
        self
    }

    /// This pile with `hidden` cards face down in it.
    #[must_use]
    pub fn down(self, hidden: u8) -> Self {
        Self { hidden, ..self }
    }

    /// This pile with a [note](Self::note) on it, or with none.
    #[must_use]
    pub fn noting(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    /// This pile as that of `seat`.
    #[must_use]
    pub fn of(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }
}

impl Grid {
    /// A grid with no places yet.
    pub fn new(name: impl Into<Label>) -> Self {
        Self { name: name.into(), slots: Vec::new() }
    }

    /// This grid with one more [place](Slot).
    #[must_use]
    pub fn with(mut self, x: i16, y: i16, pile: Stack) -> Self {
        self.slots.push(Slot { x, y, pile });
        self
    }
}

impl Hand {
    /// The hand of `size` cards that `seat` holds, of which the viewer sees `shown`.
    pub fn new(seat: Seat, size: u8, shown: impl IntoIterator<Item = Card>) -> Self {
        let cards: Vec<_> = shown.into_iter().collect();
        Self { seat, hidden: usize::from(size).saturating_sub(cards.len()) as u8, cards }
    }
}
