//! Which of one player's uncounted results in a game can be counted now, and what they add up to.

use std::cmp::Ordering;
use std::collections::HashMap;

use lozenge_protocol::{MatchResult, Tally, Time};
use uuid::Uuid;

use crate::storage::clubs::Sight;
use crate::storage::word;
use crate::values::error::Result;
use crate::values::ledger::{Insights, Ledger, add};

/// How many results may wait, uncounted, for a secret deal before them to open. That spares a recount.
const MOST_HELD: usize = 32;

/// A finished match that is in no total, for one of its players.
#[derive(Debug, sqlx_macros::FromRow)]
pub(super) struct Outcome {
    /// That of its sheet in the batch, from 1.
    pub place: i64,
    match_id: Uuid,
    ended_at: Time,
    result: Option<String>,
    rank: i16,
    count_at: Option<Time>,
    is_due: bool,
    /// Whether a match that ended before it may well have yet to commit.
    is_fresh: bool,
    is_public: bool,
    /// When to look again, if its deal is still secret.
    withheld_until: Option<Time>,
    others: Vec<Uuid>,
    /// Those of the others whose ids are greater, and their ranks.
    rivals: Option<Vec<Uuid>>,
    ranks: Option<Vec<i16>>,
    /// The club in whose standings it counts.
    club_id: Option<Uuid>,
    members_see: Option<bool>,
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub player: Uuid,
    pub game: String,
    /// The end and the id of the last match in the ledger.
    pub last: (Time, Uuid),
    pub ledger: Ledger,
    pub insights: Insights,
    /// In the order of their ends and ids.
    pub outcomes: Vec<Outcome>,
    /// What is to be added, by opponent and viewer.
    pub pairs: HashMap<(Uuid, Uuid), Tally>,
    /// The same, by club and sight.
    pub clubs: HashMap<(Uuid, i16), Tally>,
    /// The matches whose `count_at` is to change.
    pub marks: Vec<(Uuid, Option<Time>)>,
}

impl Sheet {
    /// Whether a result belongs among those that are counted: it has committed late, or its deal has
    /// opened. Streaks go by order, so all must then be counted afresh.
    pub fn is_overtaken(&self) -> bool {
        let mut early = self.outcomes.iter().filter(|it| (it.ended_at, it.match_id) <= self.last);
        early.any(|it| it.withheld_until.is_none() || !self.ledger.withheld.contains(&it.match_id))
    }

    /// Those with whom the player has shared the private outcomes.
    pub fn confidants(&self) -> impl Iterator<Item = Uuid> {
        self.outcomes.iter().filter(|it| !it.is_public).flat_map(|it| it.others.iter().copied())
    }

    /// Whether an outcome ends a public run of wins.
    pub fn ends_a_run(&self) -> bool {
        self.outcomes.iter().any(|it| it.is_public && it.result.as_deref() != Some("win"))
    }

    pub fn count(&mut self) -> Result<()> {
        let (outcomes, mut held_until) = (std::mem::take(&mut self.outcomes), None);
        for (place, outcome) in outcomes.iter().enumerate() {
            if (outcome.ended_at, outcome.match_id) > self.last {
                held_until = held_until
                    .or(outcome.withheld_until.filter(|_| outcomes.len() - place <= MOST_HELD))
                    .or(outcome.is_fresh.then_some(Time::UNIX_EPOCH));
                if held_until.is_none() {
                    self.enter(outcome)?;
                }
            }
            let next = held_until.or(outcome.withheld_until);
            let is_changed = match (outcome.count_at, next) {
                (Some(old), Some(next)) => outcome.is_due && old < next,
                (old, next) => old != next,
            };
            if is_changed {
                self.marks.push((outcome.match_id, next));
            }
        }
        Ok(())
    }

    fn enter(&mut self, outcome: &Outcome) -> Result<()> {
        let result: Option<MatchResult> = outcome.result.as_deref().map(word).transpose()?;
        self.last = (outcome.ended_at, outcome.match_id);
        match result {
            Some(result) if outcome.is_public => {
                self.ledger.enter_public(result, &mut self.insights);
            }
            Some(result) => self.ledger.enter_private(result, &outcome.others, &mut self.insights),
            None => {}
        }
        // The other totals go by no order, so for them it can simply stay uncounted.
        if outcome.withheld_until.is_some() {
            self.ledger.withheld.push(outcome.match_id);
            return Ok(());
        }
        for (&rival, rank) in outcome.rivals.iter().flatten().zip(outcome.ranks.iter().flatten()) {
            let placed = match outcome.rank.cmp(rank) {
                Ordering::Less => MatchResult::Win,
                Ordering::Greater => MatchResult::Loss,
                Ordering::Equal => MatchResult::Draw,
            };
            let witnesses = outcome.others.iter().filter(|&&it| it != rival && !outcome.is_public);
            let first = if outcome.is_public { Uuid::nil() } else { self.player };
            for &viewer in witnesses.chain([&first]) {
                add(self.pairs.entry((rival, viewer)).or_default(), placed);
            }
        }
        if let Some((club, result)) = outcome.club_id.zip(result) {
            let sight = match (outcome.is_public, outcome.members_see) {
                (true, _) => Sight::Outsider,
                (false, Some(true)) => Sight::Member,
                (false, _) => Sight::Organiser,
            };
            add(self.clubs.entry((club, sight as i16)).or_default(), result);
        }
        Ok(())
    }
}
