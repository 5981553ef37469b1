//! Greedy patience: place a card whenever one can be placed, and otherwise draw.

use lozenge_rules::Game;
use lozenge_rules::cards::Face;
use lozenge_rules::cornerstones::{self, Cornerstones, CornerstonesView};
use lozenge_rules::tomb::{self, Place};

/// A card that builds on a first cornerstone comes first, and then a number card.
pub fn judge_cornerstones(view: &CornerstonesView) -> impl Fn(cornerstones::Move) -> i32 {
    let game = Cornerstones::imagine(view, 0);
    move |mv| match mv {
        cornerstones::Move::Lay { card, .. } => {
            let mut after = game.clone();
            let built =
                after.play(mv).map_or(0, |_| game.table().unbuilt() - after.table().unbuilt());
            2 + 2 * i32::from(built) + i32::from(matches!(card.face(), Face::Number(_)))
        }
        cornerstones::Move::Draw => 1,
        _ => 0,
    }
}

/// A foundation comes first, then the sixes, then a side cell.
pub fn judge_tomb(mv: tomb::Move) -> i32 {
    match mv {
        tomb::Move::Shift { to, .. } if to.is_foundation() => 4,
        tomb::Move::Shift { to: Place::Sixes, .. } => 3,
        tomb::Move::Shift { .. } => 2,
        tomb::Move::Draw => 1,
        _ => 0,
    }
}
