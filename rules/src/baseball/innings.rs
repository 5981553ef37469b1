//! How a half-inning begins and ends, and "End".

use serde::{Deserialize, Serialize};

use super::{Baseball, Phase};

const OUTS: u8 = 3;
const TURNS: u8 = 12;
const EXTRA_INNINGS: u8 = 9;
const MOST_INNINGS: usize = 18;

/// Side 0, which bats in the top half, or side 1. With two seats, each has the side of its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(as = BaseballSideNumber, value_type = u8))]
pub struct Side(u8);

crate::packed!(Side(index));

impl Side {
    /// Side 0.
    pub const VISITORS: Self = Self(0);
    /// Side 1.
    pub const HOSTS: Self = Self(1);
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::VISITORS, Self::HOSTS];

    /// 0 or 1.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 2
    }

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A half of an inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = BaseballHalf))]
pub enum Half {
    /// Side 0 bats.
    Top,
    /// Side 1 bats.
    Bottom,
}

crate::packed!(
    enum Half {
        Top,
        Bottom,
    }
);

/// Why a half-inning ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = BaseballHalfEnd))]
#[non_exhaustive]
pub enum HalfEnd {
    /// There were three outs.
    Outs,
    /// The offense had used its twelve turns.
    Turns,
}

/// How far the game has come, and the line score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Innings {
    /// From 1.
    pub(super) inning: u8,
    pub(super) half: Half,
    /// How many more times the offense may come to step 2 in this half.
    pub(super) turns_left: u8,
    /// Each side's runs, by inning.
    pub(super) line: [[u8; MOST_INNINGS]; 2],
}

crate::packed!(Innings { inning, half, turns_left, line });

impl Innings {
    pub(super) const FIRST: Self =
        Self { inning: 1, half: Half::Top, turns_left: TURNS, line: [[0; MOST_INNINGS]; 2] };
}

impl Baseball {
    /// The inning, from 1.
    pub fn inning(&self) -> u8 {
        self.innings.inning
    }

    /// The half of the inning.
    pub fn half(&self) -> Half {
        self.innings.half
    }

    /// The side at bat.
    #[inline]
    pub fn offense(&self) -> Side {
        match self.innings.half {
            Half::Top => Side::VISITORS,
            Half::Bottom => Side::HOSTS,
        }
    }

    /// How many more turns the offense may begin in this half-inning.
    pub fn turns_left(&self) -> u8 {
        self.innings.turns_left
    }

    /// The runs of `side`.
    pub fn runs(&self, side: Side) -> u16 {
        self.innings.line[side.index()].iter().copied().map(u16::from).sum()
    }

    /// By how many runs `side` is ahead.
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.runs(side)) - i32::from(self.runs(side.other()))
    }

    pub(super) fn score(&mut self, runs: u8) {
        let (side, inning) = (self.offense().index(), usize::from(self.innings.inning));
        if let Some(scored) = self.innings.line[side].get_mut(inning.wrapping_sub(1)) {
            *scored = scored.saturating_add(runs);
        }
    }

    pub(super) fn begin_half(&mut self) {
        let offense = self.offense();
        self.field.clear();
        self.innings.turns_left = TURNS;
        self.cards.fill(offense);
        self.cards.fill(offense.other());
        self.step_two(offense);
    }

    /// Step 2 of a turn: the half-inning ends, or `side` draws a card and must act.
    pub(super) fn step_two(&mut self, side: Side) -> Option<HalfEnd> {
        let bats = side == self.offense();
        if self.field.outs() >= OUTS {
            return Some(self.end_half(HalfEnd::Outs));
        }
        if bats && self.innings.turns_left == 0 {
            return Some(self.end_half(HalfEnd::Turns));
        }
        self.innings.turns_left -= u8::from(bats);
        self.cards.draw(side, 1);
        self.ask(side, Phase::Act);
        None
    }

    fn end_half(&mut self, why: HalfEnd) -> HalfEnd {
        match self.innings.half {
            Half::Top => self.innings.half = Half::Bottom,
            Half::Bottom if self.is_last_inning() => {
                self.phase = Phase::Over;
                return why;
            }
            Half::Bottom => {
                self.innings.inning += 1;
                self.innings.half = Half::Top;
            }
        }
        self.begin_half();
        why
    }

    fn is_last_inning(&self) -> bool {
        let is_decided = self.solitaire || self.lead(Side::VISITORS) != 0;
        let extra = self.innings.inning.checked_sub(self.options.innings);
        extra.is_some_and(|extra| is_decided || extra >= EXTRA_INNINGS)
    }
}
