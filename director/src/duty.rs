//! What the server itself must do next for a tournament, and when.

use chrono::TimeDelta;
use lozenge_protocol::{Format, MatchId, Time, TournamentEnding};
use lozenge_referee::{Chance, Clubhouse, Error, Fixture, Founding, Occupant, Result, Terms};

use crate::{Director, Entry, Seating, Table};

/// How long a tournament waits for an organiser to start it, or to resume it.
const PATIENCE: TimeDelta = TimeDelta::days(30);

#[derive(Debug, PartialEq, Eq)]
pub enum Duty {
    /// Log [`Director::start_with`].
    Start,
    /// Log [`Director::pair`].
    Pair,
    /// Store the [matches](Director::founding) of these tables, and then log [`Entry::Opened`].
    Open(Vec<(usize, MatchId)>),
    /// End these matches as they stand.
    Judge(Vec<MatchId>),
    /// Let these matches show their deal, and then log [`Entry::Unsealed`].
    Unseal(Vec<MatchId>),
    Log(Entry),
}

/// A table that is about to be logged. One player at a game for more has a bye.
#[derive(Debug)]
pub(crate) struct Draft {
    pub round: u32,
    pub tie: Option<u32>,
    pub players: Vec<usize>,
}

impl Director {
    /// What is due `now`.
    pub fn duty(&self, now: Time) -> Option<Duty> {
        let finish = |ending| Some(Duty::Log(Entry::Finished { ending }));
        if self.ending.is_some() {
            return None;
        }
        if self.opened < self.tables.len() {
            let unopened = self.opened..self.tables.len();
            return Some(Duty::Open(
                unopened.filter_map(|it| Some((it, self.tables[it].match_id?))).collect(),
            ));
        }
        if self.gives_up_at().is_some_and(|at| at <= now) && !self.stopped {
            return Some(Duty::Log(Entry::Stopped));
        }
        if self.started_at.is_none() {
            if self.stopped {
                return finish(TournamentEnding::Cancelled);
            }
            return self.next_at(now).is_some_and(|at| at <= now).then_some(Duty::Start);
        }
        let decided = self.decided_ties();
        let is_due = |table: &Table| {
            self.stopped
                || table.correction.is_some()
                || decided.contains(&(table.round, table.tie))
                || self.deadline(table).is_some_and(|at| at <= now)
        };
        let due = self.open_tables().filter(|&(it, _)| is_due(&self.tables[it]));
        let due = Vec::from_iter(due.map(|(_, id)| id));
        if !due.is_empty() {
            return Some(Duty::Judge(due));
        }
        if self.playing.is_empty() {
            let ending = self.ending_due(now);
            let is_arena = self.settings().format == Format::Arena;
            if self.is_sealed(self.tables.len().wrapping_sub(1)) && (ending.is_some() || !is_arena)
            {
                let sealed = self.tables[self.unsealed..].iter();
                return Some(Duty::Unseal(sealed.filter_map(|table| table.match_id).collect()));
            }
            if let Some(ending) = ending {
                return finish(ending);
            }
        }
        (!self.stopped && self.next_at(now).is_some_and(|at| at <= now)).then_some(Duty::Pair)
    }

    /// When there may next be a duty, if no match ends and nobody acts before.
    pub fn due_at(&self, now: Time) -> Option<Time> {
        let times = [self.next_at(now), self.ends_at(), self.gives_up_at()];
        times.into_iter().flatten().min().filter(|_| self.ending.is_none())
    }

    /// The tables whose matches have not been seen to end.
    pub fn open_tables(&self) -> impl Iterator<Item = (usize, MatchId)> {
        self.playing.iter().filter_map(|&table| Some((table, self.tables[table].match_id?)))
    }

