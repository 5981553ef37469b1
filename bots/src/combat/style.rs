//! How each level and each step of the ladder thinks, and how it errs.

use super::course::STEP;
use crate::{Level, Step};

/// A way of choosing a move.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many times the search deepens. With none it does not see that a super can be taken.
    pub passes: i32,
    /// The most moves that it tries in all.
    pub steps: u64,
    /// The most by which it likes one move more than another for no reason.
    pub whim: i32,
    /// The chance that it notices each hop of a chain after the first.
    pub sight: f64,
    /// The chance that it looks at what its rivals can do before it moves.
    pub care: f64,
}

impl Style {
    /// A search of this many passes, without errors.
    pub const fn sound(passes: i32) -> Self {
        Self { passes, steps: u64::MAX, whim: 0, sight: 1.0, care: 1.0 }
    }

    pub(super) const fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { whim: 4 * STEP, ..Self::sound(0) },
            Level::Normal => Self { whim: STEP, ..Self::sound(2) },
            Level::Hard => Self::sound(24),
        }
    }

    /// The style of a step of the ladder.
    pub fn at(step: Step) -> Self {
        Self::sound(i32::from(step.number()))
    }
}
