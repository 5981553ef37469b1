//! How each level and each step of the ladder thinks, and how it errs.

use super::course::STEP;
use crate::{Level, Step};

/// More passes than any budget allows.
pub(super) const DEEPEST: i32 = 24;

/// Each step's passes, care, sight and whim. The low steps miss long hops and leave supers to be
/// taken, as beginners do, and never make a move that looks absurd.
const LADDER: [(i32, f64, f64, i32); Step::TOP.number() as usize] = [
    (0, 1.0, 0.5, 80),
    (0, 1.0, 0.65, 48),
    (1, 0.4, 0.7, 40),
    (1, 0.65, 0.75, 35),
    (1, 0.83, 0.8, 28),
    (1, 0.92, 0.88, 22),
    (1, 0.99, 0.98, 11),
    (2, 0.75, 1.0, 9),
    (3, 0.15, 1.0, 5),
    (3, 0.6, 1.0, 5),
    (3, 1.0, 1.0, 1),
    (DEEPEST, 1.0, 1.0, 0),
];

/// A way of choosing a move.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many times the search deepens. With none it does not see that a super can be taken.
    pub passes: i32,
    /// The most by which it likes one move more than another for no reason.
    pub whim: i32,
    /// The chance that it notices each hop of a chain after the first.
    pub sight: f64,
    /// The chance that it makes the last of its passes.
    pub care: f64,
    /// Whether it follows up the best move of each of several pegs, as against the best moves, which
    /// are often one peg's.
    pub is_varied: bool,
    /// Whether it searches as a coach does, and would block a rival to save the game.
    pub is_impartial: bool,
}

impl Style {
    /// A search of this many passes, without errors.
    pub const fn sound(passes: i32) -> Self {
        Self { passes, whim: 0, sight: 1.0, care: 1.0, is_varied: true, is_impartial: false }
    }

    pub(super) const fn of(level: Level) -> Self {
        let (passes, whim) = match level {
            Level::Easy => (0, 4 * STEP),
            Level::Normal => (2, STEP),
            Level::Hard => (DEEPEST, 0),
        };
        Self { whim, is_varied: false, ..Self::sound(passes) }
    }

    /// The style of a step of the ladder.
    pub fn at(step: Step) -> Self {
        let (passes, care, sight, whim) = LADDER[usize::from(step.number() - 1)];
        Self { care, sight, whim, ..Self::sound(passes) }
    }
}
