//! This node among the others: the time that they share, and the signals between them.

mod bus;
mod heartbeat;
mod seal;

use std::sync::Arc;

use lozenge_protocol::MatchId;
use uuid::Uuid;

pub use self::bus::{Bus, Heard, Signal, log_change};
pub use self::heartbeat::{BEAT, Heartbeat};
pub use self::seal::PassedMove;
use crate::storage::Db;

#[derive(Debug)]
pub struct Cluster {
    pub heartbeat: Arc<Heartbeat>,
    pub bus: Bus,
}

impl Cluster {
    pub async fn join(db: &Db, nats_url: Option<&str>) -> anyhow::Result<Self> {
        let node = Uuid::now_v7();
        let heartbeat = Heartbeat::start(node, db.clone()).await?.into();
        Ok(Self { heartbeat, bus: Bus::connect(node, db.clone(), nats_url).await? })
    }

    /// Tells the other nodes, if there are any.
    pub fn signal(&self, signal: Signal) {
        if self.heartbeat.has_peers() {
            self.bus.send(signal);
        }
    }

    /// Tells these `nodes` of a move that is committed.
    pub fn pass_on(&self, id: MatchId, passed: &PassedMove, nodes: Vec<Uuid>) {
        let own = self.heartbeat.seal_of(self.heartbeat.node());
        match own.and_then(|seal| seal.close(id, passed)) {
            Some(sealed) => self.bus.send_move(id, sealed, nodes),
            None => self.bus.send(Signal::Log(id)),
        }
    }

    /// The move that came with a signal, if it is from a node of this database.
    pub fn open(&self, id: MatchId, heard: &Heard) -> Option<PassedMove> {
        self.heartbeat.seal_of(heard.sender)?.open(id, heard.sealed.as_ref()?)
    }

    /// Takes every node out of service until the database's disk has room again.
    pub fn disk_is_full(&self) {
        self.heartbeat.await_room();
        self.signal(Signal::DiskFull);
    }
}
