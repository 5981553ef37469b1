//! What training and fitting need of the bots' insides. It carries no promise.

use lozenge_rules::combat::{CombatView, Move};
use rand::SeedableRng;

pub use crate::coaching::{Curve, Outlook, SIGNS, outlook, shares};
pub use crate::combat::{Judge, Kind, Style, Weights};
use crate::{Budget, Luck};

/// The move of a Combat bot that never holds back.
pub fn think(
    view: &CombatView,
    judge: &Judge,
    style: Style,
    budget: Budget,
    seed: u64,
) -> Option<Move> {
    crate::combat::think(view, 2, judge, style, budget, &mut Luck::seed_from_u64(seed))
}
