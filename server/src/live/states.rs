//! Stored states: when a match gets one, and the task that writes them behind the commits.
//!
//! They are only a cache of the logs, so one that is lost costs its next reader a replay.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{MatchId, Seq};
use lozenge_referee::{Entry, Logged, Referee};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::readers::unpanicked;
use crate::runtime::tasks::Tasks;
use crate::storage::matches::{self, Stored};
use crate::storage::states::{self, StateRow};
use crate::storage::{Db, attempt};
use crate::values::error::Result;
use crate::values::games::Games;

/// A log of up to so many entries costs no more to replay than a state does to restore.
const SHORT: u32 = 32;
/// A match is long from this entry on. It is saved here, and after each further `STRIDE`.
pub const LONG: u32 = 512;
const STRIDE: u32 = 128;
/// Such a state is stored only when so many entries have followed it, since a newcomer is told
/// those, and telling them takes the match as it was before them.
pub const LAG: u32 = 64;

/// The least time between two writes.
const PAUSE: Duration = Duration::from_millis(500);
/// The most that may wait to be written. What comes on top is dropped.
const MOST_BYTES: usize = 8 << 20;
/// The matches that a rebuild has in memory.
const AT_ONCE: u32 = 100;

#[derive(Debug)]
pub struct States {
    db: Db,
    waiting: Mutex<Waiting>,
    arrived: Notify,
}

#[derive(Debug, Default)]
struct Waiting {
    rows: HashMap<(MatchId, bool), StateRow>,
    bytes: usize,
}

impl States {
    pub fn start(db: Db, tasks: &Tasks) -> Arc<Self> {
        let states = Arc::new(Self { db, waiting: Mutex::default(), arrived: Notify::new() });
        tasks.spawn(states.clone().write());
        states
    }

    /// Has `row` stored soon.
    pub fn keep(&self, row: StateRow) {
        let mut waiting = self.waiting.lock();
        if waiting.bytes < MOST_BYTES {
            waiting.bytes += row.bytes();
            let replaced = waiting.rows.insert(row.key(), row);
            waiting.bytes -= replaced.map_or(0, |row| row.bytes());
            self.arrived.notify_one();
        }
    }

    /// Replays `stored`, calling `visit` after each entry, and keeps the states that it lacked.
    pub fn replay(&self, stored: Stored, visit: impl FnMut(&Referee, &Logged)) -> Result<Referee> {
        replay(stored, visit, |row| self.keep(row))
    }

    /// Forgets every state and makes it anew from its log. Returns how many matches replayed; any
    /// other is logged, and left without.
    pub async fn rebuild(&self, games: &Games) -> Result<u64> {
        let (mut last, mut count) = (None, 0);
        loop {
            let ids = states::matches_after(&self.db, last, AT_ONCE).await?;
            let Some(&id) = ids.last() else { return Ok(count) };
            let mut rows = Vec::new();
            for stored in matches::read_all(&self.db, games, &ids).await? {
                let mut made = Vec::new();
                match unpanicked(|| replay(stored?, |_, _| (), |row| made.push(row))) {
                    Ok(_) => {
                        count += 1;
                        rows.append(&mut made);
                    }
                    Err(error) => error.log(),
                }
            }
            states::forget(&self.db, &ids).await?;
            states::put(&self.db, &rows).await?;
            last = Some(id);
        }
    }

    async fn write(self: Arc<Self>) {
        loop {
            self.arrived.notified().await;
            let rows = Vec::from_iter(mem::take(&mut *self.waiting.lock()).rows.into_values());
            if !rows.is_empty() {
                attempt(states::put(&self.db, &rows)).await;
                drop(rows);
                tokio::time::sleep(PAUSE).await;
            }
        }
    }
}

/// The state from which the match is loaded, if its last entry is one after which that is saved.
pub fn trailing_state(referee: &Referee) -> Option<StateRow> {
    let seq = referee.seq().0;
    (seq >= LONG && seq.is_multiple_of(STRIDE)).then(|| save(referee, true))?
}

/// The state from which the match is listed, if it is over and worth one.
pub fn final_state(referee: &Referee) -> Option<StateRow> {
    (referee.status().is_over() && referee.seq().0 > SHORT).then(|| save(referee, false))?
}

/// A game from outside that fails here is only left unsaved.
fn save(referee: &Referee, with_moves: bool) -> Option<StateRow> {
    let saved = unpanicked(|| Ok(referee.save(with_moves))).ok()??;
    Some(StateRow { id: referee.terms().id, seq: referee.seq(), saved })
}

fn replay(
    stored: Stored,
    mut visit: impl FnMut(&Referee, &Logged),
    mut keep: impl FnMut(StateRow),
) -> Result<Referee> {
    let is_voided = stored.log.last().is_some_and(|logged| logged.entry == Entry::Voided);
    let is_final = stored.start.as_ref().is_some_and(|start| start.status().is_over());
    let trailing = Seq(stored.last().0.saturating_sub(LAG) / STRIDE * STRIDE);
    let referee = stored.replay(|referee, logged| {
        if logged.seq == trailing && !is_voided {
            trailing_state(referee).into_iter().for_each(&mut keep);
        }
        visit(referee, logged);
    })?;
    if !is_final {
        final_state(&referee).into_iter().for_each(keep);
    }
    Ok(referee)
}
