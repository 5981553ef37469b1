//! How far one seat's pegs of one kind are from filling their holes.

use lozenge_rules::combat::{Board, Hole, Holes, Home, Peg};

use super::matching::Matching;
use super::weights::Weights;

/// The cost of one step. Everything else is weighed against it.
pub(super) const STEP: i32 = 16;

/// The way of one kind of peg from one home to its goal.
#[derive(Debug)]
pub(super) struct Course {
    goal: Holes,
    tip: Hole,
    /// What a peg costs in each hole.
    costs: [i16; Hole::INDICES],
    detour: i32,
    usual_detour: i32,
    /// In a race no peg has a hole of its own to fill.
    is_matched: bool,
}

impl Course {
    pub(super) fn new(w: &Weights, board: Board, home: Home, peg: Peg, is_race: bool) -> Self {
        let (start, tip) = (board.tip(home), board.tip(home.opposite()));
        let (destination, spots) = (board.home(home.opposite()), board.corners(home.opposite()));
        let goal = match peg {
            _ if is_race => destination,
            Peg::Super => spots,
            Peg::Common => destination - spots,
        };
        let [per_step, per_behind, straggling, wide, at_home, astray] = w.of(peg);
        let mut costs = [0; Hole::INDICES];
        for hole in board.holes() {
            let is_there = destination.contains(hole);
            let place = if is_race && is_there { tip } else { hole };
            let steps = (i32::from(place.steps_to(tip)) - if is_race { 3 } else { 0 }).max(0);
            let behind = (behind(place, tip) - if is_race { 3 * STEP } else { 0 }).max(0);
            let off_line = if is_there { 0 } else { off_line(hole, start) };
            let mut cost = steps * per_step
                + behind * per_behind / STEP
                + (steps - 3).max(0).pow(2) * straggling / 24
                + off_line.pow(2) * wide / 64;
            if (destination - goal).contains(hole) {
                cost += if hole == tip { w.in_the_tip } else { w.in_the_way };
            }
            cost += if goal.contains(hole) { 0 } else { astray };
            cost += if board.home(home).contains(hole) { at_home } else { 0 };
            costs[hole.index()] = cost as i16;
        }
        let (detour, usual_detour) = (w.detour, if is_race { 0 } else { w.usual_detour });
        Self { goal, tip, costs, detour, usual_detour, is_matched: !is_race }
    }

    /// What one peg costs in `hole`, wherever the others are.
    pub(super) fn cost_at(&self, hole: Hole) -> i32 {
        self.costs[hole.index()].into()
    }

    /// What all these pegs cost.
    pub(super) fn cost(&self, pegs: Holes) -> i32 {
        pegs.into_iter().map(|hole| self.cost_at(hole)).sum::<i32>() + self.detour(pegs)
    }

    /// What each hole costs as the place of one more peg beside `others`, detours included. It differs
    /// from the [`cost`](Self::cost) of them all only by what `others` cost in their own holes.
    pub(super) fn cost_beside(&self, others: Holes) -> impl Fn(Hole) -> i32 {
        // The others are matched once for each hole that the peg could take, not for each move.
        let matching = self.matching(others).map(Matching::with_one_more);
        move |hole| {
            self.cost_at(hole)
                + match &matching {
                    Some(detour) => detour(hole) * self.detour,
                    None if self.goal.contains(hole) => self.detour(others | hole.into()),
                    None => self.usual_detour,
                }
        }
    }

    fn detour(&self, pegs: Holes) -> i32 {
        self.matching(pegs).map_or(self.usual_detour, |matching| matching.detour() * self.detour)
    }

    #[inline]
    fn matching(&self, pegs: Holes) -> Option<Matching> {
        self.is_matched.then(|| Matching::new(pegs, self.goal, self.tip))?
    }
}

/// How far `hole` lies from the line through `start` and the centre, in half holes.
fn off_line(hole: Hole, start: Hole) -> i32 {
    let [q, r, start_q, start_r] = [hole.q(), hole.r(), start.q(), start.r()].map(i32::from);
    (q * start_r - r * start_q).abs() / 6
}

/// How far `hole` lies behind `tip` along the line from the centre to it, at [`STEP`] to a step.
fn behind(hole: Hole, tip: Hole) -> i32 {
    let tip_to_centre = along((tip.q(), tip.r()), tip);
    (tip_to_centre - along((hole.q(), hole.r()), tip)) * 8 * STEP / tip_to_centre
}

/// Twice the scalar product of the vector (q, r) and the one from the centre to `tip`.
pub(super) fn along((q, r): (i8, i8), tip: Hole) -> i32 {
    let [q, r, tip_q, tip_r] = [q, r, tip.q(), tip.r()].map(i32::from);
    2 * (q * tip_q + r * tip_r) + q * tip_r + r * tip_q
}
