//! A board: points, the lines between them, and the pieces on them.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::Seat;

/// Points that hold pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableBoard))]
#[non_exhaustive]
pub struct Board {
    /// What it is called.
    pub name: Label,
    /// Its points.
    pub points: Vec<Point>,
    /// The lines drawn on it, each as the keys of its two ends.
    pub lines: Vec<Vec<String>>,
}

/// A place on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TablePoint))]
#[non_exhaustive]
pub struct Point {
    /// Its key, which is also what players call it.
    pub key: String,
    /// Grows to the right, in half steps: neighbours in a row are 2 apart.
    pub x: i16,
    /// Grows upward, in half steps.
    pub y: i16,
    /// What stands on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Piece>,
}

/// A piece on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TablePiece))]
#[non_exhaustive]
pub struct Piece {
    /// What kind of piece it is.
    pub name: Label,
    /// Whose it is, which gives it its colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// A character drawn on it, which tells it from other kinds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub mark: Option<char>,
}

impl Board {
    /// A board with no points yet.
    pub fn new(name: impl Into<Label>) -> Self {
        Self { name: name.into(), points: Vec::new(), lines: Vec::new() }
    }

    /// This board with one more [point](Point).
    #[must_use]
    pub fn with(mut self, x: i16, y: i16, key: impl ToString, piece: Option<Piece>) -> Self {
        self.points.push(Point { key: key.to_string(), x, y, piece });
        self
    }

    /// This board with a line between the points that have these keys.
    #[must_use]
    pub fn joining(mut self, one: impl ToString, other: impl ToString) -> Self {
        self.lines.push(vec![one.to_string(), other.to_string()]);
        self
    }
}

impl Piece {
    /// A plain piece that is nobody's.
    pub fn new(name: impl Into<Label>) -> Self {
        Self { name: name.into(), seat: None, mark: None }
    }

    /// This piece as one of `seat`.
    #[must_use]
    pub fn of(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// This piece with `mark` on it.
    #[must_use]
    pub fn marked(self, mark: char) -> Self {
        Self { mark: Some(mark), ..self }
    }
}
