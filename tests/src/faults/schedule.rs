//! Breaking things. Faults of nodes and faults of what they depend on run side by side, and overlap.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use lozenge_postgres::Scratch;
use lozenge_protocol::Time;
use nix::sys::signal::Signal;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use super::{Cluster, Commit, Evidence, Floor, Nats, Relay};
use crate::{PATIENCE, Server};

/// Something that is done to the cluster, and then undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A node gets `SIGKILL`.
    Kill,
    /// A node gets `SIGSTOP`.
    Freeze,
    /// Postgres stops at once, and must recover from its write-ahead log.
    Crash,
    /// A database connection is cut between a commit and its answer.
    Cut,
    /// NATS gets `SIGKILL`.
    Silence,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Kill => "nodes killed",
            Self::Freeze => "nodes frozen",
            Self::Crash => "Postgres crashes",
            Self::Cut => "answers to commits cut off",
            Self::Silence => "NATS kills",
        })
    }
}

/// Injects every kind of fault at least once, and returns when all are undone.
pub(super) async fn round(
    cluster: &mut Cluster,
    floor: &Floor,
    rng: &mut StdRng,
    evidence: &mut Evidence,
) {
    let Cluster { nodes, nats, relay, postgres, .. } = cluster;
    // A node that finds no database at its start exits, so those two faults take turns.
    let postgres = Mutex::new(postgres.clone());
    let (one, other) = (StdRng::from_rng(rng), StdRng::from_rng(rng));
    let (of_nodes, ()) = tokio::join!(
        break_nodes(nodes, &postgres, floor, one),
        break_services(nats.as_mut(), relay, &postgres, floor, other, evidence),
    );
    evidence.faults.extend(of_nodes);
}

async fn break_nodes(
    nodes: &mut [Server],
    postgres: &Mutex<Arc<Scratch>>,
    floor: &Floor,
    mut rng: StdRng,
) -> Vec<(Time, Fault)> {
    let mut faults = [Fault::Kill, Fault::Kill, Fault::Kill, Fault::Freeze, Fault::Freeze];
    faults.shuffle(&mut rng);
    let mut done = Vec::new();
    for fault in faults {
        pause(&mut rng, 800).await;
        floor.busy().await;
        let node = &mut nodes[rng.random_range(..nodes.len())];
        done.push((Utc::now(), fault));
        if fault == Fault::Kill {
            node.kill();
            pause(&mut rng, 500).await;
            let _running = postgres.lock().await;
            node.restart().await;
        } else {
            node.signal(Signal::SIGSTOP);
            // Some freezes outlast each of the server's own time limits.
            let longest = if rng.random_ratio(1, 4) { 7000 } else { 1500 };
            pause(&mut rng, longest).await;
            node.signal(Signal::SIGCONT);
        }
    }
    done
}

async fn break_services(
    mut nats: Option<&mut Nats>,
    relay: &Relay,
    postgres: &Mutex<Arc<Scratch>>,
    floor: &Floor,
    mut rng: StdRng,
    evidence: &mut Evidence,
) {
    let mut faults = [Fault::Crash, Fault::Silence, Fault::Cut, Fault::Cut, Fault::Cut];
    faults.shuffle(&mut rng);
    let mut commits = [Commit::Shared, Commit::Alone].into_iter().cycle();
    for fault in faults {
        pause(&mut rng, 800).await;
        floor.busy().await;
        let began = Utc::now();
        match (fault, &mut nats) {
            (Fault::Crash, _) => {
                let postgres = postgres.lock().await;
                let (stopping, starting) = (postgres.clone(), postgres.clone());
                spawn_blocking(move || stopping.crash()).await.unwrap();
                let down = Utc::now();
                sleep(Duration::from_millis(rng.random_range(2000..4000))).await;
                evidence.outages.push(down..Utc::now());
                spawn_blocking(move || starting.restart()).await.unwrap().unwrap();
            }
            (Fault::Silence, Some(nats)) => {
                nats.kill();
                pause(&mut rng, 1500).await;
                nats.restart().await;
            }
            (Fault::Silence, None) => continue,
            _ => match timeout(PATIENCE, relay.catch(commits.next().unwrap())).await {
                Ok(answer) => drop(answer),
                Err(_) => continue,
            },
        }
        evidence.faults.push((began, fault));
    }
}

async fn pause(rng: &mut StdRng, longest_ms: u64) {
    sleep(Duration::from_millis(rng.random_range(..=longest_ms))).await;
}
