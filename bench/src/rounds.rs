//! What a Swiss round costs: beside hosting its matches, as the field grows, and to people elsewhere.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use lozenge_pairing::Entrant;
use lozenge_tests::{Server, User};
use rand::rngs::Xoshiro256PlusPlus as Luck;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::figures::{median, quantile};
use crate::live::time_people;
use crate::swiss::Swiss;

/// The requests in flight while matches are hosted.
const AT_ONCE: usize = 16;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The larger field; the smaller is a tenth of it
    #[arg(long, default_value_t = 1000)]
    players: usize,
    /// The rounds of each tournament
    #[arg(long, default_value_t = 7)]
    rounds: u32,
    /// How long people's moves are timed, for each row
    #[arg(long, default_value_t = 8)]
    seconds: u64,
}

pub async fn run(&Arguments { players, rounds, seconds }: &Arguments) -> anyhow::Result<()> {
    let server = Server::setup().private_postgres().start().await;
    let (organiser, field) = Swiss::people(&server, players).await;
    let ms = |time: Duration| time.as_secs_f64() * 1e3;

    println!(
        "| players | hosting and joining, ms | a round, ms | ratio | slowest round, ms | ratio |"
    );
    println!("|--:|--:|--:|--:|--:|--:|");
    for field in [&field[..players / 10], &field] {
        let swiss = Swiss::set_up(&organiser, field, rounds).await;
        let (mut hostings, mut starts) = (Vec::new(), Vec::new());
        for round in 1..=rounds {
            hostings.push(host_all(field).await);
            let began = Instant::now();
            let shown = swiss.begin(round).await?;
            starts.push(began.elapsed());
            swiss.play(&shown, |_| rand::random()).await;
        }
        let slowest = starts.iter().copied().max().unwrap_or_default();
        let [hosting, usual, slowest] = [median(hostings), median(starts), slowest].map(ms);
        let (size, ratio, worst) = (field.len(), usual / hosting, slowest / hosting);
        println!("| {size} | {hosting:.0} | {usual:.0} | {ratio:.2} | {slowest:.0} | {worst:.2} |");
    }

    println!("\n| players | the pairing alone, ms | for each player, µs |\n|--:|--:|--:|");
    for size in [players / 10, players, players * 10] {
        let time = ms(pair_alone(size, rounds)?);
        println!("| {size} | {time:.1} | {:.0} |", time * 1e3 / size as f64);
    }

    println!(
        "\n| meanwhile, without a pause | moves | p50, ms | p99, ms | slowest, ms |\n|---|--:|--:|--:|--:|"
    );
    let span = Duration::from_secs(seconds);
    let mut waiting = Vec::new();
    for _ in 0..5 * seconds {
        waiting.push(Swiss::set_up(&organiser, &field, 1).await);
    }
    beside("nothing", &server, span, async || {
        tokio::time::sleep(Duration::from_millis(100)).await;
        Ok(())
    })
    .await?;
    beside("matches are hosted and joined", &server, span, async || {
        host_all(&field).await;
        Ok(())
    })
    .await?;
    beside("rounds are paired and started", &server, span, async || {
        let next = waiting.pop().ok_or_else(|| anyhow::anyhow!("the tournaments have run out"))?;
        next.begin(1).await.map(drop)
    })
    .await
}

async fn host_all(field: &[User]) -> Duration {
    let began = Instant::now();
    let one = async |pair: &[User]| {
        let lobby = pair[0].post("/matches", json!({ "game": "combat" })).await.expect(201);
        let join = format!("/matches/{}/join", lobby["id"].as_str().unwrap_or_default());
        pair[1].post(&join, Value::Null).await.ok();
    };
    stream::iter(field.chunks_exact(2)).for_each_concurrent(AT_ONCE, one).await;
    began.elapsed()
}

/// Prints the times of people's moves while `work` is done again and again.
async fn beside(
    what: &str,
    server: &Server,
    span: Duration,
    mut work: impl AsyncFnMut() -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let is_timing = Cell::new(true);
    let timing = async { (time_people(server, span).await, is_timing.set(false)).0 };
    let load = async {
        while is_timing.get() {
            work().await?;
        }
        Ok(())
    };
    let (mut times, ()) = tokio::try_join!(timing, load)?;
    times.sort_unstable();
    let [p50, p99, slowest] = [0.5, 0.99, 1.0].map(|it| quantile(&times, it).as_secs_f64() * 1e3);
    println!("| {what} | {} | {p50:.1} | {p99:.1} | {slowest:.0} |", times.len());
    Ok(())
}

/// The median time to pair a round, with no server.
fn pair_alone(size: usize, rounds: u32) -> anyhow::Result<Duration> {
    let (mut all, mut luck) = (vec![Entrant::default(); size], Luck::seed_from_u64(1));
    let mut times = Vec::new();
    for _ in 0..rounds {
        let mut order = Vec::from_iter(0..size);
        order.sort_by_key(|&player| std::cmp::Reverse(all[player].score));
        let mut places = vec![0; size];
        order.iter().enumerate().for_each(|(place, &player)| places[player] = place);
        let field = Vec::from_iter(order.iter().map(|&player| Entrant {
            met: all[player].met.iter().map(|&other| places[other]).collect(),
            ..all[player].clone()
        }));
        let began = Instant::now();
        let round =
            lozenge_pairing::swiss(&field, true).ok_or_else(|| anyhow::anyhow!("no pairing"))?;
        times.push(began.elapsed());
        for table in round.tables {
            let winner = luck.random_range(..2_usize);
            for seat in 0..2 {
                let own = &mut all[order[table[seat]]];
                own.score += 100 * u16::from(seat == winner);
                own.met.push(order[table[1 - seat]]);
                own.seats.push(seat as u8);
            }
        }
    }
    Ok(median(times))
}
