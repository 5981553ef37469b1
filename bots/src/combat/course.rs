//! How far one seat's pegs of one kind are from filling their holes.

use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Board, Field, Hole, Holes, Home, Peg};

use super::matching::Matching;

/// The cost of one step. Everything else is weighed against it.
pub(super) const STEP: i32 = 16;

/// The detour, in steps, that is assumed while too many pegs are astray to match them.
const USUAL_DETOUR: i32 = 5;

/// The way of one kind of peg from one home to its goal.
#[derive(Debug)]
pub(super) struct Course {
    goal: Holes,
    tip: Hole,
    /// What a peg costs in each hole.
    costs: [i16; Hole::INDICES],
}

impl Course {
    pub(super) fn of(field: &Field, seat: Seat, peg: Peg) -> &'static Self {
        static COURSES: LazyLock<[[[Course; 2]; 6]; 2]> = LazyLock::new(|| {
            let kinds =
                |board, home| [Peg::Common, Peg::Super].map(|p| Course::new(board, home, p));
            [Board::Diamond, Board::Classic].map(|board| Home::ALL.map(|home| kinds(board, home)))
        });
        let board = usize::from(field.board() == Board::Classic);
        &COURSES[board][field.home(seat).index()][usize::from(peg == Peg::Super)]
    }

    fn new(board: Board, home: Home, peg: Peg) -> Self {
        let (start, tip) = (board.tip(home), board.tip(home.opposite()));
        let (destination, spots) = (board.home(home.opposite()), board.corners(home.opposite()));
        let goal = if peg == Peg::Super { spots } else { destination - spots };
        let mut costs = [0; Hole::INDICES];
        for hole in board.holes() {
            let steps = i32::from(hole.steps_to(tip));
            // The square makes a step at the back worth more than one at the front, so that no peg
            // is left without others to hop over.
            let straggling = (steps - 3).max(0).pow(2) * STEP / 24;
            let wide = if destination.contains(hole) { 0 } else { off_line(hole, start) };
            let in_the_way = match (destination - goal).contains(hole) {
                true if hole == tip => 5 * STEP,
                true => STEP,
                false => 0,
            };
            let astray = if goal.contains(hole) { 0 } else { STEP / 2 };
            let cost = steps * STEP + straggling + wide * wide / 4 + in_the_way + astray;
            costs[hole.index()] = cost as i16;
        }
        Self { goal, tip, costs }
    }

    /// The holes that these pegs must fill.
    pub(super) fn goal(&self) -> Holes {
        self.goal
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
        let matching = Matching::new(others, self.goal, self.tip).map(Matching::with_one_more);
        move |hole| {
            self.cost_at(hole)
                + match &matching {
                    Some(detour) => detour(hole) * STEP,
                    None if self.goal.contains(hole) => self.detour(others | hole.into()),
                    None => USUAL_DETOUR * STEP,
                }
        }
    }

    fn detour(&self, pegs: Holes) -> i32 {
        Matching::new(pegs, self.goal, self.tip).map_or(USUAL_DETOUR, |m| m.detour()) * STEP
    }
}

/// How far `hole` lies from the line through `start` and the centre, in half holes.
fn off_line(hole: Hole, start: Hole) -> i32 {
    let [q, r, start_q, start_r] = [hole.q(), hole.r(), start.q(), start.r()].map(i32::from);
    (q * start_r - r * start_q).abs() / 6
}
