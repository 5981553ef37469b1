//! The rules that a move can break, and how to tell which one a peg's move does.

use super::travel::Travel;
use super::{Board, Field, Hole, Holes, Peg};
use crate::Seat;

/// The rule that a move of Combat breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it means")]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the classic board has no hole {0}")]
    OffBoard(Hole),
    #[error("there is no peg on {0}")]
    NoPeg(Hole),
    #[error("you can move only your own pegs, and the one on {0} is a rival's")]
    RivalsPeg(Hole),
    #[error("a peg cannot end its move in the hole that it left")]
    Unmoved,
    #[error("a peg needs an empty hole, and {0} is taken")]
    Taken(Hole),
    #[error("a common peg can hop over only one peg")]
    CommonHopsOne,
    #[error("a super can hop over at most two pegs in a row")]
    SuperHopsTwo,
    #[error("no step or chain of hops leads from {0} to {1}")]
    NoRoute(Hole, Hole),
    #[error("only a super can capture, and the peg on {0} is a common")]
    CommonCaptures(Hole),
    #[error("a common peg cannot be captured")]
    CapturesCommon,
    #[error("a super on one of its own super spots cannot be captured")]
    CapturesOnSpot,
    #[error("a super cannot capture a super next to the hole where its move began")]
    CapturesNeighbour,
    #[error("a capture ends the move, so a super cannot hop on from it")]
    HopsOnFromCapture,
    #[error("you may pass only when you have no move")]
    HasMove,
    #[error("you have earned a revival: revive a super on an empty hole of your home, or pass")]
    RevivalPending,
    #[error("you can revive only as a super of yours arrives on a super spot, with one captured")]
    NoRevival,
    #[error("a super is revived in your own home, and {0} is outside it")]
    RevivesAway(Hole),
}

impl Field {
    /// Checks that `seat` may move a peg from `from` to `to`, and returns the peg's travel.
    pub(super) fn check(&self, seat: Seat, from: Hole, to: Hole) -> Result<Travel, Refusal> {
        if let Some(hole) = [from, to].into_iter().find(|&h| !self.board().holes().contains(h)) {
            return Err(Refusal::OffBoard(hole));
        }
        let (owner, peg) = self.peg_at(from).ok_or(Refusal::NoPeg(from))?;
        if owner != seat {
            return Err(Refusal::RivalsPeg(from));
        }
        let (travel, prey) = (self.lift(from), self.prey(seat, peg));
        if travel.reach(prey).contains(to) {
            return Ok(travel);
        }
        Err(self.why_not_onto(seat, &travel, to).unwrap_or_else(|| why_no_route(&travel, prey, to)))
    }

    /// What keeps a peg from ending on `to` by any route.
    fn why_not_onto(&self, seat: Seat, travel: &Travel, to: Hole) -> Option<Refusal> {
        let (owner, target) = self.peg_at(to)?;
        Some(match (travel.peg, target) {
            _ if to == travel.from => Refusal::Unmoved,
            _ if owner == seat || self.board() == Board::Classic => Refusal::Taken(to),
            (Peg::Common, Peg::Common) => Refusal::Taken(to),
            (Peg::Common, Peg::Super) => Refusal::CommonCaptures(travel.from),
            (Peg::Super, Peg::Common) => Refusal::CapturesCommon,
            _ if self.goal(owner, Peg::Super).contains(to) => Refusal::CapturesOnSpot,
            _ if travel.from.steps_to(to) == 1 => Refusal::CapturesNeighbour,
            _ => return None,
        })
    }
}

/// Finds the rule without which the peg would have got to `to`.
fn why_no_route(travel: &Travel, prey: Holes, to: Hole) -> Refusal {
    let reaches = |travel: Travel| travel.reach(prey).contains(to);
    let over_a_row = is_behind_a_row(travel, to);
    match travel.peg {
        Peg::Common if over_a_row || reaches(Travel { peg: Peg::Super, ..*travel }) => {
            Refusal::CommonHopsOne
        }
        Peg::Super if over_a_row => Refusal::SuperHopsTwo,
        Peg::Super if reaches(Travel { empty: travel.empty | travel.reach(prey), ..*travel }) => {
            Refusal::HopsOnFromCapture
        }
        _ => Refusal::NoRoute(travel.from, to),
    }
}

/// Whether `to` is in a straight line from the peg, with a peg in every hole between.
fn is_behind_a_row(travel: &Travel, to: Hole) -> bool {
    let (from, steps) = (travel.from, travel.from.steps_to(to));
    let is_between = |hole: &Hole| *hole != to && from.steps_to(*hole) + hole.steps_to(to) == steps;
    let is_straight =
        from.q() == to.q() || from.r() == to.r() || from.q() + from.r() == to.q() + to.r();
    is_straight && travel.others.into_iter().filter(is_between).count() + 1 == usize::from(steps)
}
