//! Cells, and the directions between them.

use std::fmt;

use compact_str::ToCompactString;
use lozenge_words::{Arg, say};
use serde::{Deserialize, Serialize};

use crate::scanner::{Scanned, Scanner};

/// A cell of a grid, written `x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(as = GridCell))]
pub struct Cell {
    /// Grows to the right.
    pub x: i16,
    /// Grows upward.
    pub y: i16,
}

crate::packed!(Cell { x, y });

/// A way from a cell to one that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = GridDirection))]
pub enum Direction {
    /// Toward greater `y`. Ranks rise.
    Up,
    /// Toward lesser `y`. Ranks fall.
    Down,
    /// Toward lesser `x`. Ranks rise.
    Left,
    /// Toward greater `x`. Ranks fall.
    Right,
}

/// Some of the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions(u8);

crate::packed!(Directions(bits));

impl Cell {
    /// Where a grid's first card lies.
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The cell that touches this one in `direction`.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::Up => Self { x, y: y.saturating_add(1) },
            Direction::Down => Self { x, y: y.saturating_sub(1) },
            Direction::Left => Self { x: x.saturating_sub(1), y },
            Direction::Right => Self { x: x.saturating_add(1), y },
        }
    }

    /// Reads `x,y`, or `x y`, with or without brackets.
    pub fn scan(text: &mut Scanner<'_>) -> Scanned<Self> {
        let bracketed = text.take("(");
        let x = coordinate(text)?;
        text.take_any(&[",", ";", "、"]);
        let y = coordinate(text)?;
        if bracketed {
            text.take(")");
        }
        Ok(Self { x, y })
    }
}

fn coordinate(text: &mut Scanner<'_>) -> Scanned<i16> {
    let sign = text.choose(&[(&["-"], -1), (&["+"], 1)]).unwrap_or(1);
    let size = text.number::<i16>().filter(|&size| size <= 999);
    Ok(sign * size.ok_or(say!("rules-cell-form"))?)
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A cell in a sentence is written as in a move.
impl From<Cell> for Arg {
    fn from(cell: Cell) -> Self {
        cell.to_compact_string().into()
    }
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Whether ranks rise this way.
    #[inline]
    pub const fn rises(self) -> bool {
        matches!(self, Self::Up | Self::Left)
    }

    /// Whether this way runs along a row.
    #[inline]
    pub const fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// The selector's word for a direction.
impl From<Direction> for Arg {
    fn from(direction: Direction) -> Self {
        ["up", "down", "left", "right"][direction as usize].into()
    }
}

impl Directions {
    /// None of them.
    pub const NONE: Self = Self(0);
    /// All four.
    pub const ALL: Self = Self(0b1111);

    pub(crate) const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    pub(crate) const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The direction, if there is exactly one.
    pub(crate) fn only(self) -> Option<Direction> {
        self.0.is_power_of_two().then(|| Direction::ALL[self.0.trailing_zeros() as usize])
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, Self::with)
    }
}
