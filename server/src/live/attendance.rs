//! The players who have a socket on this node, told to the database twice a second at most.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use lozenge_protocol::PlayerId;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::cluster::{BEAT, Heartbeat};
use crate::storage::attendance::{self, Attended};
use crate::storage::{Db, attempt};

/// The most players that one statement is about.
const AT_ONCE: usize = 2000;

#[derive(Debug)]
pub struct Attendance {
    db: Db,
    heartbeat: Arc<Heartbeat>,
    state: Mutex<State>,
    wake: Notify,
}

#[derive(Debug, Default)]
struct State {
    here: HashMap<PlayerId, Count>,
    changed: HashSet<PlayerId>,
}

/// A player's sockets, and those of them that are in front of the player.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    open: i32,
    looking: i32,
}

/// One socket's share in its player's being online, given up when this is dropped.
#[derive(Debug)]
pub struct Attending {
    attendance: Arc<Attendance>,
    player: PlayerId,
    looking: bool,
}

impl Attendance {
    pub fn new(db: Db, heartbeat: Arc<Heartbeat>) -> Self {
        Self { db, heartbeat, state: Mutex::default(), wake: Notify::new() }
    }

    pub fn enter(self: &Arc<Self>, player: PlayerId) -> Attending {
        self.add(player, 1, 1);
        Attending { attendance: self.clone(), player, looking: true }
    }

    fn add(&self, player: PlayerId, open: i32, looking: i32) {
        let State { here, changed } = &mut *self.state.lock();
        let count = here.entry(player).or_default();
        (count.open, count.looking) = (count.open + open, count.looking + looking);
        if count.open == 0 {
            here.remove(&player);
        }
        changed.insert(player);
        self.wake.notify_one();
    }

    /// Keeps the database up to date, for ever.
    pub async fn run(self: Arc<Self>) {
        loop {
            self.wake.notified().await;
            for changes in self.take_changes().chunks(AT_ONCE) {
                if attempt(attendance::publish(&self.db, self.heartbeat.node(), changes))
                    .await
                    .is_none()
                {
                    changes.iter().for_each(|change| self.add(change.player, 0, 0));
                }
            }
            sleep(BEAT).await;
        }
    }

    fn take_changes(&self) -> Vec<Attended> {
        let State { here, changed } = &mut *self.state.lock();
        here.shrink_to(2 * here.len());
        let changes = std::mem::take(changed).into_iter().map(|player| {
            let Count { open, looking } = here.get(&player).copied().unwrap_or_default();
            Attended { player, online: open > 0, looking: looking > 0 }
        });
        changes.collect()
    }
}

impl Attending {
    pub fn look(&mut self, looking: bool) {
        if std::mem::replace(&mut self.looking, looking) != looking {
            self.attendance.add(self.player, 0, if looking { 1 } else { -1 });
        }
    }
}

impl Drop for Attending {
    fn drop(&mut self) {
        self.attendance.add(self.player, -1, -i32::from(self.looking));
    }
}
