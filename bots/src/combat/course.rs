//! How far one seat's pegs of one kind are from filling their holes.

use std::sync::LazyLock;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Board, Field, Hole, Holes, Home, Peg};

/// The cost of one step. Everything else is weighed against it.
pub(super) const STEP: i32 = 16;

/// With no more pegs than this astray, each is matched with a hole of its own.
const MATCHED: usize = 4;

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

    /// Whether any move of `pegs` can change their [`detour`](Self::detour).
    pub(super) fn is_closing(&self, pegs: Holes) -> bool {
        (pegs - self.goal).len() <= MATCHED + 1
    }

    /// The cost of the steps that the last pegs must take sideways, to get to the holes that are
    /// left. Without it they would wait at the edge of the destination, all equally near its tip.
    pub(super) fn detour(&self, pegs: Holes) -> i32 {
        let (Some((astray, count)), Some((unfilled, holes))) =
            (few(pegs - self.goal, self.tip), few(self.goal - pegs, self.tip))
        else {
            return USUAL_DETOUR * STEP;
        };
        let mut detours = [[0; MATCHED]; MATCHED];
        for (row, &peg) in detours.iter_mut().zip(&astray[..count]) {
            for (detour, &hole) in row.iter_mut().zip(&unfilled[..holes]) {
                *detour = peg.steps_to(hole) + hole.steps_to(self.tip) - peg.steps_to(self.tip);
            }
        }
        i32::from(cheapest_matching(&detours[..count.min(holes)], (1 << holes) - 1)) * STEP
    }
}

/// The holes as an array padded with `filler`, and their number, unless they are too many to match.
fn few(holes: Holes, filler: Hole) -> Option<([Hole; MATCHED], usize)> {
    let (mut few, mut count) = ([filler; MATCHED], 0);
    for hole in holes {
        *few.get_mut(count)? = hole;
        count += 1;
    }
    Some((few, count))
}

/// The least sum of one entry from each row, each from a different one of the columns in `free`.
fn cheapest_matching(rows: &[[u8; MATCHED]], free: u8) -> u8 {
    let Some((row, rest)) = rows.split_first() else { return 0 };
    let columns = (0..MATCHED).filter(|column| free >> column & 1 == 1);
    let sums = columns.map(|column| row[column] + cheapest_matching(rest, free & !(1 << column)));
    sums.min().unwrap_or(0)
}

/// How far `hole` lies from the line through `start` and the centre, in half holes.
fn off_line(hole: Hole, start: Hole) -> i32 {
    let [q, r, start_q, start_r] = [hole.q(), hole.r(), start.q(), start.r()].map(i32::from);
    (q * start_r - r * start_q).abs() / 6
}
