//! What a move of Combat did, for drawing and in words.

use std::fmt;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Serialize};

use super::travel::Travel;
use super::{Field, Hole, Landing, Peg};
use crate::Seat;

/// What a move did. Its route is worked out only when its event is asked for.
#[derive(Clone, Debug)]
pub struct Played(pub(super) Deed);

#[derive(Clone, Debug)]
pub(super) enum Deed {
    Moved { travel: Travel, to: Hole, landing: Landing },
    Revived(Hole),
    Declined,
    Passed,
}

/// What a move of Diamond Combat did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CombatEvent {
    /// The kind of move.
    pub action: CombatAction,
    /// The kind of peg that moved or was revived; null for a pass of either kind.
    #[cfg_attr(feature = "schema", schema(required))]
    pub peg: Option<Peg>,
    /// The holes that the peg stood on, from first to last, by a shortest route. A revival has the
    /// one hole, and a pass of either kind has none.
    pub route: Vec<Hole>,
    /// The seat whose super was captured, on the route's last hole.
    #[cfg_attr(feature = "schema", schema(required))]
    pub captured: Option<Seat>,
    /// The seat that the capture put out. All its pegs have left the board.
    #[cfg_attr(feature = "schema", schema(required))]
    pub out: Option<Seat>,
    /// Whether the move earned a revival, on which the mover decides next.
    pub earned_revival: bool,
}

/// The kinds of move in Diamond Combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CombatAction {
    /// A peg went to a neighbouring hole.
    Step,
    /// A peg made one hop or more.
    Hop,
    /// A captured super came back.
    Revive,
    /// A revival was declined.
    Decline,
    /// The seat had no move.
    Pass,
}

impl CombatEvent {
    /// The event of `deed`, which left the pegs as in `field`.
    pub(super) fn of(deed: &Deed, field: &Field) -> Self {
        let bare = |action, peg, route| Self {
            action,
            peg,
            route,
            captured: None,
            out: None,
            earned_revival: false,
        };
        match *deed {
            Deed::Moved { ref travel, to, landing } => {
                let is_step = travel.from.steps_to(to) == 1;
                let action = if is_step { CombatAction::Step } else { CombatAction::Hop };
                Self {
                    captured: landing.captured,
                    out: landing.captured.filter(|&rival| field.is_out(rival)),
                    earned_revival: landing.revival,
                    ..bare(action, Some(travel.peg), travel.route(to))
                }
            }
            Deed::Revived(hole) => bare(CombatAction::Revive, Some(Peg::Super), vec![hole]),
            Deed::Declined => bare(CombatAction::Decline, None, Vec::new()),
            Deed::Passed => bare(CombatAction::Pass, None, Vec::new()),
        }
    }
}

impl Say for CombatEvent {
    fn sentence(&self) -> Sentence {
        let peg = if self.peg == Some(Peg::Super) { "super" } else { "common" };
        let mut told = match (self.action, self.route.as_slice()) {
            (CombatAction::Step, &[from, .., to]) => {
                say!("combat-step", peg = peg, from = from, to = to)
            }
            (CombatAction::Hop, &[from, to]) => say!("combat-hop", peg = peg, from = from, to = to),
            (CombatAction::Hop, &[from, ref via @ .., to]) => {
                let via = Arg::commas(via.iter().copied());
                say!("combat-hops", peg = peg, from = from, to = to, via = via)
            }
            (CombatAction::Revive, &[hole]) => say!("combat-revive", hole = hole),
            (CombatAction::Decline, _) => say!("combat-decline"),
            _ => say!("combat-pass"),
        };
        if self.out.is_some() {
            told = say!("combat-puts-out", play = told);
        } else if self.captured.is_some() {
            told = say!("combat-captures", play = told);
        }
        if self.earned_revival { say!("combat-earns-revival", play = told) } else { told }
    }
}

impl fmt::Display for CombatEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}
