//! The piles of the layout, and what the foundations take.

use std::fmt;

use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};

/// A pile of Napoleon's Tomb, named as in moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = TombPlace))]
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

    /// Its name in a move.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Ne => "ne",
            Se => "se",
            Sw => "sw",
            Nw => "nw",
            Tomb => "tomb",
            N => "n",
            E => "e",
            S => "s",
            W => "w",
            Sixes => "sixes",
            Waste => "waste",
        }
    }
}

impl Say for Place {
    fn sentence(&self) -> Sentence {
        match self {
            Ne => say!("tomb-place-ne"),
            Se => say!("tomb-place-se"),
            Sw => say!("tomb-place-sw"),
            Nw => say!("tomb-place-nw"),
            Tomb => say!("tomb-place-tomb"),
            N => say!("tomb-place-n"),
            E => say!("tomb-place-e"),
            S => say!("tomb-place-s"),
            W => say!("tomb-place-w"),
            Sixes => say!("tomb-place-sixes"),
            Waste => say!("tomb-place-waste"),
        }
    }
}

/// Writes `ne`; or, with `{:#}`, the "the north-east corner" of a sentence.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() { write!(f, "{}", self.sentence()) } else { f.write_str(self.name()) }
    }
}
