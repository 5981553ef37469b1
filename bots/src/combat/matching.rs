//! The last few pegs, each matched with a hole of its own.
//!
//! Distance to the destination's tip alone would leave them waiting at its edge. Their *detour* is
//! the further steps that take them round to the holes that are still unfilled.

use lozenge_rules::combat::{Hole, Holes};

/// The most holes that are matched; every order of them is tried.
const MOST: usize = 4;

/// The pegs that are not yet in a goal, and its unfilled holes, of which there are at least as many.
#[derive(Clone, Copy, Debug)]
pub(super) struct Matching {
    tip: Hole,
    holes: [Hole; MOST],
    /// One bit for each of `holes` that is in use.
    unfilled: u8,
    /// Each peg's detour to each hole.
    detours: [[u8; MOST]; MOST],
    pegs: usize,
}

impl Matching {
    /// `None` while too many holes of `goal` are unfilled.
    #[inline]
    pub(super) fn new(pegs: Holes, goal: Holes, tip: Hole) -> Option<Self> {
        let (mut holes, mut unfilled) = ([tip; MOST], 0);
        for (index, hole) in (goal - pegs).into_iter().enumerate() {
            *holes.get_mut(index)? = hole;
            unfilled |= 1 << index;
        }
        let mut matching = Self { tip, holes, unfilled, detours: [[0; MOST]; MOST], pegs: 0 };
        for peg in (pegs - goal).into_iter().take(MOST) {
            matching.detours[matching.pegs] = matching.detours_from(peg);
            matching.pegs += 1;
        }
        Some(matching)
    }

    /// The least detour, in steps, of all the pegs together.
    pub(super) fn detour(&self) -> i32 {
        cheapest(&self.detours[..self.pegs], self.unfilled).into()
    }

    /// The least detour if there were one more peg, as a function of where that one stands.
    pub(super) fn with_one_more(self) -> impl Fn(Hole) -> i32 {
        let others: [Option<u8>; MOST] = std::array::from_fn(|index| {
            let left = self.unfilled & !(1 << index);
            (left != self.unfilled).then(|| cheapest(&self.detours[..self.pegs], left))
        });
        move |peg| {
            let sums = others.into_iter().zip(self.detours_from(peg));
            sums.filter_map(|(others, own)| Some(others? + own)).min().unwrap_or(0).into()
        }
    }

    #[inline]
    fn detours_from(&self, peg: Hole) -> [u8; MOST] {
        let direct = peg.steps_to(self.tip);
        self.holes.map(|hole| peg.steps_to(hole) + hole.steps_to(self.tip) - direct)
    }
}

/// The least sum of one entry from each row, each from a different one of the columns in `free`.
fn cheapest(rows: &[[u8; MOST]], free: u8) -> u8 {
    let Some((row, rest)) = rows.split_first() else { return 0 };
    let columns = (0..MOST).filter(|column| free >> column & 1 == 1);
    columns.map(|column| row[column] + cheapest(rest, free & !(1 << column))).min().unwrap_or(0)
}
