//! Whether bots make people wait: people's moves timed with and without a crowd of bot matches.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lozenge_tests::{Party, Server};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::figures::quantile;
use crate::live::{Seat, time_people};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The bot matches: six-seat Combat and eight-seat Fantan, all seats but one `hard` bots
    #[arg(long, default_value_t = 200)]
    matches: usize,
    /// How often to measure without the bots and then with them
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// How long each measurement takes
    #[arg(long, default_value_t = 10)]
    seconds: u64,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let server = Server::setup().private_postgres().with("LOZENGE_BOT_PACE_MS", 700).start().await;
    let span = Duration::from_secs(arguments.seconds);
    let (mut alone, mut crowded, mut paces) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..arguments.rounds {
        alone.extend(time_people(&server, span).await?);

        let mut crowd = Vec::new();
        for request in [
            json!({ "game": "combat", "seats": 6, "bots": vec!["hard"; 5] }),
            json!({ "game": "fantan", "seats": 8, "bots": vec!["hard"; 7], "options": { "target": 1000 } }),
        ]
        .iter()
        .cycle()
        .take(arguments.matches)
        {
            crowd.push(Party::start(&server, 1, request.clone()).await);
        }
        let bots = join_all(crowd.iter().map(|party| keep_bots_busy(&server, party, span)));
        let (times, bots) = tokio::join!(time_people(&server, span), bots);
        crowded.extend(times?);
        for (party, paced) in crowd.iter().zip(bots) {
            paces.extend(paced?);
            party.players[0].post(&party.path("/resign"), Value::Null).await.ok();
        }
    }

    println!("| time | count | p50, ms | p99, ms |\n|---|---|---|---|");
    let with_bots = format!("a person's move, beside {} bot matches", arguments.matches);
    for (what, mut times) in
        [("a person's move, alone", alone), (&with_bots, crowded), ("a bot's turn there", paces)]
    {
        times.sort_unstable();
        let [p50, p99] = [0.5, 0.99].map(|share| quantile(&times, share).as_secs_f64() * 1000.0);
        println!("| {what} | {} | {p50:.2} | {p99:.2} |", times.len());
    }
    Ok(())
}

/// Answers at once for the one person, and returns how long each bot's turn took.
async fn keep_bots_busy(
    server: &Server,
    party: &Party,
    span: Duration,
) -> anyhow::Result<Vec<Duration>> {
    let mut seat = Seat::take(server, &party.players[0], party).await?;
    let mut paces = Vec::new();
    let playing = async {
        let mut last: Option<Instant> = None;
        loop {
            let bots_turn = seat.state.legal.is_empty();
            if !bots_turn {
                seat.play().await?;
            }
            seat.hear_move().await?;
            paces.extend(
                last.replace(Instant::now()).filter(|_| bots_turn).map(|last| last.elapsed()),
            );
        }
    };
    // The crowd outlasts the people's measurement, whose tables take a moment to set.
    let ended: Result<anyhow::Result<()>, _> =
        timeout(span + Duration::from_secs(2), playing).await;
    ended.unwrap_or(Ok(())).map(|()| paces)
}
