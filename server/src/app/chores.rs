//! What a node does in the background, each at its own pace.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use tokio::time::{sleep, timeout};

use super::node::Node;
use crate::edge::Sockets;
use crate::live::cluster::{BEAT, Signal};
use crate::runtime::metrics;
use crate::storage::{
    attempt, attendance, codes, expiry, keys, nodes, notices, orders, reports, seekers, seeks,
    tallies, tokens,
};
use crate::values::error::Error;

const SECOND: Duration = Duration::from_secs(1);

pub fn start(node: &Arc<Node>, sockets: &Arc<Sockets>) {
    let (tasks, cluster) = (&node.tasks, node.cluster.clone());
    tasks.spawn(async move { tokio::join!(cluster.bus.run(), cluster.bus.greet()).0 });
    tasks.spawn(hear_peers(node.clone()));
    tasks.spawn(beat(node.clone()));
    node.tables.start_upkeep();
    tasks.spawn(node.channels.clone().run());
    tasks.spawn(node.attendance.clone().run());
    tasks.spawn(close_revoked(node.clone(), sockets.clone()));
    tasks.spawn(node.services.lobby_list.clone().run());
    tasks.spawn(tidy_memory(node.clone(), sockets.clone()));
    tasks.spawn(tidy_pools(node.clone()));
    tasks.spawn(tidy_database(node.clone()));
    tasks.spawn(count_results(node.clone()));
}

async fn hear_peers(node: Arc<Node>) {
    while let Some(heard) = node.cluster.bus.receive().await {
        match heard.signal {
            Signal::Log(id) => node.tables.hear(id, &heard),
            Signal::Loaded(id) => node.tables.meet_holder(id, heard.sender, true),
            Signal::Holds(id) => node.tables.meet_holder(id, heard.sender, false),
            Signal::Chat(id) => node.tables.nudge(id, true),
            Signal::Presence(id) => node.tables.recount(id),
            Signal::Orders(id) => node.tables.reread_orders(id),
            Signal::Notices(player) => node.channels.ring_here(player),
            Signal::Lobbies => node.lobby_bell.ring_here(),
            Signal::DiskFull => node.cluster.heartbeat.await_room(),
            // A beat finds the newcomer, and from then on it is sent signals.
            Signal::Hello => drop(attempt(node.cluster.heartbeat.beat()).await),
        }
    }
}

async fn beat(node: Arc<Node>) {
    let (mut peers, mut failing) = (node.cluster.heartbeat.peers(), false);
    loop {
        sleep(BEAT).await;
        let was_steady = node.cluster.heartbeat.is_steady();
        let beat = node.cluster.heartbeat.beat().await;
        match (&beat, failing) {
            (Err(error), false) => error.log(),
            (Ok(()), true) => tracing::info!("the database is back"),
            _ => {}
        }
        failing = beat.is_err();
        if !was_steady || peers != node.cluster.heartbeat.peers() {
            peers = node.cluster.heartbeat.peers();
            node.tables.recheck_all();
        }
    }
}

/// Closes the sockets of tokens that have been revoked, on whichever node.
async fn close_revoked(node: Arc<Node>, sockets: Arc<Sockets>) {
    let mut checked = node.cluster.heartbeat.now();
    loop {
        let (agenda, now) = (node.cluster.heartbeat.pulse().await, node.cluster.heartbeat.now());
        // The overlap covers a revocation that commits late, and a socket that was just opening.
        let since = checked - TimeDelta::seconds(15);
        if agenda.last_revoked.is_some_and(|last| last >= since)
            && let Some(revoked) = attempt(tokens::revoked_since(&node.db, since)).await
        {
            revoked.into_iter().for_each(|(player, token)| sockets.revoke(player, token));
            checked = now;
        }
    }
}

async fn count_results(node: Arc<Node>) {
    loop {
        // A long history may outlast the usual patience, but a silent connection must not last for ever.
        match timeout(600 * SECOND, tallies::catch_up(&node.db)).await {
            Ok(Err(error @ Error::Internal(_))) => error.log(),
            // The heartbeat reports a failing database.
            outcome => tracing::trace!(?outcome, "results are counted"),
        }
        sleep(3 * SECOND).await;
    }
}

async fn tidy_memory(node: Arc<Node>, sockets: Arc<Sockets>) {
    loop {
        sleep(10 * SECOND).await;
        node.tables.sweep();
        node.offices.sweep();
        node.rates.forget_idle();
        sockets.shrink();
        metrics::tidy();
    }
}

async fn tidy_pools(node: Arc<Node>) {
    loop {
        attempt(seekers::forget_lapsed(&node.db)).await;
        sleep(5 * SECOND).await;
    }
}

async fn tidy_database(node: Arc<Node>) {
    loop {
        while attempt(node.leaving.take_over_marked()).await == Some(true) {}
        attempt(tokens::forget_revoked(&node.db)).await;
        attempt(seeks::forget_old(&node.db)).await;
        attempt(keys::forget_old(&node.db)).await;
        attempt(nodes::forget_gone(&node.db)).await;
        attempt(attendance::forget_gone(&node.db)).await;
        attempt(orders::forget_ended(&node.db)).await;
        attempt(codes::forget_expired(&node.db)).await;
        attempt(reports::forget_old(&node.db)).await;
        attempt(expiry::revoke_unused_sessions(&node.db)).await;
        while attempt(expiry::review_guests(&node.db)).await == Some(true) {}
        while attempt(notices::forget_old(&node.db)).await == Some(true) {}
        sleep(600 * SECOND).await;
    }
}
