//! Our Swiss pairings beside those that py4swiss makes by FIDE's Dutch system, from our own report.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;
use lozenge_protocol::Tournament;
use lozenge_tests::Server;
use rand::rngs::Xoshiro256PlusPlus as Luck;
use rand::{RngExt, SeedableRng};

use crate::swiss::Swiss;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The program `py4swiss`
    engine: PathBuf,
    /// The tournaments for each row
    #[arg(long, default_value_t = 10)]
    tournaments: u32,
}

/// Two players by their seeds, the first seat first. Against 0 is a bye.
type Table = (u32, u32);

/// The faults of some rounds, the gravest first.
#[derive(Clone, Copy, Debug, Default)]
struct Faults {
    /// Second meetings and second byes.
    repeats: u32,
    /// Players who get one seat a third time running, or three times more than the other.
    third_seats: u32,
    /// The squares of the gaps in points at each table.
    gaps: f64,
    /// Players who get the seat that they have had more often.
    wrong_seats: u32,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (server, mut luck) = (Server::start().await, Luck::seed_from_u64(1));
    let (organiser, all) = Swiss::people(&server, 100).await;
    println!(
        "| players | rounds | same tables, round 1 | later | repeats | third seats | gaps² | wrong seats | only we pair |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (size, rounds) in [(8, 7), (15, 5), (30, 6), (100, 7)] {
        let ([mut ours, mut theirs], mut alone) = ([Faults::default(); 2], 0);
        let (mut same, mut tables) = ([0; 2], [0; 2]);
        for _ in 0..arguments.tournaments {
            let swiss = Swiss::set_up(&organiser, &all[..size], rounds).await;
            for round in 1..=rounds {
                let shown = swiss.begin(round).await?;
                let past = Past::of(&shown);
                let own = past.tables(&shown, |it| it == round);
                match ask(&arguments.engine, &swiss.report().await)? {
                    None => alone += 1,
                    Some(dutch) => {
                        past.add_faults(&own, &mut ours);
                        past.add_faults(&dutch, &mut theirs);
                        let later = usize::from(round > 1);
                        same[later] += own
                            .iter()
                            .filter(|&&(a, b)| dutch.contains(&(a, b)) || dutch.contains(&(b, a)))
                            .count();
                        tables[later] += own.len();
                    }
                }
                // The better seed wins two times in three.
                let seed = |id| past.seeds[&id];
                swiss
                    .play(&shown, |it| {
                        (seed(it.players[0]) < seed(it.players[1])) == luck.random_ratio(1, 3)
                    })
                    .await;
            }
        }
        let [first, later] = [0, 1].map(|it| 100 * same[it] / tables[it]);
        println!(
            "| {size} | {rounds} | {first}% | {later}% | {} : {} | {} : {} | {} : {} | {} : {} | {alone} |",
            ours.repeats,
            theirs.repeats,
            ours.third_seats,
            theirs.third_seats,
            ours.gaps,
            theirs.gaps,
            ours.wrong_seats,
            theirs.wrong_seats,
        );
    }
    Ok(())
}

/// The engine's next round, or none if its rules allow none. It reads the report strictly.
fn ask(engine: &Path, report: &str) -> anyhow::Result<Option<BTreeSet<Table>>> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in.trf"), folder.path().join("out.txt"));
    std::fs::write(&input, report)?;
    let ran = Command::new(engine)
        .args(["--strict", "--trf"])
        .arg(input)
        .arg("--pairings")
        .arg(&output)
        .output()?;
    let complaint = String::from_utf8_lossy(&ran.stderr);
    if complaint.contains("PairingError") {
        return Ok(None);
    }
    ensure!(ran.status.success(), "the engine failed on\n{report}\n{complaint}");
    let text = std::fs::read_to_string(output)?;
    let numbers: Vec<u32> =
        text.split_whitespace().skip(1).map(str::parse).collect::<Result<_, _>>()?;
    Ok(Some(numbers.chunks_exact(2).map(|two| (two[0], two[1])).collect()))
}

/// A tournament before its latest round.
struct Past {
    seeds: HashMap<lozenge_protocol::PlayerId, u32>,
    points: HashMap<u32, f64>,
    tables: Vec<Table>,
}

impl Past {
    fn of(shown: &Tournament) -> Self {
        let seeds = shown.standings.iter().map(|row| (row.player.id, row.seed)).collect();
        let mut past = Self { seeds, points: HashMap::new(), tables: Vec::new() };
        past.tables = past.tables(shown, |round| round < shown.info.round);
        for pairing in shown.pairings.iter().filter(|it| it.round < shown.info.round) {
            for (player, points) in pairing.players.iter().zip(pairing.points.iter().flatten()) {
                *past.points.entry(past.seeds[player]).or_default() += points;
            }
        }
        past
    }

    fn tables(&self, shown: &Tournament, rounds: impl Fn(u32) -> bool) -> Vec<Table> {
        let pairings = shown.pairings.iter().filter(|it| rounds(it.round)).map(|it| &it.players);
        pairings
            .map(|two| (self.seeds[&two[0]], two.get(1).map_or(0, |it| self.seeds[it])))
            .collect()
    }

    fn add_faults<'a>(&self, round: impl IntoIterator<Item = &'a Table>, faults: &mut Faults) {
        for &(a, b) in round {
            faults.repeats +=
                u32::from(self.tables.contains(&(a, b)) || self.tables.contains(&(b, a)));
            if b == 0 {
                continue;
            }
            let points = |player| self.points.get(&player).copied().unwrap_or_default();
            faults.gaps += (points(a) - points(b)).powi(2);
            for (player, is_first) in [(a, true), (b, false)] {
                let games =
                    self.tables.iter().filter(|it| it.1 > 0 && (it.0 == player || it.1 == player));
                let again = Vec::from_iter(
                    games.map(|it| if (it.0 == player) == is_first { 1 } else { -1 }),
                );
                let lead: i32 = again.iter().sum();
                faults.third_seats += u32::from(lead >= 2 || again.ends_with(&[1, 1]));
                faults.wrong_seats += u32::from(lead > 0);
            }
        }
    }
}
