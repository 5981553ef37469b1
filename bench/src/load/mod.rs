//! Lozenge beside its peers, under one load generator.

mod chart;
mod dialects;
mod driver;
mod gallery;
mod race;
pub mod rig;
mod table;
mod trials;

use std::path::PathBuf;
use std::time::Duration;

use self::driver::{Figures, Plan};
use self::rig::{Contender, Rig};

const FIELD: [Contender; 5] = [
    Contender::Lozenge,
    Contender::Relay,
    Contender::Colyseus,
    Contender::BoardgameIo,
    Contender::BoardgameIoPostgres,
];
/// The names of Lozenge's ratios to the rest of the field, in its order.
const RATIOS: [&str; 4] =
    ["of_relay", "vs_colyseus", "vs_boardgame_io", "vs_boardgame_io_postgres"];

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Only the main race and a small count of memory, in under three minutes
    #[arg(long)]
    quick: bool,
    /// Only these trials after the main race
    #[arg(long, value_delimiter = ',', conflicts_with = "quick")]
    trials: Option<Vec<Trial>>,
    /// Only these contenders in the main race, as when profiling
    #[arg(long, value_delimiter = ',')]
    only: Option<Vec<Contender>>,
    /// Also race this build of the server, such as a release's, in the main race and the trials of matches and spectators
    #[arg(long, value_name = "PROGRAM")]
    before: Option<PathBuf>,
    /// How often each contender runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// How long each run is measured for [default: 8, or 4 with --quick]
    #[arg(long)]
    seconds: Option<u64>,
    /// Also draw the main race into this SVG file
    #[arg(long)]
    chart: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Trial {
    Idle,
    Latency,
    Matches,
    Many,
    Growth,
    Spectators,
    SlowDisk,
    Nodes,
}

struct Bench {
    rig: Rig,
    rounds: u8,
    warm_up: Duration,
    span: Duration,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let span =
        Duration::from_secs(arguments.seconds.unwrap_or(if arguments.quick { 4 } else { 8 }));
    let warm_up = Duration::from_secs(2);
    let rig = Rig::start(arguments.before.clone()).await?;
    let mut bench = Bench { rig, rounds: arguments.rounds, warm_up, span };
    let done = bench.run(arguments).await;
    bench.rig.stop().await;
    done
}

fn main_race(contenders: &[Contender]) -> Vec<(Contender, Plan)> {
    contenders.iter().map(|&contender| (contender, Plan::MAIN)).collect()
}

impl Bench {
    async fn run(&mut self, arguments: &Arguments) -> anyhow::Result<()> {
        let field = arguments.only.as_deref().unwrap_or(&FIELD);
        let before = arguments.before.as_ref().map(|_| Contender::Before);
        let lanes = self.race(&main_race(&[field, before.as_slice()].concat())).await?;
        race::print("100 two-seat matches, closed loop", &lanes);
        println!("\n| the first's rate beside | ratio |\n|---|--:|");
        for lane in &lanes[1..] {
            println!("| {} | {} |", lane.name, lanes[0].beside(lane, Figures::rate));
        }
        if let Some(file) = &arguments.chart {
            std::fs::write(file, chart::draw(&lanes[..field.len()]))?;
        }

        // On Postgres boardgame.io holds no matches in memory, and would take minutes to seat them.
        let in_memory: Vec<_> =
            field.iter().copied().filter(|&one| one != Contender::BoardgameIoPostgres).collect();
        let builds = [&[Contender::Lozenge], before.as_slice()].concat();
        let everything = !arguments.quick && arguments.only.is_none();
        let all = if everything { clap::ValueEnum::value_variants() } else { &[][..] };
        for trial in arguments.trials.as_deref().unwrap_or(all) {
            match trial {
                Trial::Idle => {
                    let pairs = [Contender::TwoNodesOnNats].into_iter().filter(|_| field == FIELD);
                    let field = Vec::from_iter(in_memory.iter().copied().chain(pairs));
                    // For two of a browser's pings.
                    self.idle(&field, 15_000, Duration::from_secs(10)).await?;
                }
                Trial::Matches => self.matches(&builds).await?,
                Trial::Latency => self.latency(lanes[0].rate()).await?,
                Trial::Many => self.many().await?,
                Trial::Growth => self.growth().await?,
                Trial::Spectators => self.spectators(&builds).await?,
                Trial::SlowDisk => {
                    self.rig.delay_flushes(2000).await?;
                    let durable =
                        [Contender::Lozenge, Contender::Relay, Contender::BoardgameIoPostgres];
                    race::print(
                        "With 2 ms added to each flush",
                        &self.race(&main_race(&durable)).await?,
                    );
                    self.rig.delay_flushes(0).await?;
                }
                Trial::Nodes => self.nodes().await?,
            }
        }
        if arguments.quick {
            self.idle(&in_memory, 2000, Duration::from_secs(2)).await?;
        }

        if field == FIELD {
            let ratio = |peer: &race::Lane| (100.0 * lanes[0].rate() / peer.rate()).round() / 100.0;
            println!(
                "\n{}",
                RATIOS.into_iter().zip(lanes[1..].iter().map(ratio)).collect::<serde_json::Value>()
            );
        }
        Ok(())
    }
}
