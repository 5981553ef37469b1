//! An arena, in which whoever is free is paired.

use chrono::TimeDelta;
use lozenge_protocol::Time;

use crate::Director;
use crate::duty::Draft;

/// How long someone waits for a full table of new opponents, while others may yet come free.
const PATIENCE: TimeDelta = TimeDelta::seconds(15);
/// An arena pairs no more tables than this, which keeps its log short.
const MAX_TABLES: usize = 20_000;

impl Director {
    pub(crate) fn next_arena_at(&self, now: Time) -> Option<Time> {
        self.ends_at().filter(|&end| now < end)?;
        if !self.next_arena_tables(now).is_empty() {
            return Some(now);
        }
        let times = self.free().into_iter().flat_map(|(since, _)| [since, since + PATIENCE]);
        times.filter(|&at| at > now).min()
    }

    pub(crate) fn next_arena_tables(&self, now: Time) -> Vec<Draft> {
        let mut ready = self.free();
        let is_all = self.playing.is_empty() && ready.iter().all(|&(since, _)| since <= now);
        ready.retain(|&(since, _)| since <= now && self.tables.len() < MAX_TABLES);
        let (bots, people): (Vec<_>, Vec<_>) =
            ready.into_iter().partition(|&(_, player)| self.entrants[player].bot.is_some());
        let seats = usize::from(self.settings().seats);
        if seats == 1 {
            return self.next_deals(people.iter().chain(&bots).map(|&(_, player)| player));
        }
        let is_patient = !is_all && people.iter().all(|&(since, _)| now < since + PATIENCE);
        // Bots only fill the last table, and those who have waited least are left over.
        let gap = people.len().next_multiple_of(seats) - people.len();
        let mut players = Vec::from_iter(people.iter().chain(bots.iter().take(gap)).map(|it| it.1));
        if is_patient || seats == 2 {
            players.truncate(players.len() / seats * seats);
        }
        let round = self.round() + 1;
        let memories = if is_patient { &[1][..] } else { &[1, 0] };
        let tables = memories.iter().filter(|_| players.len() > 1).find_map(|&memory| {
            let (players, field) = self.field_of(players.clone(), memory);
            let tables = self.pair_field(&field, false)?.tables.into_iter();
            Some(Vec::from_iter(
                tables.map(|table| table.into_iter().map(|it| players[it]).collect()),
            ))
        });
        tables.into_iter().flatten().map(|players| Draft { round, tie: None, players }).collect()
    }

    /// Everyone plays the same deals in the same order. A bot keeps to those that a person has had.
    fn next_deals(&self, players: impl Iterator<Item = usize>) -> Vec<Draft> {
        let (mut drafts, mut dealt) = (Vec::new(), self.deals.len());
        for player in players {
            let round = self.entrants[player].tables.len() + 1;
            if self.entrants[player].bot.is_none() || round <= dealt {
                dealt = dealt.max(round);
                drafts.push(Draft { round: round as u32, tie: None, players: vec![player] });
            }
        }
        drafts
    }

    /// Those who are in and not playing, each after when their break ends, the earliest first.
    fn free(&self) -> Vec<(Time, usize)> {
        let since = |player: usize| match self.entrants[player].tables.last() {
            Some(&last) => self.tables[last].is_over().then(|| self.rested(self.tables[last].at)),
            None => self.started_at,
        };
        let mut free = Vec::from_iter(self.active().filter_map(|it| Some((since(it)?, it))));
        free.sort_unstable();
        free
    }
}
