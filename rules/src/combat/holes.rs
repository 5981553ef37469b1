//! Sets of holes as bitboards, on which a step in any direction is a shift.

use std::array;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::Hole;
use super::hole::{NUMBERS, STRIDE};

const WORDS: usize = NUMBERS.div_ceil(64);

/// One of the six directions, as the change that a step makes to a hole's number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Direction(i16);

impl Direction {
    pub(super) const ALL: [Self; 6] = {
        let row = STRIDE as i16;
        [Self(1), Self(row), Self(row - 1), Self(-1), Self(-row), Self(1 - row)]
    };
}

/// A set of holes. It iterates in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes([u64; WORDS]);

crate::packed!(Holes(words));

impl Holes {
    /// No holes.
    pub const NONE: Self = Self([0; WORDS]);

    /// Whether `hole` is in the set.
    #[inline]
    pub fn contains(&self, hole: Hole) -> bool {
        self.0[hole.index() / 64] >> (hole.index() % 64) & 1 == 1
    }

    /// Whether the set has no hole.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// How many holes the set has.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Those of `onto` that are one step from a hole of this set, in the direction `way`. The six
    /// directions are numbered clockwise from 0, to the right, and then repeat.
    #[inline(always)]
    #[must_use]
    pub fn step(self, way: usize, onto: Self) -> Self {
        self.shifted(Direction::ALL[way % 6]) & onto
    }

    /// Every hole moved one step. Those that leave the board become bits that belong to no hole, so
    /// the result must meet a set of real holes before it is shifted again or read.
    #[inline(always)]
    pub(super) fn shifted(self, Direction(by): Direction) -> Self {
        let word = |index: usize| self.0.get(index).copied().unwrap_or(0);
        let bits = by.unsigned_abs();
        Self(array::from_fn(|i| {
            if by > 0 {
                word(i) << bits | word(i.wrapping_sub(1)) >> (64 - bits)
            } else {
                word(i) >> bits | word(i + 1) << (64 - bits)
            }
        }))
    }

    #[inline(always)]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|i| combine(self.0[i], other.0[i])))
    }
}

impl From<Hole> for Holes {
    #[inline]
    fn from(hole: Hole) -> Self {
        Self(array::from_fn(|i| u64::from(i == hole.index() / 64) << (hole.index() % 64)))
    }
}

impl BitAnd for Holes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for Holes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl Sub for Holes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl BitOrAssign for Holes {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Holes {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::NONE, |set, hole| set | hole.into())
    }
}

impl IntoIterator for Holes {
    type Item = Hole;
    type IntoIter = HolesIter;

    #[inline]
    fn into_iter(self) -> HolesIter {
        HolesIter { left: self, word: 0 }
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The holes of a set, in reading order.
#[derive(Clone, Debug)]
pub struct HolesIter {
    left: Holes,
    word: usize,
}

impl Iterator for HolesIter {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        loop {
            let bits = self.left.0.get_mut(self.word)?;
            if *bits != 0 {
                let bit = bits.trailing_zeros() as u16;
                *bits &= *bits - 1;
                return Some(Hole(self.word as u16 * 64 + bit));
            }
            self.word += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.left.len();
        (len, Some(len))
    }
}
