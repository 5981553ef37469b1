//! A tournament as a pure function of its log, as a match is to the referee.
//!
//! [`Director::decide`] turns a request into an [`Entry`], and [`Director::duty`] says what the server
//! must do by itself. Standings are worked out from the log whenever they are wanted.

#![allow(missing_docs, reason = "only the server uses this crate")]

mod action;
mod arena;
mod charter;
mod duty;
mod entry;
mod knockout;
mod rounds;
mod scoring;
mod show;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use lozenge_protocol::{
    BotLevel, EntrantState, MatchId, PlayerId, Secret, Seq, Status, Time, TournamentEnding,
    TournamentSettings,
};
use lozenge_referee::{Error, Result, Verdict};

pub use self::action::Action;
pub use self::charter::Charter;
pub use self::duty::Duty;
pub use self::entry::{Entry, Logged, Seating};

/// One tournament.
#[derive(Clone, Debug)]
pub struct Director {
    charter: Charter,
    seq: Seq,
    /// In the order of their seeds. A player's place here is their number.
    entrants: Vec<Entrant>,
    numbers: HashMap<PlayerId, usize>,
    /// How often each person has entered or returned, which is bounded.
    comings: HashMap<PlayerId, u32>,
    /// How often its organisers have acted, which is bounded too.
    acts: u32,
    started_at: Option<Time>,
    /// How many there were at the start.
    seeded: usize,
    rounds: Option<u32>,
    tables: Vec<Table>,
    /// How many of the tables have their matches stored, and how many of those have no deal to hide.
    opened: usize,
    unsealed: usize,
    /// The tables that are open, and whose matches have not ended.
    playing: BTreeSet<usize>,
    /// The secret of each round, if its tables share a deal.
    deals: Vec<Secret>,
    paused_at: Option<Time>,
    /// Whether it is being ended early.
    stopped: bool,
    ending: Option<TournamentEnding>,
}

#[derive(Clone, Debug)]
struct Entrant {
    id: PlayerId,
    bot: Option<BotLevel>,
    state: EntrantState,
    /// The tables and byes that they were given.
    tables: Vec<usize>,
}

impl Entrant {
    /// Whether they are in the standings, which one who leaves before being paired is not.
    fn is_listed(&self) -> bool {
        self.state == EntrantState::In || !self.tables.is_empty()
    }
}

/// A table, or with no match a bye.
#[derive(Clone, Debug)]
struct Table {
    round: u32,
    tie: Option<u32>,
    players: Vec<usize>,
    match_id: Option<MatchId>,
    /// When it was paired, then when it opened, and at last when its result came.
    at: Time,
    /// None until it is over.
    verdict: Option<Verdict>,
    correction: Option<Vec<u32>>,
}

impl Table {
    fn is_over(&self) -> bool {
        self.match_id.is_none() || self.verdict.is_some()
    }
}

impl Director {
    /// A tournament whose log is still empty.
    pub fn new(charter: Charter) -> Self {
        Self {
            seq: Seq(0),
            entrants: Vec::new(),
            numbers: HashMap::new(),
            comings: HashMap::new(),
            acts: 0,
            started_at: None,
            seeded: 0,
            rounds: charter.settings.rounds,
            tables: Vec::new(),
            opened: 0,
            unsealed: 0,
            playing: BTreeSet::new(),
            deals: Vec::new(),
            paused_at: None,
            stopped: false,
            ending: None,
            charter,
        }
    }

    /// Takes in the next entry.
    pub fn apply(&mut self, Logged { seq, at, entry }: Logged) -> Result<()> {
        if seq != self.seq.next() {
            return Err(self.damaged("has a hole"));
        }
        self.acts += u32::from(entry.is_organisers());
        match entry {
            Entry::Joined { player } => {
                *self.comings.entry(player).or_default() += 1;
                self.enter(player, None);
            }
            Entry::BotsEntered { level, ids } => {
                ids.into_iter().for_each(|id| self.enter(id, Some(level)));
            }
            Entry::Left { players } => self.set_states(&players, EntrantState::Withdrawn)?,
            Entry::Removed { player } => self.set_states(&[player], EntrantState::Removed)?,
            Entry::Readmitted { player } => self.set_states(&[player], EntrantState::Withdrawn)?,
            Entry::Started { seeds, rounds } => self.start(&seeds, rounds, at),
            Entry::Paired { tables, deals } => {
                self.deals.extend(deals);
                tables.into_iter().try_for_each(|seating| self.add_table(seating, at))?;
            }
            Entry::Opened => {
                for (number, table) in self.tables.iter_mut().enumerate().skip(self.opened) {
                    table.at = at;
                    self.playing.extend(table.match_id.map(|_| number));
                }
                self.opened = self.tables.len();
            }
            Entry::Ended { verdicts } => {
                verdicts
                    .into_iter()
                    .try_for_each(|(table, it)| self.take_verdict(table, it, at))?;
            }
            Entry::Corrected { table, points } => self.table_mut(table)?.correction = Some(points),
            Entry::Unsealed => self.unsealed = self.tables.len(),
            Entry::Paused => self.paused_at = Some(at),
            Entry::Resumed => self.paused_at = None,
            Entry::Stopped => self.stopped = true,
            Entry::Finished { ending } => self.ending = Some(ending),
        }
        self.seq = seq;
        Ok(())
    }

    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn seq(&self) -> Seq {
        self.seq
    }

