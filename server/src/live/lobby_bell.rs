//! Word that the list of open lobbies may have changed.

use std::sync::Arc;

use lozenge_referee::Terms;
use tokio::sync::Notify;

use super::cluster::{Cluster, Signal};

#[derive(Clone, Debug)]
pub struct LobbyBell {
    cluster: Arc<Cluster>,
    rung: Arc<Notify>,
}

impl LobbyBell {
    pub fn new(cluster: Arc<Cluster>) -> Self {
        Self { cluster, rung: Arc::default() }
    }

    /// Rings on every node, if this lobby is one that the list shows.
    pub fn ring_for(&self, terms: &Terms) {
        if !terms.settings.private && terms.seats > 1 && terms.club.is_none() {
            self.ring_here();
            self.cluster.signal(Signal::Lobbies);
        }
    }

    pub fn ring_here(&self) {
        self.rung.notify_one();
    }

    pub async fn rung(&self) {
        self.rung.notified().await;
    }
}
