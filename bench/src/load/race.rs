//! Contenders side by side: rounds that take turns, and the table of their medians.

use std::time::Duration;

use super::Bench;
use super::driver::{Figures, Load, Plan};
use super::rig::{Contender, Running};

/// One contender's rounds.
pub struct Lane {
    pub name: &'static str,
    rounds: Vec<Figures>,
}

impl Lane {
    pub fn new(name: &'static str) -> Self {
        Self { name, rounds: Vec::new() }
    }

    /// Takes a round's figures, and tells of them as a sign of progress.
    pub fn add(&mut self, figures: Figures) {
        self.rounds.push(figures);
        let (round, rate, p99) = (self.rounds.len(), figures.rate(), millis(figures.p99));
        eprintln!("round {round}: {}, {rate:.0} moves/s, p99 {p99:.1} ms", self.name);
    }

    pub fn median(&self, of: impl Fn(&Figures) -> f64) -> f64 {
        let mut values: Vec<_> = self.rounds.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    }

    /// The median and the range of its ratios to `other`, taken round by round since a machine drifts.
    pub fn beside(&self, other: &Self, of: impl Fn(&Figures) -> f64) -> String {
        let pairs = self.rounds.iter().zip(&other.rounds);
        let mut ratios = Vec::from_iter(pairs.map(|(own, theirs)| of(own) / of(theirs)));
        ratios.sort_by(f64::total_cmp);
        let [least, median, most] = [0, ratios.len() / 2, ratios.len() - 1].map(|it| ratios[it]);
        format!("{median:.2} ({least:.2}–{most:.2})")
    }

    pub fn rate(&self) -> f64 {
        self.median(Figures::rate)
    }
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

impl Bench {
    /// Runs each entrant once a round, each time as a new process on a new database.
    pub async fn race(&mut self, entrants: &[(Contender, Plan)]) -> anyhow::Result<Vec<Lane>> {
        let mut lanes: Vec<_> =
            entrants.iter().map(|(contender, _)| Lane::new(contender.name())).collect();
        for _ in 0..self.rounds {
            for (&(contender, plan), lane) in entrants.iter().zip(&mut lanes) {
                let running = self.rig.run(contender).await?;
                lane.add(self.lap(&running, plan).await?);
            }
        }
        Ok(lanes)
    }

    /// Seats new tables, warms up, and measures.
    pub async fn lap(&self, running: &Running, plan: Plan) -> anyhow::Result<Figures> {
        let mut load = Load::new(running, self.rig.postmaster);
        load.seat(running, plan).await?;
        load.measure_for(self.warm_up).await?;
        load.measure_for(self.span).await
    }
}

pub fn print(title: &str, lanes: &[Lane]) {
    println!("\n## {title}\n");
    println!(
        "| | moves/s | least to most | p50, ms | p99, ms | CPU a move, µs: server | Postgres | load generator |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for lane in lanes {
        let rates = || lane.rounds.iter().map(Figures::rate);
        let (least, most) = (rates().fold(f64::MAX, f64::min), rates().fold(0.0, f64::max));
        println!(
            "| {} | {:.0} | {least:.0}–{most:.0} | {:.2} | {:.2} | {:.1} | {:.1} | {:.1} |",
            lane.name,
            lane.rate(),
            lane.median(|round| millis(round.p50)),
            lane.median(|round| millis(round.p99)),
            lane.median(|round| round.micros_a_move(round.server)),
            lane.median(|round| round.micros_a_move(round.postgres)),
            lane.median(|round| round.micros_a_move(round.generator)),
        );
    }
    // It has one thread, so it is the limit when that is nearly always busy.
    for lane in lanes.iter().filter(|lane| lane.median(|round| round.cores(round.generator)) > 0.9)
    {
        println!("\nThe load generator was the limit for: {}.", lane.name);
    }
}

/// Each lane's figures as ratios to the first's.
pub fn print_ratios(lanes: &[Lane]) {
    println!(
        "\n| beside the first | moves/s | p99 | CPU a move, all processes | without the generator |"
    );
    println!("|---|--:|--:|--:|--:|");
    let figures: [fn(&Figures) -> f64; 4] = [
        Figures::rate,
        |round| millis(round.p99),
        |round| round.micros_a_move(round.cpu()),
        |round| round.micros_a_move(round.server + round.postgres),
    ];
    for lane in &lanes[1..] {
        let ratios = figures.map(|of| lane.beside(&lanes[0], of));
        println!("| {} | {} |", lane.name, ratios.join(" | "));
    }
}
