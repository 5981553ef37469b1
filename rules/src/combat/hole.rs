//! One hole of the hexagon: its coordinates and its name.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::notation::{quote, tidy};

/// The steps from the centre to the edge of the hexagon.
const RADIUS: i8 = 8;

/// How far apart in number two rows are. It is one more than the longest row, so that a step off
/// the board never lands on another hole.
pub(super) const STRIDE: u16 = 18;

/// How many numbers the rows take up, the unused ones included.
pub(super) const NUMBERS: usize = 17 * STRIDE as usize;

/// A hole, named by a letter for its axial coordinate q (`a` is −8) and the number r + 9. The
/// centre is `i9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(value_type = String, examples("i9")))]
pub struct Hole(pub(super) u16);

impl Hole {
    /// More than any hole's [`index`](Self::index).
    pub const INDICES: usize = NUMBERS;

    /// The hole at axial coordinates (q, r), if the hexagon has one there.
    ///
    /// ```
    /// use lozenge_rules::combat::Hole;
    /// assert_eq!(Hole::new(8, -8).map(Hole::name), Some("q1"));
    /// assert_eq!(Hole::new(8, 8), None);
    /// ```
    pub fn new(q: i8, r: i8) -> Option<Self> {
        let inside = [q, r, q.saturating_add(r)].iter().all(|c| (-RADIUS..=RADIUS).contains(c));
        inside.then(|| Self((r + RADIUS) as u16 * STRIDE + (q + RADIUS) as u16))
    }

    /// Every hole of the hexagon, in reading order.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (-RADIUS..=RADIUS).flat_map(|r| (-RADIUS..=RADIUS).filter_map(move |q| Self::new(q, r)))
    }

    /// The axial coordinate that grows to the right, from −8 to 8.
    pub const fn q(self) -> i8 {
        (self.0 % STRIDE) as i8 - RADIUS
    }

    /// The row, from −8 at the top to 8. Each lies half a hole further right than the one above.
    pub const fn r(self) -> i8 {
        (self.0 / STRIDE) as i8 - RADIUS
    }

    /// This hole's place in a table of [`INDICES`](Self::INDICES) entries.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The fewest steps from here to `other` on an empty board.
    #[inline]
    pub fn steps_to(self, other: Self) -> u8 {
        let (q, r) = (self.q() - other.q(), self.r() - other.r());
        (q.unsigned_abs() + r.unsigned_abs() + (q + r).unsigned_abs()) / 2
    }

    /// The hole's name, such as `i9`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<[CompactString; NUMBERS]> = LazyLock::new(|| {
            std::array::from_fn(|number| {
                let (row, column) = (number / usize::from(STRIDE), number % usize::from(STRIDE));
                format_compact!("{}{}", char::from(b'a' + column as u8), row + 1)
            })
        });
        &NAMES[self.index()]
    }

    /// The bytes of the hole's name, lowest first, and how many they are.
    #[inline]
    pub(super) fn spelling(self) -> (u64, usize) {
        let (column, row) = (u64::from(self.0 % STRIDE), u64::from(self.0 / STRIDE) + 1);
        let [a, zero] = [b'a', b'0'].map(u64::from);
        let (digits, length) =
            if row < 10 { (zero + row, 2) } else { ((zero + 1) | (zero + row - 10) << 8, 3) };
        ((a + column) | digits << 8, length)
    }

    /// Where a sixth of a turn clockwise about the centre takes this hole.
    pub(super) fn turned(self) -> Self {
        let (q, r) = (-self.r(), self.q() + self.r());
        Self((r + RADIUS) as u16 * STRIDE + (q + RADIUS) as u16)
    }

    /// Reads the hole with which tidied `text` begins, and returns it with the rest of the text.
    pub(super) fn read(text: &str) -> Option<(Result<Self, UnknownHole>, &str)> {
        let text = text.trim_start();
        let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
        let number = text[1..].trim_start();
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &number[..number.len() - rest.len()];
        if digits.is_empty() {
            return None;
        }
        let q = (letter - b'a') as i8 - RADIUS;
        let hole = digits.parse().ok().and_then(|row: i8| Self::new(q, row - RADIUS - 1));
        Some((hole.ok_or_else(|| UnknownHole(text[..text.len() - rest.len()].to_owned())), rest))
    }
}

/// The error for a name that is no hole's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct UnknownHole(String);

impl Say for UnknownHole {
    fn sentence(&self) -> Sentence {
        say!("combat-unknown-hole", text = quote(&self.0))
    }
}

impl FromStr for Hole {
    type Err = UnknownHole;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match tidy(text).as_deref().map(Self::read) {
            Ok(Some((hole, ""))) => hole,
            _ => Err(UnknownHole(text.to_owned())),
        }
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A hole in a sentence is written as in a move.
impl From<Hole> for Arg {
    fn from(hole: Hole) -> Self {
        hole.name().into()
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Hole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        CompactString::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
