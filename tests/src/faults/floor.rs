//! The load: tables at which one match follows another, in every game and manner.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use lozenge_protocol::{MatchId, Status};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::client::Client;
use super::{Gala, Plan, Witness, galas};
use crate::{PATIENCE, Server, User};

/// The matches that are in play whenever a fault begins.
pub const IN_PLAY: usize = 200;
/// A fault waits for this many, since some have ended unknown to their clients.
const BUSY: usize = IN_PLAY + 50;
/// Enough for that while the rest are between matches.
const TABLES: usize = 324;
/// The moves by which every table is in play.
pub(super) const WARM_UP: usize = 2 * TABLES;
/// Those who share the tables with no clock. Few enough that each plays many rated matches at once,
/// whose results race.
const PLAYERS: usize = 40;

/// What is played at a table.
#[derive(Clone, Debug)]
struct Style {
    request: Value,
    people: usize,
    manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Wakeful,
    /// They soon stop moving, so that clocks run out in and around outages.
    Dozing,
    /// They soon resign.
    Hasty,
}

/// What was seen at one table, or in one series of tournaments.
type Seen = (Vec<Witness>, Vec<Gala>);

fn clock(base_secs: u32, increment_secs: u32) -> Value {
    json!({ "type": "live", "base_secs": base_secs, "increment_secs": increment_secs })
}

fn styles() -> Vec<Style> {
    let short = json!({ "max_turns": 10 });
    let wakeful = [
        (2, json!({ "game": "combat", "seats": 2 })),
        (2, json!({ "game": "combat", "seats": 2, "rated": true, "options": short })),
        (3, json!({ "game": "combat", "seats": 3, "rated": true, "clock": clock(30, 2) })),
        (3, json!({ "game": "fantan", "seats": 3, "rated": true })),
        (2, json!({ "game": "fantan", "seats": 3, "bots": ["easy"], "clock": clock(30, 2) })),
        (2, json!({ "game": "baseball", "seats": 2, "rated": true, "clock": clock(30, 2) })),
        (1, json!({ "game": "baseball", "seats": 2, "bots": ["easy"] })),
        (1, json!({ "game": "baseball", "seats": 1 })),
        (1, json!({ "game": "cornerstones" })),
        (1, json!({ "game": "cornerstones", "clock": clock(30, 2) })),
        (1, json!({ "game": "tomb" })),
    ];
    let dozing = json!({ "game": "combat", "seats": 2, "rated": true, "clock": clock(6, 0) });
    let wakeful =
        wakeful.map(|(people, request)| Style { request, people, manner: Manner::Wakeful });
    wakeful
        .into_iter()
        .chain([Style { request: dozing, people: 2, manner: Manner::Dozing }])
        .collect()
}

/// Each player, on each node.
pub(super) type Players = Arc<[Vec<User>]>;

pub(super) async fn guests(nodes: &[Server], count: usize) -> Players {
    let mut players = Vec::new();
    for number in 0..count {
        let guest = nodes[0].guest(&format!("Player {number}")).await;
        players.push(nodes.iter().map(|node| guest.on(node)).collect());
    }
    players.into()
}

/// What all the tables share.
#[derive(Debug)]
pub(super) struct Floor {
    pub think: Duration,
    /// One is held for each request in flight.
    pub turns: Semaphore,
    acknowledged: AtomicUsize,
    /// The matches that are being played, as far as any client has heard.
    playing: Mutex<HashSet<MatchId>>,
    /// From now on each player resigns when their turn comes.
    pub closing: CancellationToken,
    /// From now on nobody waits any longer for a match to end.
    pub closed: CancellationToken,
}

