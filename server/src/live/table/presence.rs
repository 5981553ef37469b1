//! Who watches each match, added up over all nodes and announced a few times a second at most.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{MatchId, Presence};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Tables;
use crate::live::cluster::Signal;
use crate::storage::{PATIENCE, presence};
use crate::values::error::Result;

const INTERVAL: Duration = Duration::from_millis(250);
/// How often the other nodes' counts are read unasked, to make up for lost signals.
const RECOUNT: Duration = Duration::from_secs(5);

/// The matches whose presence may have changed.
#[derive(Debug, Default)]
pub struct Roll {
    changes: Mutex<Changes>,
    wake: Notify,
}

#[derive(Debug, Default)]
struct Changes {
    here: HashSet<MatchId>,
    elsewhere: HashSet<MatchId>,
    /// Nodes have come or gone, so everything is in question.
    all: bool,
}

impl Roll {
    pub fn note(&self, id: MatchId) {
        self.changes.lock().here.insert(id);
        self.wake.notify_one();
    }

    pub fn note_elsewhere(&self, id: MatchId) {
        self.changes.lock().elsewhere.insert(id);
        self.wake.notify_one();
    }

    pub fn note_all(&self) {
        self.changes.lock().all = true;
        self.wake.notify_one();
    }
}

pub async fn run(tables: Arc<Tables>) {
    let mut recount_at = Instant::now() + RECOUNT;
    loop {
        let _ = timeout_at(recount_at, tables.roll.wake.notified()).await;
        let mut changes = std::mem::take(&mut *tables.roll.changes.lock());
        if recount_at <= Instant::now() {
            recount_at = Instant::now() + RECOUNT;
            if tables.heartbeat().has_peers() {
                changes.elsewhere.extend(tables.cache.followed().iter().map(|table| table.id));
            }
        }
        if !matches!(timeout(PATIENCE, call(&tables, changes)).await, Ok(Ok(()))) {
            tables.roll.note_all();
        }
        sleep(INTERVAL).await;
    }
}

async fn call(tables: &Tables, Changes { mut here, elsewhere, all }: Changes) -> Result<()> {
    let (db, me, peers) = (&tables.parts.db, tables.heartbeat().node(), tables.heartbeat().peers());
    if all {
        here.extend(tables.cache.followed().iter().map(|table| table.id));
    }
    let changed: Vec<_> = here.union(&elsewhere).filter_map(|&id| tables.cache.get(id)).collect();
    let mut others = HashMap::<_, Vec<_>>::new();
    if !peers.is_empty() && (all || !here.is_empty()) {
        let own = |id| tables.cache.get(id).map(|table| table.audience.lock().here());
        let own: Vec<(_, Presence)> =
            here.iter().map(|&id| (id, own(id).unwrap_or_default())).collect();
        presence::publish(db, me, &own, all).await?;
        here.into_iter().for_each(|id| tables.parts.cluster.signal(Signal::Presence(id)));
    }
    if !peers.is_empty() && !changed.is_empty() {
        let ids: Vec<_> = changed.iter().map(|table| table.id.0).collect();
        for (id, presence) in presence::read(db, &ids, &peers).await? {
            others.entry(id).or_default().push(presence);
        }
    }
    for table in changed {
        table.show_presence(others.get(&table.id).map_or(&[], Vec::as_slice));
    }
    Ok(())
}
