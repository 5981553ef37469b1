//! "The race", in which only supers have to cross the board.

use std::sync::LazyLock;

use super::field::OFF_BOARD_STEPS;
use super::{Board, Field, Hole, Holes, Home, Peg};
use crate::Seat;

/// How many supers in the destination win a race.
pub(super) const RACERS: u8 = 3;

/// The steps from a home's outermost hole to its front edge.
const FRONT: u8 = 3;

impl Field {
    /// In a race, how many supers a seat must bring anywhere into its destination.
    #[inline]
    pub fn race(&self) -> Option<u8> {
        self.race
    }

    /// Leaves only the commons of each home's front edge. The others need never move, and would
    /// wall a rival out.
    pub(super) fn line_up_for_race(&mut self) {
        for seat in Seat::all(self.seats()) {
            let tip = self.board().tip(self.home(seat));
            let commons = self.pegs(seat, Peg::Common).into_iter();
            self.remove(seat, commons.filter(|hole| hole.steps_to(tip) < FRONT).collect());
        }
    }

    /// The holes where a move of `seat` from `from` may end. In a race those are the ones further
    /// forward, or two seats would wait for ever for the other to come within reach.
    #[inline]
    pub(super) fn ahead(&self, seat: Seat, from: Hole) -> Holes {
        static AHEAD: LazyLock<[Vec<Holes>; 6]> = LazyLock::new(|| Home::ALL.map(holes_ahead));
        match self.race {
            Some(_) => AHEAD[self.home(seat).index()][from.index()],
            None => self.board().holes(),
        }
    }

    #[inline]
    pub(super) fn has_won_race(&self, seat: Seat, racers: u8) -> bool {
        (self.pegs(seat, Peg::Super) & self.destination(seat)).len() >= racers.into()
    }

    /// The steps that the foremost supers of `seat` have left.
    pub(super) fn race_distance(&self, seat: Seat, racers: u8) -> i32 {
        let destination = self.destination(seat);
        let steps = |peg: Hole| destination.into_iter().map(|hole| peg.steps_to(hole)).min();
        let mut left: Vec<_> = self.pegs(seat, Peg::Super).into_iter().filter_map(steps).collect();
        left.sort_unstable();
        let of = |peg| left.get(peg).map_or(OFF_BOARD_STEPS, |&steps| i32::from(steps));
        (0..usize::from(racers)).map(of).sum()
    }
}

/// For each hole's index, the holes that are further along the line from `home` to its destination.
fn holes_ahead(home: Home) -> Vec<Holes> {
    let tip = Board::Diamond.tip(home.opposite());
    let [tip_q, tip_r] = [tip.q(), tip.r()].map(i32::from);
    let along = |hole: Hole| {
        i32::from(hole.q()) * (2 * tip_q + tip_r) + i32::from(hole.r()) * (tip_q + 2 * tip_r)
    };
    let mut ahead = vec![Holes::NONE; Hole::INDICES];
    for from in Hole::all() {
        ahead[from.index()] = Hole::all().filter(|&to| along(to) > along(from)).collect();
    }
    ahead
}