    /// It is playing from when it has a table to show.
    pub fn status(&self) -> Status {
        match self.ending {
            Some(_) => Status::Finished,
            None if self.opened > 0 => Status::Playing,
            None => Status::Waiting,
        }
    }

    /// The latest round that has opened.
    pub fn round(&self) -> u32 {
        self.tables[..self.opened].iter().map(|table| table.round).max().unwrap_or(0)
    }

    /// Everyone who is shown and is no bot.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        let people =
            self.entrants.iter().filter(|it| it.is_listed() || it.state == EntrantState::Removed);
        people.filter(|entrant| entrant.bot.is_none()).map(|entrant| entrant.id)
    }

    /// The people who are still being paired.
    pub fn active_people(&self) -> impl Iterator<Item = PlayerId> {
        let people = self.active().map(|number| &self.entrants[number]);
        people.filter(|entrant| entrant.bot.is_none()).map(|entrant| entrant.id)
    }

    /// Whether the standings have `player`.
    pub fn lists(&self, player: PlayerId) -> bool {
        self.numbers.get(&player).is_some_and(|&number| self.entrants[number].is_listed())
    }

    /// How many the standings have.
    pub fn field(&self) -> usize {
        self.listed().count()
    }

    /// How many of those are the server's bots.
    pub fn bots(&self) -> usize {
        self.listed().filter(|&number| self.entrants[number].bot.is_some()).count()
    }

    /// How many tables and byes there are so far.
    pub fn pairings(&self) -> usize {
        self.tables.len()
    }

    fn settings(&self) -> &TournamentSettings {
        &self.charter.settings
    }

    fn listed(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&number| self.entrants[number].is_listed())
    }

    fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&number| self.is_in(number))
    }

    fn is_in(&self, number: usize) -> bool {
        self.entrants[number].state == EntrantState::In
    }

    fn state_of(&self, player: PlayerId) -> Option<EntrantState> {
        Some(self.entrants[*self.numbers.get(&player)?].state)
    }

    fn enter(&mut self, id: PlayerId, bot: Option<BotLevel>) {
        let number = *self.numbers.entry(id).or_insert(self.entrants.len());
        match self.entrants.get_mut(number) {
            Some(entrant) => entrant.state = EntrantState::In,
            None => {
                self.entrants.push(Entrant {
                    id,
                    bot,
                    state: EntrantState::In,
                    tables: Vec::new(),
                });
            }
        }
    }

    fn set_states(&mut self, players: &[PlayerId], state: EntrantState) -> Result<()> {
        for &player in players {
            let number = self.number(player)?;
            self.entrants[number].state = state;
        }
        Ok(())
    }

    /// The seeds come first, so a schedule is for the first so many numbers.
    fn start(&mut self, seeds: &[PlayerId], rounds: Option<u32>, at: Time) {
        let places: HashMap<_, _> = seeds.iter().zip(0..).collect();
        self.entrants.sort_by_key(|entrant| places.get(&entrant.id).copied().unwrap_or(usize::MAX));
        self.numbers = self.entrants.iter().map(|entrant| entrant.id).zip(0..).collect();
        (self.started_at, self.rounds, self.seeded) = (Some(at), rounds, seeds.len());
    }

    fn add_table(&mut self, seating: Seating, at: Time) -> Result<()> {
        let Seating { round, tie, players, match_id } = seating;
        let players = players.into_iter().map(|id| self.number(id)).collect::<Result<Vec<_>>>()?;
        players.iter().for_each(|&player| self.entrants[player].tables.push(self.tables.len()));
        self.tables.push(Table {
            round,
            tie,
            players,
            match_id,
            at,
            verdict: None,
            correction: None,
        });
        Ok(())
    }

    fn take_verdict(&mut self, number: usize, verdict: Verdict, at: Time) -> Result<()> {
        let table = self.table_mut(number)?;
        let seats = table.players.iter().zip(&verdict.seats);
        let absent = Vec::from_iter(seats.filter(|(_, it)| it.absent).map(|(&player, _)| player));
        (table.verdict, table.at) = (Some(verdict), at);
        for player in absent {
            if self.is_in(player) {
                self.entrants[player].state = EntrantState::Paused;
            }
        }
        self.playing.remove(&number);
        Ok(())
    }

    fn number(&self, player: PlayerId) -> Result<usize> {
        self.numbers.get(&player).copied().ok_or_else(|| self.damaged("names a stranger"))
    }

    fn table_mut(&mut self, number: usize) -> Result<&mut Table> {
        let damaged = self.damaged("names no table");
        self.tables.get_mut(number).ok_or(damaged)
    }

    fn damaged(&self, how: &str) -> Error {
        let (id, seq) = (self.charter.id, self.seq);
        Error::Damaged(format!("the log of tournament {id} {how} after entry {seq}"))
    }
}
