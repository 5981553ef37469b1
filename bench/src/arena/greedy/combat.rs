//! Greedy Combat: the longest stride toward a hole of the peg's kind, and every capture and revival.

use lozenge_rules::combat::{CombatView, Hole, Move, Peg};

/// A capture or a revival is worth more than any stride.
const COUP: i32 = 100;

/// Once a seat's other supers have all arrived, one must leave its spot to earn a revival.
const FRESH_ARRIVAL: i32 = 10;

pub fn judge(view: &CombatView) -> Option<impl Fn(Move) -> i32> {
    let (field, seat) = (view.field()?, view.to_move?);
    let tip = field.board().tip(field.home(seat).opposite());
    let to_tip = move |hole: Hole| i32::from(hole.steps_to(tip));
    Some(move |mv| match mv {
        Move::Peg { from, to } => {
            let peg = field.peg_at(from).map_or(Peg::Common, |(_, peg)| peg);
            let unfilled = field.goal(seat, peg) - (field.pegs(seat, peg) - from.into());
            let left = |hole: Hole| {
                let nearest = unfilled.into_iter().map(|goal| goal.steps_to(hole)).min();
                to_tip(hole) + 2 * i32::from(nearest.unwrap_or(0))
            };
            let landing = { field }.shift(seat, from, to);
            let coups = i32::from(landing.captured.is_some()) + i32::from(landing.revival);
            let spots = field.goal(seat, Peg::Super);
            let must_leave = field.captured(seat) > 0 && (field.pegs(seat, peg) - spots).is_empty();
            let leaves = peg == Peg::Super && must_leave && !spots.contains(to);
            left(from) - left(to) + COUP * coups + if leaves { FRESH_ARRIVAL } else { 0 }
        }
        Move::Revive(hole) => COUP - to_tip(hole),
        _ => 0,
    })
}
