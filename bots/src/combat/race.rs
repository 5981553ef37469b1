//! A position as the search holds it: the pegs, and what each seat still has to do.

use lozenge_rules::Seat;
use lozenge_rules::combat::{Field, Hole, Holes, Peg};

use super::course::STEP;
use super::judge::Judge;

/// What a capture or a revival is taken to gain, before it has been tried.
const COUP: i32 = 12 * STEP;

/// The pegs, and each seat's cost: about [`STEP`] for each step that it has left to take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Race<'a> {
    pub(super) judge: &'a Judge,
    pub(super) field: Field,
    costs: [i32; 6],
}

/// A move of a peg, and how much it seems to lower its seat's cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Try {
    pub(super) seat: Seat,
    pub(super) from: Hole,
    pub(super) to: Hole,
    pub(super) gain: i32,
}

impl<'a> Race<'a> {
    pub(super) fn new(field: Field, judge: &'a Judge) -> Self {
        let mut race = Self { judge, field, costs: [0; 6] };
        Seat::all(field.seats()).for_each(|seat| race.weigh(seat));
        race
    }

    pub(super) fn cost(&self, seat: Seat) -> i32 {
        self.costs[seat.index()]
    }

    /// The cost of `seat`, with what the other pegs do to it.
    pub(super) fn outlook(&self, seat: Seat) -> i32 {
        self.cost(seat) + self.judge.shape(&self.field, seat)
    }

    /// Appends every move of `seat`.
    pub(super) fn tries(&self, seat: Seat, tries: &mut Vec<Try>) {
        for peg in [Peg::Super, Peg::Common] {
            let (course, pegs) =
                (self.judge.course(&self.field, seat, peg), self.field.pegs(seat, peg));
            let spots = self.field.goal(seat, Peg::Super);
            let can_revive = peg == Peg::Super && self.field.captured(seat) > 0;
            for (from, reach) in self.field.moves(seat, peg) {
                let is_placed = spots.contains(from);
                let cost = course.cost_beside(pegs - from.into());
                let before = cost(from);
                tries.extend(reach.into_iter().map(|to| {
                    let mut gain = before - cost(to);
                    if self.field.occupied().contains(to) {
                        gain += COUP;
                    }
                    if can_revive && is_placed != spots.contains(to) {
                        gain += if is_placed { self.judge.weights.no_arrival_due } else { COUP };
                    }
                    Try { seat, from, to, gain }
                }));
            }
        }
    }

    /// Appends the captures that `seat` can make.
    pub(super) fn captures(&self, seat: Seat, tries: &mut Vec<Try>) {
        for (from, reach) in self.field.moves(seat, Peg::Super) {
            let captures = reach & self.field.occupied();
            tries.extend(captures.into_iter().map(|to| Try { seat, from, to, gain: COUP }));
        }
    }

    /// The supers that a rival could capture.
    pub(super) fn exposed(&self) -> Holes {
        let moves =
            Seat::all(self.field.seats()).flat_map(|seat| self.field.moves(seat, Peg::Super));
        moves.fold(Holes::NONE, |all, (_, reach)| all | reach) & self.field.occupied()
    }

    /// The race after a move, and after any revival that it earns.
    pub(super) fn after(&self, Try { seat, from, to, .. }: Try) -> Self {
        let mut next = *self;
        let landing = next.field.shift(seat, from, to);
        if let Some(rival) = landing.captured {
            next.weigh(rival);
        }
        if landing.revival
            && let Some(hole) = next.best_vacancy(seat)
        {
            next.field.revive(seat, hole);
        }
        next.weigh(seat);
        next
    }

    /// The race after `seat` revives a super on `hole`.
    pub(super) fn after_revival(&self, seat: Seat, hole: Hole) -> Self {
        let mut next = *self;
        next.field.revive(seat, hole);
        next.weigh(seat);
        next
    }

    /// The foremost hole of the home of `seat` on which a revived super is safe, if any is.
    fn best_vacancy(&self, seat: Seat) -> Option<Hole> {
        let is_exposed = |hole| {
            let mut field = self.field;
            field.revive(seat, hole);
            let rivals = Seat::all(field.seats()).filter(|&rival| rival != seat);
            let mut reaches = rivals.flat_map(|rival| field.moves(rival, Peg::Super));
            reaches.any(|(_, reach)| reach.contains(hole))
        };
        let course = self.judge.course(&self.field, seat, Peg::Super);
        let mut holes = Vec::from_iter(self.field.vacancies(seat));
        holes.sort_by_key(|&hole| course.cost_at(hole));
        holes.iter().find(|&&hole| !is_exposed(hole)).or(holes.first()).copied()
    }

    fn weigh(&mut self, seat: Seat) {
        self.costs[seat.index()] = self.judge.cost(&self.field, seat);
    }
}
