//! A view in a vocabulary that every client can draw: boards, grids, piles, hands and counters.
//!
//! Whatever can be picked has a *key*. A move [touches](crate::Game::touches) some keys, and a
//! player makes it by picking those in order. One that touches none is offered as a button.
//!
//! ```
//! use lozenge_rules::Seat;
//! use lozenge_rules::table::{Counter, Grid, Stack, Table};
//!
//! let table = Table::default()
//!     .with(Grid::new("Field").with(0, 0, Stack::new("centre", "The centre").up(["7H".parse()?])))
//!     .with(Stack::new("stock", "Stock").down(51))
//!     .with(Counter::new("Points", 0).of(Seat(0)));
//! assert!(table.keys().eq(["centre", "stock"]));
//! # Ok::<(), lozenge_rules::cards::ParseCardError>(())
//! ```

mod board;
mod cards;
mod label;

use serde::{Deserialize, Serialize};

pub use self::board::{Board, Piece, Point};
pub use self::cards::{Grid, Hand, Slot, Stack};
pub use self::label::Label;
use crate::cards::DeckKind;
use crate::{Game, Notation, Seat};

/// A position as one viewer may see it, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Table {
    /// What lies on it, in reading order.
    pub areas: Vec<Area>,
    /// The deck whose faces its cards have.
    pub deck: DeckKind,
    /// What the seat to move is asked to do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<Label>,
    /// The legal moves, if this viewer may know them. A game leaves this empty: it is filled in.
    pub choices: Vec<Choice>,
}

/// One thing on a table. A client skips a `type` that it does not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableArea))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Area {
    /// Points that hold pieces.
    Board(Board),
    /// Cards laid out side by side.
    Grid(Grid),
    /// A pile that lies by itself.
    Pile(Stack),
    /// Cards in a fan.
    Hand(Hand),
    /// A number.
    Counter(Counter),
    /// An area of a later release.
    #[serde(other)]
    Unknown,
}

/// A number on a table, such as a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableCounter))]
#[non_exhaustive]
pub struct Counter {
    /// What it counts.
    pub name: Label,
    /// The count.
    pub value: i32,
    /// The count to reach.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<i32>,
    /// Whose it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
}

/// A legal move, and how it is made on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableChoice))]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Notation,
    /// The keys to pick, in order. Where these do not tell moves apart, a client asks which.
    pub touches: Vec<String>,
}

/// An empty table for the standard deck.
impl Default for Table {
    fn default() -> Self {
        Self { areas: Vec::new(), deck: DeckKind::Standard, prompt: None, choices: Vec::new() }
    }
}

impl Table {
    /// This table with one more area.
    #[must_use]
    pub fn with(mut self, area: impl Into<Area>) -> Self {
        self.areas.push(area.into());
        self
    }

    /// This table with its cards drawn as those of `deck`.
    #[must_use]
    pub fn with_deck(self, deck: DeckKind) -> Self {
        Self { deck, ..self }
    }

    /// This table with a line that tells the seat to move what to do.
    #[must_use]
    pub fn asking(self, prompt: impl Into<Label>) -> Self {
        Self { prompt: Some(prompt.into()), ..self }
    }

    /// This table with `moves` for its choices.
    pub(crate) fn offering<G: Game>(self, moves: Vec<G::Move>) -> Self {
        let choice = |mv| Choice { mv: Notation::of(&mv), touches: G::touches(mv) };
        Self { choices: moves.into_iter().map(choice).collect(), ..self }
    }

    /// The key of every point, pile and card in a hand. A card's is its written form, such as `10H`.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.areas.iter().flat_map(|area| match area {
            Area::Board(board) => board.points.iter().map(|point| point.key.clone()).collect(),
            Area::Grid(grid) => grid.slots.iter().map(|slot| slot.pile.key.clone()).collect(),
            Area::Pile(pile) => vec![pile.key.clone()],
            Area::Hand(hand) => hand.cards.iter().map(ToString::to_string).collect(),
            Area::Counter(_) | Area::Unknown => Vec::new(),
        })
    }
}

impl Counter {
    /// A count that is nobody's.
    pub fn new(name: impl Into<Label>, value: i32) -> Self {
        Self { name: name.into(), value, goal: None, seat: None }
    }

    /// This count as that of `seat`, whose player's name a client adds.
    #[must_use]
    pub fn of(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// This count on its way to `goal`.
    #[must_use]
    pub fn toward(self, goal: i32) -> Self {
        Self { goal: Some(goal), ..self }
    }
}

macro_rules! areas {
    ($($part:ident => $variant:ident),*) => {$(
        impl From<$part> for Area {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }
    )*};
}

areas!(Board => Board, Grid => Grid, Stack => Pile, Hand => Hand, Counter => Counter);
