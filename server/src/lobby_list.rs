//! The live list of open lobbies: one query and one encoding, however many watch it.

use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{MatchId, Seq, ServerMessage};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::bus::Signal;
use crate::node::Node;
use crate::referee::Terms;
use crate::service;
use crate::socket::{Frame, Outbox};
use crate::storage::PATIENCE;

/// The least and the most time between two readings of the list, while anyone watches it.
const SOONEST: Duration = Duration::from_millis(250);
const LATEST: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct LobbyList {
    watchers: Mutex<Vec<Watcher>>,
    wake: Notify,
}

#[derive(Debug)]
struct Watcher {
    outbox: Outbox,
    has_list: bool,
}

impl LobbyList {
    pub fn changed(&self) {
        self.wake.notify_one();
    }

    pub fn watch(&self, outbox: &Outbox) {
        self.unwatch(outbox);
        self.watchers.lock().push(Watcher { outbox: outbox.clone(), has_list: false });
        self.changed();
    }

    pub fn unwatch(&self, outbox: &Outbox) {
        self.watchers.lock().retain(|watcher| !watcher.outbox.is(outbox));
    }
}

impl Node {
    /// Refreshes the list on every node, if this lobby is one that it shows.
    pub fn lobby_changed(&self, terms: &Terms) {
        if !terms.settings.private && terms.seats > 1 {
            self.lobbies.changed();
            self.signal(Signal::Lobbies);
        }
    }
}

pub async fn run(node: Arc<Node>) {
    let mut shown: Vec<(MatchId, Seq)> = Vec::new();
    loop {
        let _ = timeout(LATEST, node.lobbies.wake.notified()).await;
        if node.lobbies.watchers.lock().is_empty() {
            continue;
        }
        if let Ok(Ok(matches)) =
            timeout(PATIENCE, service::history::lobbies(&node, None, None)).await
        {
            let now: Vec<_> =
                matches.iter().map(|lobby| (lobby.info.id, lobby.state.seq)).collect();
            let frame = Frame::of(&ServerMessage::Lobbies { matches });
            for watcher in node.lobbies.watchers.lock().iter_mut() {
                if !std::mem::replace(&mut watcher.has_list, true) || now != shown {
                    watcher.outbox.push(frame.clone());
                }
            }
            shown = now;
        }
        tokio::time::sleep(SOONEST).await;
    }
}
