//! The ladder: finer levels than the three that have names.

use std::fmt;

use rand::RngExt;

use crate::{Level, Luck};

/// A step of the ladder, from 1. In Combat each beats the one below about seven times in ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step(u8);

impl Step {
    /// The weakest.
    pub const BOTTOM: Self = Self(1);
    /// The strongest.
    pub const TOP: Self = Self(12);

    /// The step with this number, if the ladder has one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::BOTTOM.0..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// Every step, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::BOTTOM.0..=Self::TOP.0).map(Self)
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The step that plays about as well as `level`.
    pub const fn near(level: Level) -> Self {
        match level {
            Level::Easy => Self(2),
            Level::Normal => Self(6),
            Level::Hard => Self(11),
        }
    }

    /// The named level that is nearest to it.
    pub fn level(self) -> Level {
        let distance = |&level: &Level| Self::near(level).0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or(Level::Normal)
    }
}

/// How well a bot is to play, in either of the ways that it can be asked.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Skill {
    Named(Level),
    Ladder(Step),
}

impl Skill {
    /// The level for one move of a card game. A step between two levels plays some
    /// of its moves at each, so it is a better player who sometimes stops paying attention.
    pub(crate) fn for_cards(self, luck: &mut Luck) -> Level {
        let step = match self {
            Self::Named(level) => return level,
            Self::Ladder(step) => step,
        };
        let (lower, upper) = match step <= Step::near(Level::Normal) {
            true => (Level::Easy, Level::Normal),
            false => (Level::Normal, Level::Hard),
        };
        let top = if upper == Level::Hard { Step::TOP } else { Step::near(upper) };
        let bottom = if lower == Level::Easy { Step::BOTTOM } else { Step::near(lower) };
        let is_attentive = luck.random_range(bottom.0..top.0) < step.0;
        if is_attentive { upper } else { lower }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
