//! A tournament's final before a crowd, beside one that nobody watches.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use lozenge_tests::Server;
use serde_json::{Value, json};
use tokio::sync::{oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::Bench;
use super::dialects::Lozenge;
use super::race::millis;
use super::rig::Contender;
use super::table::{Table, text};
use crate::figures::{cpu_time, median, quantile};

const SPECTATORS: u32 = 5000;
/// Moves come at random, this far apart on average, so many come while the last is still going round.
const PACE: Duration = Duration::from_millis(50);
/// The moves that one final makes before the other has its turn.
const STINT: u32 = 50;

impl Bench {
    pub async fn spectators(&mut self, builds: &[Contender]) -> anyhow::Result<()> {
        println!("\n## A final before {SPECTATORS} spectators\n");
        println!(
            "| | unwatched: p50, ms | p99 | watched: p50 | p99 | ratio of p99 | until all have heard, ms | server CPU for each, µs |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|--:|");
        for &build in builds {
            let running = self.rig.run(build).await?;
            let server = &running.nodes[0];
            let mut finals =
                [open_final(server, "Olga").await?, open_final(server, "Oscar").await?];
            let mut crowd = Crowd::gather(server.host(), finals[1].dialect.id.clone()).await?;
            let (mut times, mut rounds) = ([Vec::new(), Vec::new()], Vec::new());
            let mut cpu = Duration::ZERO;
            for _ in 0..4 * self.rounds {
                play(&mut finals[0], &mut times[0]).await?;
                play(&mut finals[1], &mut times[1]).await?;
                crowd.hears(finals[1].ply).await?;

                let (seat, before, began) =
                    (finals[1].ready().await?, cpu_time(server.pid())?, Instant::now());
                finals[1].exchange(seat).await?;
                crowd.hears(finals[1].ply).await?;
                rounds.push(began.elapsed());
                cpu += cpu_time(server.pid())? - before;
            }
            let [[p50, p99], [watched_p50, watched_p99]] = times.map(|mut times| {
                times.sort_unstable();
                [0.5, 0.99].map(|share| millis(quantile(&times, share)))
            });
            let each = cpu.as_secs_f64() * 1e6 / rounds.len() as f64 / f64::from(SPECTATORS);
            println!(
                "| {} | {p50:.2} | {p99:.2} | {watched_p50:.2} | {watched_p99:.2} | {:.2} | {:.0} | {each:.1} |",
                build.name(),
                watched_p99 / p99,
                millis(median(rounds)),
            );
        }
        Ok(())
    }
}

/// A knockout of two that `name` organises, on the board without captures so that it lasts.
async fn open_final(server: &Server, name: &str) -> anyhow::Result<Table<Lozenge>> {
    let organiser = server.guest(name).await;
    organiser.post("/me/register", json!({ "password": "long enough" })).await.ok();
    let request = json!({
        "name": "Cup", "game": "combat", "format": "knockout",
        "options": { "board": "classic", "max_turns": 1000 },
        "clock": { "type": "live", "base_secs": 10_800, "increment_secs": 0 },
    });
    let cup = organiser.post("/tournaments", request).await.expect(201);
    let path = format!("/tournaments/{}", cup["id"].as_str().unwrap_or_default());
    let mut players = [server.guest("Ann").await, server.guest("Ben").await];
    for player in &players {
        player.post(&format!("{path}/join"), Value::Null).await.ok();
    }
    let cup = organiser.post(&format!("{path}/start"), Value::Null).await.ok();
    let id = cup["pairings"][0]["match"].as_str().context("the final has no match")?;
    if players[0].get(&format!("/matches/{id}")).await.ok()["seat"] != 0 {
        players.reverse();
    }
    let greet =
        async |seat: usize| Lozenge::greet(&server.host(), &json!(players[seat].token)).await;
    Lozenge::come_to(id, [greet(0).await?, greet(1).await?]).await
}

async fn play(table: &mut Table<Lozenge>, times: &mut Vec<Duration>) -> anyhow::Result<()> {
    for _ in 0..STINT {
        sleep(PACE.mul_f64(-(1.0 - rand::random::<f64>()).ln())).await;
        let (seat, began) = (table.ready().await?, Instant::now());
        table.exchange(seat).await?;
        times.push(began.elapsed());
    }
    Ok(())
}

/// Spectators, who read every update. Real ones have machines of their own, so these have a thread
/// at the lowest priority, which gives way after each update. It ends when this is dropped.
struct Crowd {
    /// How many updates all have heard.
    heard: watch::Receiver<u32>,
}

impl Crowd {
    async fn gather(host: String, id: String) -> anyhow::Result<Self> {
        let ((gathered, is_gathered), (tell, heard)) = (oneshot::channel(), watch::channel(0));
        std::thread::spawn(move || {
            rustix::process::nice(19)?;
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on(async {
                let seated = seat(&host, &id, &tell).await;
                let _spectators = match seated {
                    Ok(spectators) => (spectators, gathered.send(Ok(()))),
                    Err(error) => (JoinSet::new(), gathered.send(Err(error))),
                };
                tell.closed().await;
            });
            anyhow::Ok(())
        });
        is_gathered.await??;
        Ok(Self { heard })
    }

    async fn hears(&mut self, updates: u32) -> anyhow::Result<()> {
        let all = self.heard.wait_for(|&heard| heard >= updates);
        timeout(Duration::from_secs(30), all).await.context("a spectator has missed a move")??;
        Ok(())
    }
}

async fn seat(
    host: &str,
    id: &str,
    tell: &watch::Sender<u32>,
) -> anyhow::Result<JoinSet<anyhow::Result<()>>> {
    // For each update, how many have heard it.
    let counts: Arc<[AtomicU32]> = (0..2000).map(|_| AtomicU32::new(0)).collect();
    let come = async |_| {
        let mut socket = Lozenge::greet(host, &Value::Null).await?;
        Lozenge::ask(&mut socket, json!({ "type": "watch", "match": id })).await?;
        anyhow::Ok(socket)
    };
    let mut coming = stream::iter(0..SPECTATORS).map(come).buffer_unordered(4);
    let mut spectators = JoinSet::new();
    while let Some(mut socket) = coming.try_next().await? {
        let (counts, tell) = (counts.clone(), tell.clone());
        spectators.spawn(async move {
            for (updates, count) in (1..).zip(counts.iter()) {
                socket.until(|message| text(message).starts_with(r#"{"type":"update""#)).await?;
                std::thread::yield_now();
                if count.fetch_add(1, Ordering::Relaxed) + 1 == SPECTATORS {
                    tell.send_replace(updates);
                }
            }
            Ok(())
        });
    }
    Ok(spectators)
}
