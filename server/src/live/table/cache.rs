//! The tables in memory. One comes with its first use, and goes soon after its last.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use lozenge_protocol::MatchId;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::Table;

#[derive(Debug, Default)]
pub(super) struct Cache(Mutex<HashMap<MatchId, Arc<Table>>>);

impl Cache {
    pub fn open(&self, id: MatchId) -> Arc<Table> {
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