    /// The next tables, or the end if there can be none. For a large field this takes a while.
    pub fn pair(&self, now: Time, chance: &dyn Chance) -> Entry {
        let drafts = match self.settings().format {
            Format::Knockout => self.next_games(now),
            Format::Arena => self.next_arena_tables(now),
            _ => self.next_round(),
        };
        if drafts.is_empty() {
            return Entry::Finished { ending: TournamentEnding::NoPairing };
        }
        let rounds = drafts.iter().map(|draft| draft.round as usize).max().unwrap_or(0);
        let deals = (self.deals.len()..rounds).filter(|_| self.settings().duplicate);
        let tables = drafts.into_iter().map(|Draft { round, tie, players }| {
            let is_bye = players.len() == 1 && self.settings().seats > 1;
            let players = players.into_iter().map(|player| self.entrants[player].id).collect();
            Seating { round, tie, players, match_id: (!is_bye).then(|| chance.match_id(now)) }
        });
        Entry::Paired { tables: tables.collect(), deals: deals.map(|_| chance.secret()).collect() }
    }

    /// The match of a table, seated and begun. In a closed club it is `private`.
    pub fn founding(
        &self,
        table: usize,
        private: bool,
        now: Time,
        chance: &dyn Chance,
    ) -> Result<Founding> {
        let Table { round, players, match_id, .. } = &self.tables[table];
        let mut request = self.charter.table(players.len() as u8);
        request.private = private;
        let mut terms = Terms::new(&self.charter.game, &request, now, chance)?;
        let deal = self.deals.get(*round as usize - 1);
        terms.id = match_id.ok_or_else(|| Error::Damaged("a bye has no match".into()))?;
        terms.club = self.charter.club.map(|id| Clubhouse { id, members_see: true });
        terms.fixture = Some(Fixture { tournament: self.charter.id, shared: deal.is_some() });
        terms.secret = deal.cloned().unwrap_or(terms.secret);
        let occupants = players.iter().map(|&player| &self.entrants[player]);
        let occupants = occupants.map(|it| it.bot.map_or(Occupant::Person(it.id), Occupant::Bot));
        Founding::fixed(terms, occupants, chance)
    }

    /// When the start or the next pairing is due, as things stand.
    pub(crate) fn next_at(&self, now: Time) -> Option<Time> {
        match self.settings().format {
            _ if self.paused_at.is_some() || self.stopped || self.ending.is_some() => None,
            _ if self.started_at.is_none() => self.settings().starts_at,
            Format::Knockout => self.next_games_at(),
            Format::Arena => self.next_arena_at(now),
            _ => self.next_round_at(),
        }
    }

    /// When the first of the matches that are being played is judged, or an arena's time is up.
    pub(crate) fn ends_at(&self) -> Option<Time> {
        match self.settings().format {
            _ if self.ending.is_some() => None,
            Format::Arena => Some(self.started_at? + self.limit()?),
            _ => self.deadline(&self.tables[*self.playing.first()?]),
        }
    }

    /// Whether the deal of a table must still be hidden.
    pub(crate) fn is_sealed(&self, table: usize) -> bool {
        self.settings().duplicate && (self.unsealed..self.tables.len()).contains(&table)
    }

    /// When a break that begins `at` is over.
    pub(crate) fn rested(&self, at: Time) -> Time {
        at + TimeDelta::seconds(self.settings().break_seconds.into())
    }

    fn limit(&self) -> Option<TimeDelta> {
        self.settings().limit_seconds.map(|seconds| TimeDelta::seconds(seconds.into()))
    }

    fn deadline(&self, table: &Table) -> Option<Time> {
        let is_arena = self.settings().format == Format::Arena;
        Some(if is_arena { self.started_at? } else { table.at } + self.limit()?)
    }

    fn gives_up_at(&self) -> Option<Time> {
        let is_unstarted = self.started_at.or(self.settings().starts_at).is_none();
        let since = self.paused_at.or(is_unstarted.then_some(self.charter.created_at));
        Some(since? + PATIENCE)
    }

    /// How it ends, if it does now that nobody is playing.
    fn ending_due(&self, now: Time) -> Option<TournamentEnding> {
        let is_played_out = match self.settings().format {
            Format::Knockout => self.has_champion(),
            Format::Arena => self.ends_at().is_some_and(|at| at <= now),
            _ => Some(self.round()) >= self.rounds,
        };
        let stopped = self.stopped.then_some(TournamentEnding::Stopped);
        is_played_out.then_some(TournamentEnding::PlayedOut).or(stopped)
    }
}
