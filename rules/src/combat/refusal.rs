//! The rules that a move can break, and how to tell which one a peg's move does.

use lozenge_words::{Say, Sentence, say};

use super::travel::Travel;
use super::{Board, Field, Hole, Holes, Peg};
use crate::Seat;

/// The rule that a move of Combat breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence says what it means")]
pub enum Refusal {
    Over,
    OffBoard(Hole),
    NoPeg(Hole),
    RivalsPeg(Hole),
    Unmoved,
    Taken(Hole),
    CommonHopsOne,
    SuperHopsTwo,
    NoRoute(Hole, Hole),
    CommonCaptures(Hole),
    CapturesCommon,
    CapturesOnSpot,
    CapturesNeighbour,
    HopsOnFromCapture,
    HasMove,
    RevivalPending,
    NoRevival,
    RevivesAway(Hole),
    Truce,
    NotForward,
}

impl Say for Refusal {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Over => say!("rules-over"),
            Self::OffBoard(hole) => say!("combat-refusal-off-board", hole = hole),
            Self::NoPeg(hole) => say!("combat-refusal-no-peg", hole = hole),
            Self::RivalsPeg(hole) => say!("combat-refusal-rivals-peg", hole = hole),
            Self::Unmoved => say!("combat-refusal-unmoved"),
            Self::Taken(hole) => say!("combat-refusal-taken", hole = hole),
            Self::CommonHopsOne => say!("combat-refusal-common-hops-one"),
            Self::SuperHopsTwo => say!("combat-refusal-super-hops-two"),
            Self::NoRoute(from, to) => say!("combat-refusal-no-route", from = from, to = to),
            Self::CommonCaptures(hole) => say!("combat-refusal-common-captures", hole = hole),
            Self::CapturesCommon => say!("combat-refusal-captures-common"),
            Self::CapturesOnSpot => say!("combat-refusal-captures-on-spot"),
            Self::CapturesNeighbour => say!("combat-refusal-captures-neighbour"),
            Self::HopsOnFromCapture => say!("combat-refusal-hops-on-from-capture"),
            Self::Truce => say!("combat-refusal-truce"),
            Self::NotForward => say!("combat-refusal-not-forward"),
            Self::HasMove => say!("combat-refusal-has-move"),
            Self::RevivalPending => say!("combat-refusal-revival-pending"),
            Self::NoRevival => say!("combat-refusal-no-revival"),
            Self::RevivesAway(hole) => say!("combat-refusal-revives-away", hole = hole),
        }
    }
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
        let is_step = from.steps_to(to) == 1 && !self.occupied().contains(to);
        if is_step || travel.reach(prey).contains(to) {
            return self
                .ahead(seat, from)
                .contains(to)
                .then_some(travel)
                .ok_or(Refusal::NotForward);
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
            _ if self.truce => Refusal::Truce,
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
