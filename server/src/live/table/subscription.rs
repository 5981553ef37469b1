//! Coming to a table's audience, by a socket or a long poll, and leaving it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lozenge_protocol::{PlayerId, Seq, ServerMessage, Watching};
use tokio::sync::watch;

use super::audience::Watcher;
use super::stretch::Stretch;
use super::{Sitting, Table, Tables};
use crate::live::outbox::Outbox;
use crate::live::post::Post;
use crate::storage::log::Head;
use crate::values::error::Result;

/// A subscriber's place in an audience, given up when this is dropped.
#[derive(Debug)]
pub struct Subscription {
    tables: Arc<Tables>,
    table: Arc<Table>,
    key: u64,
}

/// A long poll, which counts as following the match, and as being there, until this is dropped.
#[derive(Debug)]
pub struct Poll {
    table: Arc<Table>,
    player: Option<PlayerId>,
    heard: watch::Receiver<Head>,
}

impl Poll {
    /// Waits until the log has passed `seq`.
    pub async fn passed(&mut self, seq: Seq) {
        let _ = self.heard.wait_for(|head| head.seq > seq).await;
    }
}

impl Drop for Poll {
    fn drop(&mut self) {
        let polling = &mut self.table.audience.lock().polling;
        if let Some(place) = polling.iter().position(|&player| Some(player) == self.player) {
            polling.swap_remove(place);
        }
    }
}

/// The answer that begins a subscription. It lacks its entries, which are told without holding
/// the match.
#[derive(Debug)]
pub struct Welcome {
    subscription: Subscription,
    watching: Watching,
    stretch: Stretch,
}

impl Sitting {
    pub fn poll(&self) -> Poll {
        let player = self.seat().and(self.caller.player);
        self.table.audience.lock().polling.extend(player);
        Poll { table: self.table.clone(), player, heard: self.table.heard.subscribe() }
    }

    /// Adds `outbox` to the audience, to be sent every entry after the match as it now stands.
    pub async fn subscribe(
        &mut self,
        id: u64,
        since: Option<Seq>,
        outbox: Outbox,
    ) -> Result<Welcome> {
        static KEYS: AtomicU64 = AtomicU64::new(0);

        self.admit().await?;
        self.heed_orders();
        let chat = self.chat_so_far().await?;
        let stretch = self.stretch(since.unwrap_or(self.referee().seq()));
        let (snapshot, key) = (self.show(), KEYS.fetch_add(1, Ordering::Relaxed));
        let mut audience = self.table.audience.lock();
        audience.enter(Watcher::new(key, outbox, self.caller, self.seat()));
        let presence = audience.everywhere();
        self.tables.roll.note(self.table.id);
        Ok(Welcome {
            subscription: Subscription {
                tables: self.tables.clone(),
                table: self.table.clone(),
                key,
            },
            watching: Watching { id, snapshot, entries: Vec::new(), chat, presence },
            stretch,
        })
    }
}

impl Welcome {
    /// Sends the answer, and after it whatever has happened meanwhile.
    pub async fn send(self) -> Result<Subscription> {
        let Self { subscription, watching, stretch } = self;
        let encode = move |entries| {
            Post::of(&ServerMessage::Watching(Watching { entries, ..watching }.into()))
        };
        let answer = stretch.tell(encode).await?;
        let Subscription { tables, table, key } = &subscription;
        table.audience.lock().welcome(*key, answer, &tables.parts.ushers);
        Ok(subscription)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.table.audience.lock().leave(self.key);
        self.tables.roll.note(self.table.id);
    }
}
