//! How much a run did, without which a clean check would prove little.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use lozenge_rules::GameId;

use super::{Evidence, Fault, Stored, What, Witness, clocks};

/// The counts of a run.
#[derive(Debug, Default)]
pub struct Summary {
    /// How long it lasted.
    pub took: Duration,
    /// The faults of each kind.
    pub faults: BTreeMap<Fault, usize>,
    /// The matches in the database.
    pub matches: usize,
    /// The fewest and the most matches that were in play as a fault began.
    pub in_play: (usize, usize),
    /// The stored moves of each game, those of bots included.
    pub moves: BTreeMap<GameId, usize>,
    /// The moves that clients were told are stored.
    pub acknowledged: usize,
    /// The moves that were raced by a second request.
    pub races: usize,
    /// The times that a move was sent again for want of an answer.
    pub retries: usize,
    /// The entries that clients were sent.
    pub seen: usize,
    /// The tournaments that were begun.
    pub tournaments: usize,
    /// Their rounds.
    pub rounds: u32,
    /// The rated results.
    pub rated: usize,
    /// The times that a clock was given an outage back.
    pub credits: usize,
    /// The time-outs.
    pub time_outs: usize,
    /// Those of them whose last turn had an outage in it.
    pub time_outs_over_outages: usize,
}

impl Summary {
    /// Counts a run.
    pub fn of(evidence: &Evidence) -> Self {
        let mut summary = Self { took: evidence.took, ..Self::default() };
        summary.tournaments = evidence.galas.len();
        summary.rounds = evidence.galas.iter().map(|gala| gala.last.info.round).sum();
        let mut in_play = Vec::new();
        for &(at, fault) in &evidence.faults {
            *summary.faults.entry(fault).or_default() += 1;
            let playing = |stored: &&Stored| {
                stored.entries("started").next().is_some_and(|started| started.at <= at)
                    && stored.log.last().is_some_and(|last| at <= last.at)
            };
            in_play.push(evidence.matches.values().filter(playing).count());
        }
        in_play.sort_unstable();
        summary.in_play = (*in_play.first().unwrap_or(&0), *in_play.last().unwrap_or(&0));
        evidence.matches.values().for_each(|stored| summary.count_match(stored, evidence));
        evidence.witnesses.iter().for_each(|witness| summary.count_witness(witness));
        summary
    }

    fn count_match(&mut self, stored: &Stored, evidence: &Evidence) {
        self.matches += 1;
        *self.moves.entry(stored.game).or_default() += stored.moves().count();
        self.rated += usize::from(stored.rating_changes.iter().any(|(_, by)| by.is_some()));
        self.credits += stored.entries("credited").count();
        let mut turn_began = None;
        for line in &stored.log {
            match (&line.what, turn_began) {
                (What::Move(..), _) => turn_began = Some(line.at),
                (What::TimedOut(_), Some(began)) => {
                    let down = clocks::downtime(&(began..line.at), &evidence.outages);
                    self.time_outs += 1;
                    self.time_outs_over_outages += usize::from(!down.is_zero());
                }
                _ => {}
            }
        }
    }

    fn count_witness(&mut self, witness: &Witness) {
        let plies = witness.sent.chunk_by(|a, b| a.ply == b.ply).count();
        self.acknowledged += witness.acknowledged.len();
        self.races += witness.races;
        self.retries += witness.sent.len() - witness.races - plies;
        self.seen += witness.seen.len();
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "seconds: {}", self.took.as_secs())?;
        parts(f, "faults", &self.faults)?;
        writeln!(f, "matches: {}", self.matches)?;
        writeln!(f, "in play as a fault began: {} to {}", self.in_play.0, self.in_play.1)?;
        parts(f, "moves stored", &self.moves)?;
        writeln!(f, "moves acknowledged: {}", self.acknowledged)?;
        writeln!(f, "moves raced: {}", self.races)?;
        writeln!(f, "moves sent again: {}", self.retries)?;
        writeln!(f, "entries sent to clients: {}", self.seen)?;
        writeln!(f, "tournaments: {}, of {} rounds", self.tournaments, self.rounds)?;
        writeln!(f, "rated results: {}", self.rated)?;
        writeln!(f, "credits to clocks: {}", self.credits)?;
        write!(f, "time-outs: {} ({} over an outage)", self.time_outs, self.time_outs_over_outages)
    }
}

fn parts(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    counts: &BTreeMap<impl fmt::Display, usize>,
) -> fmt::Result {
    let each: Vec<_> = counts.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
    writeln!(f, "{name}: {} ({})", counts.values().sum::<usize>(), each.join(", "))
}