impl Floor {
    pub async fn open(
        nodes: &[Server],
        plan: &Plan,
        rng: &mut StdRng,
    ) -> (Arc<Self>, JoinHandle<Vec<Seen>>) {
        let floor = Arc::new(Self {
            think: plan.think,
            turns: Semaphore::new(plan.at_once),
            acknowledged: AtomicUsize::new(0),
            playing: Mutex::default(),
            closing: CancellationToken::new(),
            closed: CancellationToken::new(),
        });
        let (regulars, mut tables) = (guests(nodes, PLAYERS).await, Vec::new());
        for style in styles().into_iter().cycle().take(TABLES) {
            // A player who begins a live match gives up their seats in other live lobbies.
            let is_live = style.request.get("clock").is_some();
            let players =
                if is_live { guests(nodes, style.people).await } else { regulars.clone() };
            tables.push(floor.clone().table(style, players, StdRng::from_rng(rng)));
        }
        let mut fields = Vec::new();
        for (number, request) in galas::requests().into_iter().enumerate() {
            fields.push((request, galas::field(nodes, number).await));
        }
        let mut tables = JoinSet::from_iter(tables);
        for (request, field) in fields {
            tables.spawn(galas::hold(floor.clone(), request, field, StdRng::from_rng(rng)));
        }
        (floor, tokio::spawn(tables.join_all()))
    }

    pub fn count_move(&self) {
        self.acknowledged.fetch_add(1, Ordering::Relaxed);
    }

    pub fn acknowledged(&self) -> usize {
        self.acknowledged.load(Ordering::Relaxed)
    }

    pub fn note_status(&self, id: MatchId, status: Status) {
        let mut playing = self.playing.lock().unwrap();
        if status == Status::Playing {
            playing.insert(id);
        } else {
            playing.remove(&id);
        }
    }

    /// Waits until enough matches are in play for a fault, or until it is plain that they never will be.
    pub async fn busy(&self) {
        let began = Instant::now();
        while self.playing.lock().unwrap().len() < BUSY && began.elapsed() < PATIENCE {
            sleep(Duration::from_millis(20)).await;
        }
    }

    /// Waits until so many moves are acknowledged. Returns false if they stop coming.
    pub async fn reach(&self, moves: usize) -> bool {
        let mut last = (self.acknowledged(), Instant::now());
        while last.0 < moves && last.1.elapsed() < PATIENCE {
            sleep(Duration::from_millis(50)).await;
            if self.acknowledged() > last.0 {
                last = (self.acknowledged(), Instant::now());
            }
        }
        last.0 >= moves
    }

    /// Brings every match and tournament to an end, and returns what each client was told.
    pub async fn close(&self, mut tables: JoinHandle<Vec<Seen>>) -> Seen {
        self.closing.cancel();
        let in_time = tokio::time::timeout(PATIENCE, &mut tables).await;
        self.closed.cancel();
        let seen = if let Ok(seen) = in_time { seen } else { tables.await };
        let (witnesses, galas): (Vec<_>, Vec<_>) = seen.unwrap().into_iter().unzip();
        (witnesses.concat(), galas.concat())
    }

    async fn table(self: Arc<Self>, style: Style, players: Players, mut rng: StdRng) -> Seen {
        let mut witnesses = Vec::new();
        while !self.closing.is_cancelled() {
            let first = rng.random_range(..players.len());
            let host = players[first].choose(&mut rng).unwrap();
            let Some(id) = self.create(host, &style.request).await else {
                sleep(Duration::from_millis(rng.random_range(100..1000))).await;
                continue;
            };
            let people = players.iter().cycle().skip(first).take(style.people);
            let clients: Vec<_> = people
                .map(|player| {
                    Client::new(&self, style.manner, player, id, StdRng::from_rng(&mut rng))
                })
                .collect();
            witnesses.extend(join_all(clients.into_iter().map(Client::attend)).await);
        }
        (witnesses, Vec::new())
    }

    /// If the answer is lost, a match that nobody attends may be left behind.
    async fn create(&self, host: &User, request: &Value) -> Option<MatchId> {
        let _turn = self.turns.acquire().await;
        let request = host.request(Method::POST, "/api/v1/matches").json(request);
        let answer = request.timeout(Duration::from_secs(5)).send().await.ok()?;
        let status = answer.status();
        let shown: Value = answer.json().await.ok()?;
        assert!(!status.is_client_error(), "a match was refused: {shown}");
        shown["id"].as_str()?.parse().ok()
    }
}
