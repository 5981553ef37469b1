//! What an action or a challenge can come to.

use serde::{Deserialize, Serialize};

use super::Base;
use crate::cards::Card;

/// What happens on the field when an action takes effect. `from` is the base that the runner was on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = BaseballOutcome))]
#[non_exhaustive]
pub enum Outcome {
    /// The batter and every runner move up.
    #[non_exhaustive]
    Hit {
        /// By how many bases: from 1, a single, to 4, a home run.
        bases: u8,
        /// How many reach home.
        runs: u8,
        /// The margin that they all now have.
        margin: u8,
        /// The base that was worth more than the hit and so stopped the batter, if one did.
        #[cfg_attr(feature = "schema", schema(required))]
        stopped_by: Option<Base>,
    },
    /// The batter is out, because the hit's lead is below 0.
    WeakHit,
    /// The batter is out, because the challenge's value is higher than the hit's.
    Caught,
    /// The batter is out, because the challenge is a Jack.
    ForcedAtFirst,
    /// A sacrifice moves a runner up one base.
    #[non_exhaustive]
    Sacrificed {
        /// Where the runner was.
        from: Base,
    },
    /// A runner steals the base ahead.
    #[non_exhaustive]
    Stolen {
        /// Where the runner was.
        from: Base,
        /// Its new margin.
        margin: u8,
    },
    /// A runner is out, trying to steal.
    #[non_exhaustive]
    CaughtStealing {
        /// Where the runner was.
        from: Base,
    },
    /// A pickoff puts a runner out.
    #[non_exhaustive]
    PickedOff {
        /// Where the runner was.
        from: Base,
    },
    /// A Jack puts a runner out.
    #[non_exhaustive]
    ForcedOut {
        /// Where the runner was.
        from: Base,
    },
    /// A pickoff fails.
    #[non_exhaustive]
    Safe {
        /// Where the runner stays.
        from: Base,
    },
    /// A base has a new card.
    #[non_exhaustive]
    Replaced {
        /// The base.
        base: Base,
        /// Its new card.
        card: Card,
        /// What it is now worth.
        worth: u8,
        /// Its old card, which is discarded.
        old: Card,
    },
}

impl Outcome {
    /// How many runs score.
    pub fn runs(self) -> u8 {
        match self {
            Self::Hit { runs, .. } => runs,
            Self::Sacrificed { from } | Self::Stolen { from, .. } => (from == Base::Third).into(),
            _ => 0,
        }
    }

    /// Whether the batter or a runner is out.
    pub fn is_out(self) -> bool {
        matches!(
            self,
            Self::WeakHit
                | Self::Caught
                | Self::ForcedAtFirst
                | Self::CaughtStealing { .. }
                | Self::PickedOff { .. }
                | Self::ForcedOut { .. }
        )
    }
}
