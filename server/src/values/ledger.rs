//! A player's results and streaks in one game, kept so that each caller's view takes a few steps.
//!
//! A caller sees the public matches and the private ones that they sat in, and their streaks run
//! through both. A public result is not written into every such caller's [`Insight`]. That is
//! brought up to date when it is wanted, from the public count and its `peaks`.

use std::collections::HashMap;

use lozenge_protocol::{MatchResult, Tally};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// What a row of results comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub tally: Tally,
    pub streak: u32,
    pub best: u32,
}

impl Count {
    fn enter(&mut self, result: MatchResult) {
        add(&mut self.tally, result);
        self.streak = if result == MatchResult::Win { self.streak + 1 } else { 0 };
        self.best = self.best.max(self.streak);
    }
}

pub fn add(tally: &mut Tally, result: MatchResult) {
    match result {
        MatchResult::Win => tally.wins += 1,
        MatchResult::Loss => tally.losses += 1,
        MatchResult::Draw => tally.draws += 1,
    }
}

/// The number of the run of wins that is under way. Each result that is no win begins one.
fn run(tally: Tally) -> u32 {
    tally.losses + tally.draws
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// Of all matches, as the player sees them.
    pub own: Count,
    pub public: Count,
    /// The number and length of each ended public run that no later one has equalled. Their lengths
    /// fall, so 50,000 wins make at most 315.
    peaks: Vec<(u32, u32)>,
    /// Matches that were entered as private while their deal was secret. Once it is not, the ledger is wrong.
    pub withheld: Vec<Uuid>,
}

/// What one caller saw of a player, when the public tally stood at `public`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Insight {
    count: Count,
    public: Tally,
}

/// The insights at hand, by their callers.
#[derive(Debug, Default)]
pub struct Insights {
    /// Those whose last private result lies within the public run that is under way.
    pub open: HashMap<Uuid, Insight>,
    /// Those that stand at the very start of a public run.
    pub closed: HashMap<Uuid, Insight>,
}

impl Insights {
    pub fn insert(&mut self, caller: Uuid, insight: Insight, is_open: bool) {
        if is_open { &mut self.open } else { &mut self.closed }.insert(caller, insight);
    }

    fn take(&mut self, caller: Uuid) -> Option<Insight> {
        self.open.remove(&caller).or_else(|| self.closed.remove(&caller))
    }
}

impl Ledger {
    /// If it is no win, `insights` must hold all that are open and matter.
    pub fn enter_public(&mut self, result: MatchResult, insights: &mut Insights) {
        if result != MatchResult::Win {
            for (caller, insight) in std::mem::take(&mut insights.open) {
                let Insight { mut count, mut public } = self.caught_up(Some(insight));
                count.enter(result);
                add(&mut public, result);
                insights.closed.insert(caller, Insight { count, public });
            }
            let Count { tally, streak, .. } = self.public;
            self.peaks.retain(|&(_, length)| length > streak);
            self.peaks.extend((streak > 0).then_some((run(tally), streak)));
        }
        self.own.enter(result);
        self.public.enter(result);
    }

    /// `insights` must hold any that the `others` in the match have.
    pub fn enter_private(&mut self, result: MatchResult, others: &[Uuid], insights: &mut Insights) {
        self.own.enter(result);
        for &other in others {
            let mut insight = self.caught_up(insights.take(other));
            insight.count.enter(result);
            insights.open.insert(other, insight);
        }
    }

    /// What a caller other than the player sees.
    pub fn seen_by(&self, caller: Uuid, insights: &mut Insights) -> Count {
        self.caught_up(insights.take(caller)).count
    }

    fn caught_up(&self, insight: Option<Insight>) -> Insight {
        let now = self.public.tally;
        let Some(Insight { mut count, public: then }) = insight else {
            return Insight { count: self.public, public: now };
        };
        count.tally.wins += now.wins - then.wins;
        count.tally.losses += now.losses - then.losses;
        count.tally.draws += now.draws - then.draws;
        count.streak = if run(now) == run(then) {
            count.streak + (now.wins - then.wins)
        } else {
            self.public.streak
        };
        let peak = self.peaks.iter().find(|&&(number, _)| number >= run(then));
        count.best = count.best.max(count.streak).max(peak.map_or(0, |&(_, length)| length));
        Insight { count, public: now }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_history_looks_to_each_caller_as_if_only_what_they_see_were_counted() {
        let (friend, stranger) = (Uuid::from_u128(1), Uuid::from_u128(2));
        for history in 0..4_u32.pow(8) {
            let (mut ledger, mut insights) = (Ledger::default(), Insights::default());
            let (mut all, mut public) = (Count::default(), Count::default());
            for step in (0..8).map(|place| history >> (2 * place)) {
                let result = if step & 1 == 0 { MatchResult::Win } else { MatchResult::Loss };
                all.enter(result);
                if step & 2 == 0 {
                    public.enter(result);
                    ledger.enter_public(result, &mut insights);
                } else {
                    ledger.enter_private(result, &[friend], &mut insights);
                }
            }
            assert_eq!(ledger.own, all, "{history:016b}");
            assert_eq!(ledger.seen_by(friend, &mut insights), all, "{history:016b}");
            assert_eq!(ledger.seen_by(stranger, &mut insights), public, "{history:016b}");
        }
    }
}
