//! The memory test: matches, players and sockets come and go on one node.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::{Server, User, Wire};

const PAIRS: usize = 24;
/// After so many matches a pair leaves, and two new guests come.
const VISIT: usize = 20;
/// The matches that are played first, to fill the pool and page the program in.
const WARM_UP: usize = 1000;

/// A node's resident memory, in KiB.
#[derive(Debug)]
pub struct Footprint {
    matches: usize,
    took: Duration,
    at_start: u64,
    warm: u64,
    /// After each fifth of the matches.
    on_the_way: Vec<u64>,
    at_end: u64,
}

impl fmt::Display for Footprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mib = |kib: &u64| format!("{:.1} MiB", *kib as f64 / 1024.0);
        let on_the_way: Vec<_> = self.on_the_way.iter().map(mib).collect();
        writeln!(f, "at the start: {}", mib(&self.at_start))?;
        writeln!(f, "idle after {WARM_UP} matches: {}", mib(&self.warm))?;
        writeln!(f, "busy, after each fifth of the run: {}", on_the_way.join(", "))?;
        let (matches, seconds) = (self.matches, self.took.as_secs());
        write!(f, "idle after {matches} more, in {seconds} s: {}", mib(&self.at_end))
    }
}

/// Puts `matches` through a node of this build, and measures its memory before and after.
pub async fn churn(program: &Path, matches: usize) -> Footprint {
    // The rates are counted, since their tables must shrink too, but one address brings all the load.
    let mut setup = Server::setup_for(program).with("LOZENGE_RATE_LIMITS", "on");
    for rate in ["LOZENGE_ADDRESS_RATE", "LOZENGE_GUEST_RATE"] {
        setup = setup.with(rate, 10_000_000);
    }
    let server = setup.with("RUST_LOG", "error").start().await;
    let at_start = resident_kib(&server);
    play(&server, WARM_UP).await;
    let warm = when_idle(&server).await;

    let (began, mut on_the_way) = (Instant::now(), Vec::new());
    for _ in 0..5 {
        play(&server, matches.div_ceil(5)).await;
        on_the_way.push(resident_kib(&server));
    }
    let took = began.elapsed();
    Footprint { matches, took, at_start, warm, on_the_way, at_end: when_idle(&server).await }
}

/// A server's resident memory.
pub fn resident_kib(server: &Server) -> u64 {
    let ps = Command::new("ps").args(["-o", "rss=", "-p", &server.pid().to_string()]).output();
    String::from_utf8_lossy(&ps.unwrap().stdout).trim().parse().unwrap()
}

async fn when_idle(server: &Server) -> u64 {
    server.metric("lozenge_sockets 0").await;
    server.metric("lozenge_matches_in_memory 0").await;
    // An allocator hands pages back after a delay.
    tokio::time::sleep(Duration::from_secs(12)).await;
    resident_kib(server)
}

async fn play(server: &Server, matches: usize) {
    let (begun, anyone) = (AtomicUsize::new(0), server.anyone());
    let numbers = || std::iter::repeat_with(|| begun.fetch_add(1, Ordering::Relaxed));
    let pair = async || {
        while begun.load(Ordering::Relaxed) < matches {
            let mut pair = [arrive(&anyone).await, arrive(&anyone).await];
            for number in numbers().take(VISIT).take_while(|&number| number < matches) {
                play_one(&mut pair, number).await;
            }
        }
    };
    join_all((0..PAIRS).map(|_| pair())).await;
}

async fn arrive(anyone: &User) -> Wire {
    let session = anyone.post("/guests", json!({ "name": "Guest" })).await.expect(201);
    anyone.with_session(&session).socket().await
}

/// In turn: a lobby that is left, a patience that is given up, and a duel under a clock.
async fn play_one([host, guest]: &mut [Wire; 2], number: usize) {
    let clock = json!({ "type": "live", "base_secs": 180, "increment_secs": 2 });
    let mut request = match number % 3 {
        0 => json!({ "game": "fantan" }),
        1 => json!({ "game": "tomb" }),
        _ => json!({ "game": "combat", "seats": 2, "seating": "in_order", "clock": clock }),
    };
    request["type"] = "create".into();
    let mut shown = host.ok(request).await["match"].take();
    let id = shown["id"].clone();
    let command = |kind: &str| json!({ "type": kind, "match": id });
    let mut mover = &mut *host;
    if number % 3 == 2 {
        shown = guest.ok(command("join")).await["match"].take();
        if shown["to_move"] == shown["seat"] {
            mover = guest;
        } else {
            shown = mover.ok(command("watch")).await["match"].take();
        }
    }
    if let Some(mv) = shown["legal"].as_array().unwrap().iter().find(|mv| *mv != "stop") {
        mover.ok(json!({ "type": "move", "match": id, "ply": 0, "move": mv })).await;
    }
    host.ok(command(if number.is_multiple_of(3) { "leave" } else { "resign" })).await;
}
