//! The pegs on the board, and every rule that does not depend on whose turn it is.

use super::travel::Travel;
use super::{Board, Hole, Holes, Home, Peg};
use crate::Seat;

/// The most seats at a table.
pub(super) const MAX_SEATS: usize = 6;

/// From this turn of its own, a seat counts a rival's common as filling a hole of its destination.
/// Under rules version 2 the truce begins then too.
pub(super) const PATIENT_TURN: u16 = 61;

/// What a peg that is off the board adds to its seat's distance.
pub(super) const OFF_BOARD_STEPS: i32 = 16;

/// Where every peg stands. A search copies it and moves any seat's pegs, in any order.
///
/// Its methods panic if given a seat that is not at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    board: Board,
    seats: u8,
    pegs: [Holes; MAX_SEATS],
    supers: Holes,
    occupied: Holes,
    /// How many supers in the destination win the game, if that is its aim.
    pub(super) race: Option<u8>,
    /// Whether captures have stopped.
    pub(super) truce: bool,
}

crate::packed!(Field { board, seats, pegs, supers, occupied, race, truce });

/// What came of moving a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// The seat whose super was captured.
    pub captured: Option<Seat>,
    /// Whether the mover has earned a revival.
    pub revival: bool,
}

impl Field {
    /// A board with no pegs on it.
    pub(super) fn empty(board: Board, seats: u8) -> Self {
        let none = Holes::NONE;
        Self {
            board,
            seats,
            pegs: [none; MAX_SEATS],
            supers: none,
            occupied: none,
            race: None,
            truce: false,
        }
    }

