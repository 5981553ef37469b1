//! The live list of open lobbies: one query and one encoding for each shelf, however many watch it.

use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{MatchId, Seq, ServerMessage, Shelf};
use parking_lot::Mutex;
use tokio::time::timeout;

use super::lists::History;
use crate::live::lobby_bell::LobbyBell;
use crate::live::outbox::Outbox;
use crate::live::post::Post;
use crate::storage::PATIENCE;

/// The least and the most time between two readings of the list, while anyone watches it.
const SOONEST: Duration = Duration::from_millis(250);
const LATEST: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub struct LobbyList {
    watchers: Mutex<Vec<Watcher>>,
    history: Arc<History>,
    bell: LobbyBell,
}

#[derive(Debug)]
struct Watcher {
    outbox: Outbox,
    shelf: Shelf,
    has_list: bool,
}

impl LobbyList {
    pub fn new(history: Arc<History>, bell: LobbyBell) -> Self {
        Self { history, bell, watchers: Mutex::default() }
    }

    pub fn watch(&self, outbox: &Outbox, shelf: Shelf) {
        self.unwatch(outbox);
        self.watchers.lock().push(Watcher { outbox: outbox.clone(), shelf, has_list: false });
        self.bell.ring_here();
    }

    pub fn unwatch(&self, outbox: &Outbox) {
        self.watchers.lock().retain(|watcher| !watcher.outbox.is(outbox));
    }

    /// Keeps the watchers up to date, for ever.
    pub async fn run(self: Arc<Self>) {
        let mut lists = [Shelf::BuiltIn, Shelf::All].map(|shelf| (shelf, Vec::new()));
        loop {
            let _ = timeout(LATEST, self.bell.rung()).await;
            if self.watchers.lock().is_empty() {
                continue;
            }
            for (shelf, shown) in &mut lists {
                if self.watchers.lock().iter().any(|watcher| watcher.shelf == *shelf) {
                    self.refresh(*shelf, shown).await;
                }
            }
            tokio::time::sleep(SOONEST).await;
        }
    }

    /// Sends the list of `shelf` to those who lack it, or to all its watchers if it is not as `shown`.
    async fn refresh(&self, shelf: Shelf, shown: &mut Vec<(MatchId, Seq)>) {
        let reading = timeout(PATIENCE, self.history.lobbies(None, None, shelf));
        let Ok(Ok(matches)) = reading.await else { return };
        let now: Vec<_> = matches.iter().map(|lobby| (lobby.info.id, lobby.state.seq)).collect();
        let post = Post::of(&ServerMessage::Lobbies { matches });
        for watcher in self.watchers.lock().iter_mut().filter(|watcher| watcher.shelf == shelf) {
            if !std::mem::replace(&mut watcher.has_list, true) || now != *shown {
                watcher.outbox.push(post.clone());
            }
        }
        *shown = now;
    }
}
