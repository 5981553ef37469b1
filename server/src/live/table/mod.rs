//! The matches that this node holds in memory. A table is only a cache, with an audience.

mod alarm;
mod append;
mod audience;
mod cache;
mod chat;
mod commit;
mod gallery;
mod loading;
mod opening;
mod orders;
mod peers;
mod presence;
mod sitting;
mod stretch;
mod subscription;
mod tables;
mod telling;
mod unabandoned;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use lozenge_protocol::{MatchId, PlayerId, Seq};
use parking_lot::Mutex;
use tokio::sync::watch;

pub use self::sitting::Sitting;
pub use self::subscription::Subscription;
pub use self::tables::{Parts, Sought, Tables};
use crate::storage::log::Head;

#[derive(Debug)]
struct Table {
    id: MatchId,
    /// Held through each commit, so a match has one append in flight and nobody reads ahead of it.
    state: Arc<tokio::sync::Mutex<Option<sitting::State>>>,
    /// Those who want the match queue at these first: one for each person in it, and one for all
    /// others. So however many ask, a move waits for one sitting at most from each.
    turnstiles: [tokio::sync::Mutex<()>; 9],
    audience: Mutex<audience::Audience>,
    bookmark: stretch::Bookmark,
    /// How far the audience has been told.
    heard: watch::Sender<Head>,
    /// Whether anyone has used the table since the last sweep.
    used: AtomicBool,
    /// Whether a catching-up is on its way already.
    nudged: AtomicBool,
}

impl Table {
    fn heard(&self) -> Head {
        *self.heard.borrow()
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