    /// Every seat's pegs in its home.
    pub(super) fn opening(board: Board, seats: u8) -> Self {
        let mut field = Self::empty(board, seats);
        for seat in Seat::all(seats) {
            let home = field.home(seat);
            field.put(seat, Peg::Super, board.corners(home));
            field.put(seat, Peg::Common, board.home(home) - board.corners(home));
        }
        field
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many seats the table has, those that are out included.
    pub fn seats(&self) -> u8 {
        self.seats
    }

    /// The home that `seat` starts from.
    #[inline]
    pub fn home(&self, seat: Seat) -> Home {
        Home::of_table(self.seats.into())[seat.index()]
    }

    /// The holes that hold a peg.
    #[inline]
    pub fn occupied(&self) -> Holes {
        self.occupied
    }

    /// Where the pegs of one kind that belong to `seat` stand.
    #[inline]
    pub fn pegs(&self, seat: Seat, peg: Peg) -> Holes {
        match peg {
            Peg::Common => self.pegs[seat.index()] - self.supers,
            Peg::Super => self.pegs[seat.index()] & self.supers,
        }
    }

    /// The peg in `hole`, and whose it is.
    #[inline]
    pub fn peg_at(&self, hole: Hole) -> Option<(Seat, Peg)> {
        let seat = Seat::all(self.seats).find(|seat| self.pegs[seat.index()].contains(hole))?;
        Some((seat, self.kind_at(hole)))
    }

    /// The holes that the pegs of one kind must fill for `seat` to win, unless it is a race.
    #[inline]
    pub fn goal(&self, seat: Seat, peg: Peg) -> Holes {
        let destination = self.home(seat).opposite();
        match peg {
            Peg::Common => self.board.home(destination) - self.board.corners(destination),
            Peg::Super => self.board.corners(destination),
        }
    }

    /// How many supers `seat` has lost and not revived.
    #[inline]
    pub fn captured(&self, seat: Seat) -> usize {
        self.board.supers().saturating_sub(self.pegs(seat, Peg::Super).len())
    }

    /// Whether `seat` has lost its last super.
    #[inline]
    pub fn is_out(&self, seat: Seat) -> bool {
        self.board.supers() > 0 && self.pegs(seat, Peg::Super).is_empty()
    }

    /// Each peg of one kind that `seat` has, with the holes where it can end a move.
    pub fn moves(&self, seat: Seat, peg: Peg) -> impl Iterator<Item = (Hole, Holes)> {
        let prey = self.prey(seat, peg);
        self.pegs(seat, peg)
            .into_iter()
            .map(move |from| (from, self.lift(from).reach(prey) & self.ahead(seat, from)))
    }

    /// Moves the peg on `from`, which belongs to `seat`, to a hole that [`moves`](Self::moves) gave.
    pub fn shift(&mut self, seat: Seat, from: Hole, to: Hole) -> Landing {
        let peg = self.kind_at(from);
        let captured = self.peg_at(to).map(|(rival, _)| rival);
        if let Some(rival) = captured {
            self.remove(rival, to.into());
            if self.is_out(rival) {
                self.remove(rival, self.pegs[rival.index()]);
            }
        }
        self.remove(seat, from.into());
        self.put(seat, peg, to.into());
        let revival = peg == Peg::Super && {
            let spots = self.goal(seat, peg);
            let arrived = spots.contains(to) && !spots.contains(from);
            arrived && self.captured(seat) > 0 && !self.vacancies(seat).is_empty()
        };
        Landing { captured, revival }
    }

    /// The empty holes of the home of `seat`, where a super can be revived.
    pub fn vacancies(&self, seat: Seat) -> Holes {
        self.board.home(self.home(seat)) - self.occupied
    }

    /// Puts a captured super of `seat` back, on one of its [`vacancies`](Self::vacancies).
    pub fn revive(&mut self, seat: Seat, hole: Hole) {
        self.put(seat, Peg::Super, hole.into());
    }

    /// Whether `seat` has reached its aim, at the end of its turn number `turn` (from 1).
    pub fn has_finished(&self, seat: Seat, turn: u16) -> bool {
        if let Some(race) = self.race {
            return self.has_won_race(seat, race);
        }
        if !(self.destination(seat) - self.occupied).is_empty() {
            return false;
        }
        let unfilled = |peg| self.goal(seat, peg) - self.pegs(seat, peg);
        let unfilled = unfilled(Peg::Super) | unfilled(Peg::Common);
        let rivals = self.occupied - self.pegs[seat.index()];
        let immovable = if self.truce { rivals } else { rivals - self.supers };
        let is_patient = turn >= PATIENT_TURN && self.captured(seat) == 0;
        unfilled.is_empty() || (is_patient && (unfilled - immovable).is_empty())
    }

    /// The distance that `seat` has left, which is its score.
    pub fn distance(&self, seat: Seat) -> i32 {
        if let Some(race) = self.race {
            return self.race_distance(seat, race);
        }
        let (pegs, tip) = (self.pegs[seat.index()], self.board.tip(self.home(seat).opposite()));
        let steps: i32 = pegs.into_iter().map(|hole| i32::from(hole.steps_to(tip))).sum();
        let off_board = (self.board.supers() + self.board.commons()) as i32 - pegs.len() as i32;
        steps + off_board * OFF_BOARD_STEPS - self.board.depth()
    }

    /// The home across the board from that of `seat`.
    #[inline]
    pub fn destination(&self, seat: Seat) -> Holes {
        self.board.home(self.home(seat).opposite())
    }

    /// The pegs that a peg of `seat` may capture, wherever it starts.
    pub(super) fn prey(&self, seat: Seat, peg: Peg) -> Holes {
        if self.truce {
            return Holes::NONE;
        }
        let rivals = Seat::all(self.seats).filter(|&rival| peg == Peg::Super && rival != seat);
        let exposed = |rival| self.pegs(rival, Peg::Super) - self.goal(rival, Peg::Super);
        rivals.fold(Holes::NONE, |prey, rival| prey | exposed(rival))
    }

    /// The peg on `from`, about to move.
    #[inline]
    pub(super) fn lift(&self, from: Hole) -> Travel {
        let (others, empty) = (self.occupied - from.into(), self.board.holes() - self.occupied);
        Travel { peg: self.kind_at(from), from, others, empty }
    }

    #[inline]
    pub(super) fn put(&mut self, seat: Seat, peg: Peg, holes: Holes) {
        self.pegs[seat.index()] |= holes;
        self.occupied |= holes;
        if peg == Peg::Super {
            self.supers |= holes;
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, seat: Seat, holes: Holes) {
        self.pegs[seat.index()] -= holes;
        self.occupied -= holes;
        self.supers -= holes;
    }

    #[inline]
    fn kind_at(&self, hole: Hole) -> Peg {
        if self.supers.contains(hole) { Peg::Super } else { Peg::Common }
    }
}
