//! Whether readers make players wait: moves timed alone, and beside those who read long matches.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use futures_util::future::join_all;
use lozenge_tests::{Party, Server, User};
use serde_json::json;
use tokio::time::sleep;

use crate::figures::{median, resident_kib};

const PLIES: u64 = 5500;
const SPAN: Duration = Duration::from_secs(6);

/// Makes 100 copies of the match `ID`, newer than any other.
const COPY: &str = "
    CREATE TEMPORARY TABLE copies AS
    SELECT ('ff' || lpad(n::text, 30, '0'))::uuid AS id, 'Z' || lpad(n::text, 7, '0') AS code
    FROM generate_series(1, 100) AS n;
    INSERT INTO match_log SELECT id, at, seq, seat, move, other FROM copies, match_log WHERE match_id = 'ID';
    INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, seq,
                         status, players, public_at, started_at)
    SELECT copies.*, game, rules, seats, options, settings, secret, created_at, seq,
           status, players, public_at, started_at
    FROM copies, matches WHERE matches.id = 'ID';
    ANALYZE";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// Another build of the server to measure, such as a release's
    #[arg(long)]
    server: Option<PathBuf>,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let setup = arguments.server.as_deref().map_or_else(Server::setup, Server::setup_for);
    let server = setup.private_postgres().start().await;
    // On the diamond board the first legal moves put seats out, and the match ends too soon.
    let options = json!({ "board": "classic", "max_turns": 1000 });
    let request = json!({ "game": "combat", "seats": 6, "options": options });
    let long = Party::start(&server, 6, request.clone()).await;
    let other = Party::start(&server, 6, request).await;
    for _ in 0..PLIES {
        time_move(&long).await?;
    }
    server.sql(&COPY.replace("ID", &long.id)).await;

    println!("| readers | a move in | median, ms | ratio to none | answers | most memory, MiB |");
    println!("|---|---|--:|--:|--:|--:|");
    let mut alone = None;
    for (what, count, path, party, whose) in [
        ("none", 0, String::new(), &other, "a match"),
        (
            "200 ask for a long log's tail",
            200,
            long.path(&format!("/log?since={PLIES}")),
            &long,
            "that match",
        ),
        ("20 ask for its first position", 20, long.path("/positions/0"), &other, "another"),
        ("8 list 100 long matches", 8, "/matches?limit=100".to_owned(), &other, "another"),
    ] {
        let (anyone, end) = (server.anyone(), Instant::now() + SPAN);
        let readers = join_all((0..count).map(|_| read_until(&anyone, &path, end)));
        let (answers, timed) = tokio::join!(readers, time_moves(&server, party, end));
        let ((time, kib), answers) = (timed?, answers.iter().sum::<usize>());
        let (ms, ratio) =
            (time.as_secs_f64() * 1e3, time.div_duration_f64(*alone.get_or_insert(time)));
        println!("| {what} | {whose} | {ms:.1} | {ratio:.1} | {answers} | {} |", kib / 1024);
    }
    Ok(())
}

/// Asks again as soon as it is answered, and counts the answers other than "try again".
async fn read_until(reader: &User, path: &str, end: Instant) -> usize {
    let mut answers = 0;
    while Instant::now() < end {
        answers += usize::from(reader.get(path).await.status != 503);
    }
    answers
}

/// The median time of a move every 50 ms, and the most memory that the server had meanwhile.
async fn time_moves(
    server: &Server,
    party: &Party,
    end: Instant,
) -> anyhow::Result<(Duration, u64)> {
    let (mut times, mut kib) = (Vec::new(), 0);
    while Instant::now() < end {
        sleep(Duration::from_millis(50)).await;
        times.push(time_move(party).await?);
        kib = kib.max(resident_kib(server.pid())?);
    }
    Ok((median(times), kib))
}

/// Makes a move, and returns how long it took to be stored, with any tries that were turned away.
async fn time_move(party: &Party) -> anyhow::Result<Duration> {
    let show = async |player: &User| loop {
        let reply = player.get(&party.path("")).await;
        if reply.status != 503 {
            break reply.json();
        }
    };
    let seat = show(&party.players[0]).await["to_move"].as_u64().context("the match has ended")?;
    let mover = &party.players[seat as usize];
    let (shown, began) = (show(mover).await, Instant::now());
    loop {
        let reply = party.send(mover, &shown).await;
        if reply.status != 503 {
            ensure!(reply.status == 200, "a move was refused: {}", reply.text);
            return Ok(began.elapsed());
        }
    }
}
