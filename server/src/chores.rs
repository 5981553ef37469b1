//! What a node does in the background, each at its own pace.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use futures_util::{StreamExt, stream};
use lozenge_protocol::MatchId;
use tokio::time::{sleep, timeout};

use crate::bus::Signal;
use crate::error::Result;
use crate::node::Node;
use crate::service::leaving;
use crate::storage::{PATIENCE, due, expiry, keys, log, nodes, players, seeks, tokens};
use crate::{heartbeat, lobby_list, presence, telemetry};

const SECOND: Duration = Duration::from_secs(1);

/// Whether the database may hold something that this node's watchers have not heard of.
#[derive(Debug, Default)]
pub struct Doubts(AtomicBool);

impl Doubts {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

pub fn start(node: &Arc<Node>) {
    let bus = node.clone();
    node.spawn(async move { tokio::join!(bus.bus.run(), bus.bus.greet()).0 });
    node.spawn(hear_peers(node.clone()));
    node.spawn(beat(node.clone()));
    node.spawn(check_heads(node.clone()));
    node.spawn(credit_clocks(node.clone()));
    node.spawn(serve_overdue(node.clone()));
    node.spawn(close_revoked(node.clone()));
    node.spawn(presence::run(node.clone()));
    node.spawn(lobby_list::run(node.clone()));
    node.spawn(tidy_memory(node.clone()));
    node.spawn(tidy_database(node.clone()));
    node.spawn(see_out_leavers(node.clone()));
}

/// A chore's result, if it came in time. The heartbeat reports a failing database, once for all.
async fn attempt<T>(chore: impl Future<Output = Result<T>>) -> Option<T> {
    timeout(PATIENCE, chore)
        .await
        .ok()?
        .inspect_err(|error| tracing::debug!(?error, "a chore failed"))
        .ok()
}

async fn hear_peers(node: Arc<Node>) {
    while let Some(signal) = node.bus.receive().await {
        match signal {
            Signal::Log(id) => node.nudge(id, false),
            Signal::Chat(id) => node.nudge(id, true),
            Signal::Presence(id) => node.roll.note_elsewhere(id),
            Signal::Lobbies => node.lobbies.changed(),
            Signal::DiskFull => node.heartbeat.await_room(),
            // A beat finds the newcomer, and from then on it is sent signals.
            Signal::Hello => drop(attempt(node.heartbeat.beat()).await),
        }
    }
}

async fn beat(node: Arc<Node>) {
    let (mut peers, mut failing) = (node.heartbeat.peers(), false);
    loop {
        sleep(heartbeat::INTERVAL).await;
        let was_steady = node.heartbeat.is_steady();
        let beat = node.heartbeat.beat().await;
        match (&beat, failing) {
            (Err(error), false) => error.log(),
            (Ok(()), true) => tracing::info!("the database is back"),
            _ => {}
        }
        failing = beat.is_err();
        if !was_steady || peers != node.heartbeat.peers() {
            peers = node.heartbeat.peers();
            node.doubts.raise();
            node.roll.note_all();
        }
    }
}

/// Makes up for lost signals. A node that is alone, and has had no trouble, seldom needs to.
async fn check_heads(node: Arc<Node>) {
    let (mut checked, mut doubted) = (Instant::now(), None::<Instant>);
    loop {
        node.heartbeat.pulse().await;
        // A commit that was given up on may land well after the doubt that it raised.
        let wary =
            node.heartbeat.has_peers() || doubted.is_some_and(|at| at.elapsed() < 60 * SECOND);
        if node.doubts.take() {
            doubted = Some(Instant::now());
        } else if checked.elapsed() < if wary { 2 * SECOND } else { 60 * SECOND } {
            continue;
        }
        checked = Instant::now();
        let ids: Vec<_> = node.tables.followed().iter().map(|table| table.id().0).collect();
        let Some(heads) = attempt(log::heads(&node.db, &ids)).await else {
            node.doubts.raise();
            continue;
        };
        for (id, head) in heads {
            let Some(heard) = node.tables.get(id).map(|table| table.heard()) else { continue };
            if head.seq > heard.seq || head.chat > heard.chat {
                node.nudge(id, head.chat > heard.chat);
            }
        }
    }
}

/// Gives an outage back to the clocks that someone is looking at, as soon as it is over. Any other
/// clock gets it when its match is next used.
async fn credit_clocks(node: Arc<Node>) {
    let last_outage = || node.heartbeat.outages().last().map(|outage| outage.ended);
    let credit = async |id| {
        let credited = node.at_table(id, |mut sitting| async move {
            if sitting.referee().clock_runs() { sitting.settle().await } else { Ok(()) }
        });
        credited.await.unwrap_or_else(|error| error.log());
    };
    let mut credited = last_outage();
    loop {
        node.heartbeat.pulse().await;
        if std::mem::replace(&mut credited, last_outage()) != credited {
            let ids: Vec<_> = node.tables.followed().iter().map(|table| table.id()).collect();
            stream::iter(ids).for_each_concurrent(4, credit).await;
        }
    }
}

/// Takes up the deadlines and bots' turns that no node has an alarm for.
async fn serve_overdue(node: Arc<Node>) {
    const AT_ONCE: usize = 100;
    let (grace, lease) = (TimeDelta::seconds(1), TimeDelta::seconds(5));
    loop {
        let claim = due::claim_overdue(&node.db, grace, lease, AT_ONCE);
        let overdue = attempt(claim).await.unwrap_or_default();
        let more = overdue.len() == AT_ONCE;
        let serve = async |id| catch_up(&node, id).await.unwrap_or_else(|error| error.log());
        stream::iter(overdue).for_each_concurrent(4, serve).await;
        let is_overdue = |due_at| due_at < node.heartbeat.now() - grace;
        while !more && !node.heartbeat.pulse().await.next_due.is_some_and(is_overdue) {}
    }
}

async fn catch_up(node: &Arc<Node>, id: MatchId) -> Result<()> {
    let own = node.clone();
    node.at_table(id, move |mut sitting| async move {
        // Any move that this reading misses is made after `now`, as `due_at` requires.
        let now = own.heartbeat.now();
        sitting.read_tail().await?;
        sitting.settle().await?;
        let (seq, due_at) = (sitting.referee().seq(), sitting.referee().due_at(&own.timing, now));
        drop(sitting);
        // What is due already is in hand, and the lease keeps other nodes off it meanwhile.
        if due_at.is_some_and(|due_at| due_at <= now) {
            return Ok(());
        }
        due::reschedule(&own.db, id, seq, due_at).await
    })
    .await
}

/// Closes the sockets of tokens that have been revoked, on whichever node.
async fn close_revoked(node: Arc<Node>) {
    let mut checked = node.heartbeat.now();
    loop {
        let (agenda, now) = (node.heartbeat.pulse().await, node.heartbeat.now());
        // The overlap covers a revocation that commits late, and a socket that was just opening.
        let since = checked - TimeDelta::seconds(15);
        if agenda.last_revoked.is_some_and(|last| last >= since)
            && let Some(revoked) = attempt(tokens::revoked_since(&node.db, since)).await
        {
            revoked.into_iter().for_each(|(player, token)| node.sockets.revoke(player, token));
            checked = now;
        }
    }
}

async fn tidy_memory(node: Arc<Node>) {
    loop {
        sleep(10 * SECOND).await;
        node.tables.sweep();
        node.rates.forget_idle();
        node.sockets.shrink();
        telemetry::tidy_metrics();
    }
}

async fn tidy_database(node: Arc<Node>) {
    loop {
        attempt(tokens::forget_revoked(&node.db)).await;
        attempt(seeks::forget_old(&node.db)).await;
        attempt(keys::forget_old(&node.db)).await;
        attempt(nodes::forget_gone(&node.db)).await;
        attempt(expiry::revoke_unused_sessions(&node.db)).await;
        while attempt(expiry::review_guests(&node.db)).await == Some(true) {}
        sleep(600 * SECOND).await;
    }
}

/// Finishes the bans and deletions that a crash or an outage has cut short.
async fn see_out_leavers(node: Arc<Node>) {
    loop {
        for player in attempt(players::leaving(&node.db)).await.unwrap_or_default() {
            leaving::withdraw(&node, player).await.unwrap_or_else(|error| error.log());
        }
        sleep(30 * SECOND).await;
    }
}
