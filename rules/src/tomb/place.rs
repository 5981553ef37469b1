//! The piles of the layout, and what the foundations take.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A pile of Napoleon's Tomb, named as in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TombPlace)]
pub enum Place {
    /// The north-east corner, a foundation.
    Ne,
    /// The south-east corner, a foundation.
    Se,
    /// The south-west corner, a foundation.
    Sw,
    /// The north-west corner, a foundation.
    Nw,
    /// The centre, a foundation.
    Tomb,
    /// The north side cell.
    N,
    /// The east side cell.
    E,
    /// The south side cell.
    S,
    /// The west side cell.
    W,
    /// The sixes that wait for the tomb.
    Sixes,
    /// The cards turned from the stock.
    Waste,
}

use Place::{E, N, Ne, Nw, S, Se, Sixes, Sw, Tomb, W, Waste};

impl Place {
    /// Every pile.
    pub const ALL: [Self; 11] = [Ne, Se, Sw, Nw, Tomb, N, E, S, W, Sixes, Waste];
    /// The corners and the tomb.
    pub const FOUNDATIONS: [Self; 5] = [Ne, Se, Sw, Nw, Tomb];
    /// The side cells.
    pub const SIDES: [Self; 4] = [N, E, S, W];

    /// Whether cards that come here stay, and score.
    #[inline]
    pub const fn is_foundation(self) -> bool {
        matches!(self, Ne | Se | Sw | Nw | Tomb)
    }

    /// The rank that a foundation of `size` cards takes next.
    #[inline]
    pub(super) const fn wants(self, size: u8) -> Option<u8> {
        match (self, size) {
            (Ne | Se | Sw | Nw, 0..7) => Some(7 + size),
            (Tomb, 0..24) => Some(6 - size % 6),
            _ => None,
        }
    }

    /// Its name in a move, and in a sentence.
    pub(super) const fn names(self) -> (&'static str, &'static str) {
        match self {
            Ne => ("ne", "the north-east corner"),
            Se => ("se", "the south-east corner"),
            Sw => ("sw", "the south-west corner"),
            Nw => ("nw", "the north-west corner"),
            Tomb => ("tomb", "the tomb"),
            N => ("n", "the north cell"),
            E => ("e", "the east cell"),
            S => ("s", "the south cell"),
            W => ("w", "the west cell"),
            Sixes => ("sixes", "the pile of sixes"),
            Waste => ("waste", "the waste"),
        }
    }
}

/// Writes `ne`; or, with `{:#}`, the "the north-east corner" of a sentence.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (in_move, in_sentence) = self.names();
        f.write_str(if f.alternate() { in_sentence } else { in_move })
    }
}
