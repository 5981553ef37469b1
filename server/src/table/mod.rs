//! The matches that this node holds in memory. A table is only a cache, with an audience.

mod alarm;
mod audience;
mod chat;
mod commit;
mod opening;
mod sitting;
mod stretch;
mod unabandoned;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use lozenge_protocol::{MatchId, PlayerId, Seq};
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::audience::Subscription;
pub use self::sitting::Sitting;
use self::unabandoned::Unabandoned;
use crate::error::{Error, Result};
use crate::node::Node;
use crate::referee::Caller;
use crate::storage::PATIENCE;
use crate::storage::log::Head;

#[derive(Debug)]
pub struct Table {
    id: MatchId,
    /// Held through each commit, so a match has one append in flight and nobody reads ahead of it.
    state: Arc<tokio::sync::Mutex<Option<sitting::State>>>,
    /// Those who want the match queue at these first: one for each person in it, and one for all
    /// others. So however many ask, a move waits for one sitting at most from each.
    turnstiles: [tokio::sync::Mutex<()>; 9],
    pub audience: Mutex<audience::Audience>,
    bookmark: stretch::Bookmark,
    /// How far the audience has been told.
    heard: watch::Sender<Head>,
    /// Whether anyone has used the table since the last sweep.
    used: AtomicBool,
    /// Whether a catching-up is on its way already.
    nudged: AtomicBool,
}

impl Table {
    pub fn id(&self) -> MatchId {
        self.id
    }

    pub fn heard(&self) -> Head {
        *self.heard.borrow()
    }

    /// For a long poll, which counts as following the match while it holds this.
    pub fn listen(&self) -> watch::Receiver<Head> {
        self.heard.subscribe()
    }

    fn note_heard(&self, seq: Seq) {
        // Waking nobody would still take several locks.
        let awaited = self.heard.receiver_count() > 0;
        self.heard.send_if_modified(|heard| {
            heard.seq = seq;
            awaited
        });
    }

    fn turnstile(&self, player: Option<PlayerId>) -> &tokio::sync::Mutex<()> {
        let place = self.audience.lock().players.iter().position(|&seated| Some(seated) == player);
        &self.turnstiles[place.map_or(0, |place| place + 1) % self.turnstiles.len()]
    }

    fn is_followed(&self) -> bool {
        self.heard.receiver_count() > 0 || !self.audience.lock().is_empty()
    }
}

#[derive(Debug, Default)]
pub struct Tables(Mutex<HashMap<MatchId, Arc<Table>>>);

impl Tables {
    fn open(&self, id: MatchId) -> Arc<Table> {
        let mut tables = self.0.lock();
        let table = tables.entry(id).or_insert_with(|| {
            Arc::new(Table {
                id,
                state: Arc::default(),
                turnstiles: Default::default(),
                audience: Mutex::default(),
                bookmark: Default::default(),
                heard: watch::Sender::default(),
                used: true.into(),
                nudged: false.into(),
            })
        });
        table.used.store(true, Ordering::Relaxed);
        table.clone()
    }

    pub fn get(&self, id: MatchId) -> Option<Arc<Table>> {
        self.0.lock().get(&id).cloned()
    }

    pub fn count(&self) -> usize {
        self.0.lock().len()
    }

    /// The tables that someone waits for news of.
    pub fn followed(&self) -> Vec<Arc<Table>> {
        let mut tables: Vec<_> = self.0.lock().values().cloned().collect();
        tables.retain(|table| table.is_followed());
        tables
    }

    /// Drops the tables that nobody holds, and that nobody has used since the last sweep.
    pub fn sweep(&self) {
        let idle = |table: &Arc<Table>| {
            let used = table.used.swap(false, Ordering::Relaxed);
            !used && Arc::strong_count(table) == 1 && table.heard.receiver_count() == 0
        };
        let mut tables = self.0.lock();
        let dropped: Vec<_> = tables.extract_if(|_, table| idle(table)).collect();
        let room = 2 * tables.len();
        tables.shrink_to(room);
        // Freeing them takes a while, so it is done once the lock is released.
        drop(tables);
        drop(dropped);
    }
}

impl Node {
    /// Does the server's own `work` with sole use of a match.
    pub async fn at_table<T, F>(
        self: &Arc<Self>,
        id: MatchId,
        work: impl FnOnce(Sitting) -> F + Send + 'static,
    ) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send,
    {
        self.at_table_for(id, None, work).await
    }

    /// Does `work` for `caller` with sole use of a match.
    ///
    /// It runs to its end, because axum drops a handler whose client has gone, and a commit must
    /// still be announced. A panic in it harms no other match.
    pub async fn at_table_for<T, F>(
        self: &Arc<Self>,
        id: MatchId,
        caller: impl Into<Option<Caller>>,
        work: impl FnOnce(Sitting) -> F + Send + 'static,
    ) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = Result<T>> + Send,
    {
        let (node, table, caller) = (self.clone(), self.tables.open(id), caller.into());
        let task = async move {
            let sitting = async {
                let _turn = match caller {
                    Some(caller) => Some(table.turnstile(caller.player).lock().await),
                    None => None,
                };
                work(Sitting::open(node, table.clone(), caller.unwrap_or_default()).await?).await
            };
            tokio::time::timeout(PATIENCE, sitting).await?
        };
        // A match that a panic leaves half changed is in doubt, and so is loaded afresh.
        let done = Unabandoned::new(AssertUnwindSafe(task).catch_unwind(), &self.tasks).await;
        match done.unwrap_or_else(|_| Err(Error::internal("its work panicked"))) {
            Err(Error::Internal(cause)) => Err(Error::Internal(format!("match {id}: {cause}"))),
            Err(error) if error.is_disk_full() => {
                self.disk_is_full();
                Err(error)
            }
            done => done,
        }
    }

    /// Has a followed table catch up with what another node has written.
    pub fn nudge(self: &Arc<Self>, id: MatchId, with_chat: bool) {
        let Some(table) = self.tables.get(id).filter(|table| table.is_followed()) else { return };
        if table.nudged.swap(true, Ordering::AcqRel) && !with_chat {
            return;
        }
        let node = self.clone();
        self.spawn(async move {
            let caught_up = node.at_table(id, move |mut sitting| async move {
                sitting.table.nudged.store(false, Ordering::Release);
                sitting.read_tail().await?;
                // Those for whom the table waits may be watching on this node.
                if sitting.referee().awaited().next().is_some() {
                    sitting.settle().await?;
                }
                if with_chat { sitting.read_chat().await } else { Ok(()) }
            });
            if let Err(error) = caught_up.await {
                table.nudged.store(false, Ordering::Release);
                node.doubts.raise();
                error.log();
            }
        });
    }
}
