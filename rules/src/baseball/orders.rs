//! Standing orders: which announced actions a side allows without being asked. They look at the
//! field alone, and never at whether the hand could answer.

use lozenge_words::say;

use super::{Baseball, Outcome, Phase};
use crate::OrderSpec;

/// What allowing an action would cost the side that must answer it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Nothing,
    /// A single, or one base for a runner.
    Base,
    /// A double or more, a run, or an out.
    More,
}

const ALLOW_HARMLESS: &str = "allow_harmless";
const ALLOW_SINGLES: &str = "allow_singles";
const ALLOW_ALL: &str = "allow_all";

pub(super) fn describe() -> Vec<OrderSpec> {
    vec![
        OrderSpec::new(ALLOW_HARMLESS, say!("baseball-order-harmless")),
        OrderSpec::new(ALLOW_SINGLES, say!("baseball-order-singles")),
        OrderSpec::new(ALLOW_ALL, say!("baseball-order-all")),
    ]
}

impl Baseball {
    pub(super) fn allows(&self, order: &str) -> bool {
        let most = match order {
            ALLOW_HARMLESS => Cost::Nothing,
            ALLOW_SINGLES => Cost::Base,
            ALLOW_ALL => Cost::More,
            _ => return false,
        };
        self.cost_of_allowing().is_some_and(|cost| cost <= most)
    }

    /// None if there is nothing to answer.
    fn cost_of_allowing(&self) -> Option<Cost> {
        let action = match self.phase {
            Phase::Answer(action) => action,
            Phase::Challenged { hit, challenge } => {
                return Some(
                    self.field.challenge(hit, challenge).map_or(Cost::Nothing, |_| Cost::More),
                );
            }
            _ => return None,
        };
        Some(match self.field.outcome(action) {
            Some(outcome) if outcome.runs() > 0 => Cost::More,
            Some(
                Outcome::Hit { bases: 2.., .. }
                | Outcome::PickedOff { .. }
                | Outcome::ForcedOut { .. },
            ) => Cost::More,
            Some(Outcome::Hit { .. } | Outcome::Sacrificed { .. } | Outcome::Stolen { .. }) => {
                Cost::Base
            }
            _ => Cost::Nothing,
        })
    }
}
