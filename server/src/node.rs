//! One running server: all that its handlers and background tasks share.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use crate::bus::{Bus, Signal};
use crate::chores::Doubts;
use crate::config::Config;
use crate::heartbeat::Heartbeat;
use crate::limits::{Limits, Rates};
use crate::lobby_list::LobbyList;
use crate::passwords::Passwords;
use crate::presence::Roll;
use crate::readers::Readers;
use crate::referee::Timing;
use crate::socket::Sockets;
use crate::storage::Db;
use crate::storage::group_commit::GroupCommit;
use crate::storage::tails::Tails;
use crate::table::Tables;
use crate::thinkers::Thinkers;

const DRAIN: Duration = Duration::from_secs(6);

/// A node owns no match. Whatever it holds in memory is a cache of Postgres, or about its own sockets.
#[derive(Debug)]
pub struct Node {
    pub db: Db,
    pub moves: GroupCommit,
    pub tails: Tails,
    pub heartbeat: Heartbeat,
    pub bus: Bus,
    pub tables: Tables,
    pub doubts: Doubts,
    pub sockets: Sockets,
    pub roll: Roll,
    pub lobbies: LobbyList,
    pub thinkers: Thinkers,
    pub readers: Readers,
    pub passwords: Passwords,
    pub limits: Limits,
    pub rates: Rates,
    pub timing: Timing,
    /// Work that a shutdown waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Node {
    pub async fn start(db: Db, config: &Config) -> anyhow::Result<Arc<Self>> {
        let id = Uuid::now_v7();
        let limits = config.limits.clone().in_force();
        Ok(Arc::new(Self {
            moves: GroupCommit::start(db.clone()),
            tails: Tails::start(db.clone()),
            heartbeat: Heartbeat::start(id, db.clone()).await?,
            bus: Bus::connect(id, db.clone(), config.nats_url.as_deref()).await?,
            tables: Tables::default(),
            doubts: Doubts::default(),
            sockets: Sockets::default(),
            roll: Roll::default(),
            lobbies: LobbyList::default(),
            thinkers: Thinkers::start(config.pace.bot_threads)?,
            readers: Readers::start()?,
            passwords: Passwords::default(),
            rates: Rates::new(&limits),
            limits,
            timing: config.pace.timing(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
            db,
        }))
    }

    /// Runs `work` in the background until it ends or the node stops.
    pub fn spawn(
        &self,
        work: impl Future<Output = ()> + Send + 'static,
    ) -> tokio::task::AbortHandle {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(work)).abort_handle()
    }

    /// Lets the commands under way finish and be answered, then closes the database's connections.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        if timeout(DRAIN, self.tasks.wait()).await.is_err() {
            tracing::warn!(left = self.tasks.len(), "some work did not finish in time");
        }
        self.bus.flush().await;
        let _ = timeout(Duration::from_secs(1), self.db.close()).await;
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
