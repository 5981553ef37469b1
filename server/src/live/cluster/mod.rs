//! This node among the others: the time that they share, and the signals between them.

mod bus;
mod heartbeat;

use std::sync::Arc;

use uuid::Uuid;

pub use self::bus::{Bus, Listening, Signal, Topic, log_change};
pub use self::heartbeat::{BEAT, Heartbeat};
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

    /// Takes every node out of service until the database's disk has room again.
    pub fn disk_is_full(&self) {
        self.heartbeat.await_room();
        self.signal(Signal::DiskFull);
    }
}
