//! Whether a long match costs more to come to than a usual one, when no node has it in memory.

use std::time::{Duration, Instant};

use anyhow::ensure;
use lozenge_tests::{Party, Server, User, eventually};
use serde_json::json;

use crate::figures::median;

const PAGE: usize = 20;

/// Makes `COUNT` copies of the match `SOURCE`, whose ids begin with `PREFIX`.
const COPY: &str = "
    CREATE TEMPORARY TABLE copies AS
    SELECT ('PREFIX' || lpad(n::text, 30, '0'))::uuid AS id, upper('PREFIX') || lpad(n::text, 6, '0') AS code
    FROM generate_series(1, COUNT) AS n;
    INSERT INTO match_log (match_id, at, seq, seat, move, other)
    SELECT id, at, seq, seat, move, other FROM copies, match_log WHERE match_id = 'SOURCE' ORDER BY id, seq;
    INSERT INTO match_states (match_id, is_final, seq, format, state, moves)
    SELECT id, is_final, seq, format, state, moves FROM copies, match_states WHERE match_id = 'SOURCE';
    INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, seq,
                         status, players, public_at, started_at, ended_at)
    SELECT copies.*, game, rules, seats, options, settings, secret, created_at, seq,
           status, players, public_at, started_at, ended_at
    FROM copies, matches WHERE matches.id = 'SOURCE'";

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The moves of a usual match
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(40..=500))]
    usual: u16,
    /// The moves of a long match
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u16).range(600..=5500))]
    moves: u16,
    /// How often each thing is timed
    #[arg(long, default_value_t = 31, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
}

#[derive(Clone, Copy)]
enum Way {
    Load,
    Join,
    Watch,
}

pub async fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let &Arguments { usual, moves, rounds } = arguments;
    let rounds = usize::from(rounds);
    let server = Server::setup().private_postgres().start().await;
    let usual_player = stock(&server, usual, 3 * rounds, ["a1", "f1"]).await?;
    let long_player = stock(&server, moves, 6 * rounds, ["a2", "f2"]).await?;
    let last_with_state = id("a2", 3 * rounds);
    let forget = format!("match_id > '{last_with_state}' AND match_id < '{}'", id("a3", 0));
    server.sql(&format!("DELETE FROM match_states WHERE {forget}")).await;
    server.sql("VACUUM ANALYZE").await;

    println!("| | {usual} moves, ms | {moves} moves, ms | ratio | with no stored state, ms |");
    println!("|---|--:|--:|--:|--:|");
    let ways = [("loading", Way::Load), ("joining", Way::Join), ("watching", Way::Watch)];
    for (index, (name, way)) in ways.into_iter().enumerate() {
        let mut times = [const { Vec::new() }; 3];
        for copy in (1..=rounds).map(|round| index * rounds + round) {
            times[0].push(come(&usual_player, way, &id("a1", copy), usual).await?);
            times[1].push(come(&long_player, way, &id("a2", copy), moves).await?);
        }
        // These come apart, since the states that they leave are written behind them.
        for copy in (1..=rounds).map(|round| (3 + index) * rounds + round) {
            times[2].push(come(&long_player, way, &id("a2", copy), moves).await?);
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        print_row(name, times);
    }

    let (anyone, mut times) = (server.anyone(), [const { Vec::new() }; 3]);
    for _ in 0..rounds {
        times[0].push(list(&anyone, "f1").await?);
        times[1].push(list(&anyone, "f2").await?);
    }
    server.sql("DELETE FROM match_states").await;
    times[2].push(list(&anyone, "f2").await?);
    print_row(&format!("a page of {PAGE} ended matches"), times);
    Ok(())
}

fn print_row(name: &str, times: [Vec<Duration>; 3]) {
    let [usual, long, bare] = times.map(|times| median(times).as_secs_f64() * 1e3);
    println!("| {name} | {usual:.2} | {long:.2} | {:.2} | {bare:.2} |", long / usual);
}

fn id(prefix: &str, number: usize) -> String {
    format!("{prefix}000000-0000-0000-0000-{number:012}")
}

/// Stores `count` copies of a running match and a page of ended ones, and returns one of their players.
async fn stock(
    server: &Server,
    moves: u16,
    count: usize,
    prefixes: [&str; 2],
) -> anyhow::Result<User> {
    // On the diamond board the first legal moves put seats out, and the match ends too soon.
    let options = json!({ "board": "classic", "max_turns": 1000 });
    let request = json!({ "game": "combat", "seats": 6, "options": options });
    let party = Party::start(server, 6, request).await;
    party.write_moves(server, moves.into()).await;
    ensure!(party.show().await["ply"] == moves);
    let mut db = server.database().await;
    let mut copy = async |prefix: &str, count: usize, awaited: Option<bool>| {
        if let Some(is_final) = awaited {
            let find = "SELECT FROM match_states WHERE match_id = $1::uuid AND is_final = $2";
            let stored = async || {
                sqlx::query(find)
                    .bind(&party.id)
                    .bind(is_final)
                    .fetch_optional(&mut db)
                    .await
                    .ok()?
            };
            eventually("the match's state to be stored", stored).await;
        }
        let copying = COPY.replace("SOURCE", &party.id).replace("PREFIX", prefix);
        server.sql(&copying.replace("COUNT", &count.to_string())).await;
    };
    copy(prefixes[0], count, (moves > 500).then_some(false)).await;
    for loser in 1..6 {
        party.resign(loser).await;
    }
    copy(prefixes[1], PAGE, Some(true)).await;
    Ok(party.players[0].clone())
}

/// How long it takes until `player` has the table, asking for it as our clients do.
async fn come(player: &User, way: Way, id: &str, moves: u16) -> anyhow::Result<Duration> {
    let mut wire = player.socket().await;
    let mut ask = async |kind| {
        wire.ok(json!({ "type": kind, "match": id, "since": 0, "brief": true })).await["match"]
            .take()
    };
    let began = Instant::now();
    let shown = match way {
        Way::Load => player.get(&format!("/matches/{id}")).await.ok(),
        Way::Join => ask("join").await,
        Way::Watch => ask("watch").await,
    };
    let time = began.elapsed();
    ensure!(shown["ply"] == moves, "another position was shown");
    Ok(time)
}

async fn list(reader: &User, prefix: &str) -> anyhow::Result<Duration> {
    let cursor = id(prefix, PAGE + 1).replace('-', "");
    let began = Instant::now();
    let reply = reader.get(&format!("/matches?limit={PAGE}&cursor={cursor}")).await;
    let (time, page) = (began.elapsed(), reply.ok());
    ensure!(
        (0..PAGE).all(|index| page["matches"][index]["id"] == id(prefix, PAGE - index)),
        "another page was shown"
    );
    Ok(time)
}
