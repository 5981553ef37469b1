//! What keeps the tables level with the database and the time when nobody asks.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use futures_util::{StreamExt, stream};
use lozenge_protocol::{MatchId, Shelf};

use super::{Tables, presence};
use crate::live::cluster::Signal;
use crate::storage::{attempt, due, log};
use crate::values::error::Result;

const SECOND: Duration = Duration::from_secs(1);

impl Tables {
    pub fn start_upkeep(self: &Arc<Self>) {
        let tasks = &self.parts.tasks;
        tasks.spawn(check_heads(self.clone()));
        tasks.spawn(credit_clocks(self.clone()));
        tasks.spawn(serve_overdue(self.clone()));
        tasks.spawn(presence::run(self.clone()));
    }

    /// Another node's audience at this match has changed.
    pub fn recount(&self, id: MatchId) {
        self.roll.note_elsewhere(id);
    }

    /// Nodes have come or gone, or the database has been away, so any signal may have been lost.
    pub fn recheck_all(&self) {
        self.doubt();
        self.roll.note_all();
        for table in self.cache.followed() {
            self.parts.cluster.signal(Signal::Loaded(table.id));
        }
    }

    pub fn sweep(&self) {
        self.cache.sweep();
    }
}

/// Makes up for lost signals. A node that is alone, and has had no trouble, seldom needs to.
async fn check_heads(tables: Arc<Tables>) {
    let (mut checked, mut doubted) = (Instant::now(), None::<Instant>);
    loop {
        tables.heartbeat().pulse().await;
        // A commit that was given up on may land well after the doubt that it raised.
        let wary =
            tables.heartbeat().has_peers() || doubted.is_some_and(|at| at.elapsed() < 60 * SECOND);
        if tables.in_doubt.swap(false, Ordering::Relaxed) {
            doubted = Some(Instant::now());
        } else if checked.elapsed() < if wary { 2 * SECOND } else { 60 * SECOND } {
            continue;
        }
        checked = Instant::now();
        let ids: Vec<_> = tables.cache.followed().iter().map(|table| table.id.0).collect();
        let Some(heads) = attempt(log::heads(&tables.parts.db, &ids)).await else {
            tables.doubt();
            continue;
        };
        tables.parts.channels.ring_all_here();
        for (id, head) in heads {
            let Some(heard) = tables.cache.get(id).map(|table| table.heard()) else { continue };
            if head.seq > heard.seq || head.chat > heard.chat {
                // Whoever wrote it may not know that the match is held here.
                tables.parts.cluster.signal(Signal::Loaded(id));
                tables.nudge(id, head.chat > heard.chat);
            }
        }
    }
}

/// Gives an outage back to the clocks that someone is looking at, as soon as it is over. Any other
/// clock gets it when its match is next used.
async fn credit_clocks(tables: Arc<Tables>) {
    let last_outage = || tables.heartbeat().outages().last().map(|outage| outage.ended);
    let credit = async |id| {
        let credited = tables.hold(id, |mut sitting| async move {
            if sitting.referee().clock_runs() { sitting.settle().await } else { Ok(()) }
        });
        credited.await.unwrap_or_else(|error| error.log());
    };
    let mut credited = last_outage();
    loop {
        tables.heartbeat().pulse().await;
        if std::mem::replace(&mut credited, last_outage()) != credited {
            let ids: Vec<_> = tables.cache.followed().iter().map(|table| table.id).collect();
            stream::iter(ids).for_each_concurrent(4, credit).await;
        }
    }
}

/// Takes up warnings, and the deadlines, bots' turns and orders that no node has an alarm for.
async fn serve_overdue(tables: Arc<Tables>) {
    const AT_ONCE: usize = 100;
    let (grace, lease) = (TimeDelta::seconds(1), TimeDelta::seconds(5));
    let games = tables.parts.games.on(Shelf::All);
    loop {
        let claim = due::claim_overdue(&tables.parts.db, &games, grace, lease, AT_ONCE);
        let overdue = attempt(claim).await.unwrap_or_default();
        let more = overdue.len() == AT_ONCE;
        let serve = async |(id, game)| {
            let served = tables.unless_stuck(id, game, catch_up(&tables, id).await).await;
            served.unwrap_or_else(|error| error.log());
        };
        stream::iter(overdue).for_each_concurrent(4, serve).await;
        let is_overdue = |due_at| due_at < tables.heartbeat().now() - grace;
        while !more && !tables.heartbeat().pulse().await.next_due.is_some_and(is_overdue) {}
    }
}

async fn catch_up(tables: &Arc<Tables>, id: MatchId) -> Result<()> {
    let own = tables.clone();
    tables
        .hold(id, move |mut sitting| async move {
            // Any move that this reading misses is made after `now`, as `due_at` requires.
            let now = own.heartbeat().now();
            sitting.read_tail().await?;
            sitting.obey().await?;
            sitting.warn().await?;
            let (seq, due_at) =
                (sitting.referee().seq(), sitting.referee().due_at(&own.parts.timing, now));
            drop(sitting);
            // What is due already is in hand, and the lease keeps other nodes off it meanwhile.
            if due_at.is_some_and(|due_at| due_at <= now) {
                return Ok(());
            }
            due::reschedule(&own.parts.db, id, seq, due_at).await
        })
        .await
}
