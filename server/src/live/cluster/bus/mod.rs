//! How nodes tell each other that something has changed.
//!
//! A signal carries an id and nothing else, and is only a hint: one that is lost costs a few
//! seconds, until the next check of the watched matches' and channels' heads.

mod health;
mod nats;
mod postgres;

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::{MatchId, PlayerId};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use self::health::Health;
use crate::storage::{Db, notify};

/// Begins a message that holds no signals, but what an operator's command has changed.
const CHANGE: &str = "operator ";
const SENDING: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signal {
    Log(MatchId),
    Chat(MatchId),
    Presence(MatchId),
    /// Someone has left orders.
    Orders(MatchId),
    Notices(PlayerId),
    Lobbies,
    /// The database has refused a write for want of disk space.
    DiskFull,
    /// A node has started. It also hears its own, which proves that the bus works.
    Hello,
}

/// What a node hears of over NATS only while it follows it.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Match(MatchId),
    Player(PlayerId),
}

impl Signal {
    /// None for one that every node hears.
    fn topic(self) -> Option<Topic> {
        match self {
            Self::Log(id) | Self::Chat(id) | Self::Presence(id) | Self::Orders(id) => {
                Some(Topic::Match(id))
            }
            Self::Notices(id) => Some(Topic::Player(id)),
            Self::Lobbies | Self::DiskFull | Self::Hello => None,
        }
    }

    fn read(word: &str) -> Option<Self> {
        match word.split_once(':') {
            Some(("log", id)) => id.parse().ok().map(Self::Log),
            Some(("chat", id)) => id.parse().ok().map(Self::Chat),
            Some(("presence", id)) => id.parse().ok().map(Self::Presence),
            Some(("orders", id)) => id.parse().ok().map(Self::Orders),
            Some(("notices", id)) => id.parse().ok().map(Self::Notices),
            None if word == "lobbies" => Some(Self::Lobbies),
            None if word == "disk-full" => Some(Self::DiskFull),
            None if word == "hello" => Some(Self::Hello),
            _ => None,
        }
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Log(id) => write!(f, "log:{id}"),
            Self::Chat(id) => write!(f, "chat:{id}"),
            Self::Presence(id) => write!(f, "presence:{id}"),
            Self::Orders(id) => write!(f, "orders:{id}"),
            Self::Notices(id) => write!(f, "notices:{id}"),
            Self::Lobbies => f.write_str("lobbies"),
            Self::DiskFull => f.write_str("disk-full"),
            Self::Hello => f.write_str("hello"),
        }
    }
}

/// Reads messages, each the sender's id and then its signals, with spaces between.
#[derive(Clone, Debug)]
struct Ear {
    node: Arc<str>,
    inbox: mpsc::Sender<Signal>,
    echo: Arc<Notify>,
    health: Arc<Health>,
}

impl Ear {
    fn hear(&self, message: &str) {
        let (sender, words) = message.split_once(' ').unwrap_or_default();
        if sender == &*self.node {
            self.health.up();
            return self.echo.notify_one();
        }
        if let Some(change) = words.strip_prefix(CHANGE) {
            return log_change(change);
        }
        // A node that cannot keep up drops hints rather than queueing them without bound.
        for signal in words.split(' ').filter_map(Signal::read) {
            let _ = self.inbox.try_send(signal);
        }
    }
}

/// Logs what an operator's command has changed, whatever the log's level.
pub fn log_change(change: &str) {
    tracing::info!(target: "operator", change, "the operator changed the database");
}

#[derive(Debug)]
enum Transport {
    Postgres(Db),
    Nats(async_nats::Client),
}

/// Listening to one subject, which ends when this is dropped.
pub type Listening = AbortOnDropHandle<()>;

#[derive(Debug)]
pub struct Bus {
    transport: Transport,
    ear: Ear,
    inbox: tokio::sync::Mutex<mpsc::Receiver<Signal>>,
    /// What is to be sent. Signals that come while others are on their way go together, each once.
    pending: Mutex<HashSet<Signal>>,
    wake: Notify,
    listening: Listening,
}

impl Bus {
    pub async fn connect(node: Uuid, db: Db, nats_url: Option<&str>) -> anyhow::Result<Self> {
        let (sender, inbox) = mpsc::channel(8192);
        let (echo, health) = (Arc::default(), Health::new());
        let ear = Ear { node: node.to_string().into(), inbox: sender, echo, health };
        let (listening, transport) = match nats_url {
            Some(url) => {
                let client = nats::connect(url, ear.health.clone()).await?;
                (nats::listen(&client, None, ear.clone()), Transport::Nats(client))
            }
            None => (postgres::listen(db.clone(), ear.clone()), Transport::Postgres(db)),
        };
        let (inbox, pending, wake) = (inbox.into(), Mutex::default(), Notify::new());
        Ok(Self { transport, ear, inbox, pending, wake, listening })
    }

    /// Greets the other nodes, and says what is wrong if the greeting does not come back.
    pub async fn greet(&self) {
        for _ in 0..25 {
            self.send(Signal::Hello);
            let echo = tokio::time::timeout(Duration::from_millis(200), self.ear.echo.notified());
            if echo.await.is_ok() {
                return;
            }
        }
        self.ear.health.down(match self.transport {
            Transport::Nats(_) => "NATS does not answer",
            Transport::Postgres(_) => {
                "LISTEN hears nothing, as happens behind a pooler in transaction mode. Connect to \
                 Postgres directly, or pool in session mode"
            }
        });
    }

    /// Has the running servers log what an operator's command has changed.
    pub async fn announce(&self, change: &str) {
        let message = format!("{} {CHANGE}{change}", self.ear.node);
        let sending = async {
            match &self.transport {
                Transport::Postgres(db) => Ok(notify::send(db, &message).await?),
                Transport::Nats(client) => nats::broadcast(client, message).await,
            }
        };
        if !matches!(tokio::time::timeout(SENDING, sending).await, Ok(Ok(()))) {
            tracing::error!("the bus does not work, so the servers' logs will lack this change");
        }
    }

    /// Begins to hear about one topic. Postgres has one channel for all, so it needs nothing.
    pub fn follow(&self, topic: Topic) -> Option<Listening> {
        match &self.transport {
            Transport::Postgres(_) => None,
            Transport::Nats(client) => Some(nats::listen(client, Some(topic), self.ear.clone())),
        }
    }

    pub fn send(&self, signal: Signal) {
        self.pending.lock().insert(signal);
        self.wake.notify_one();
    }

    /// The next signal from another node.
    pub async fn receive(&self) -> Option<Signal> {
        self.inbox.lock().await.recv().await
    }

    /// Sends signals as they come, for ever.
    pub async fn run(&self) {
        loop {
            self.wake.notified().await;
            self.flush().await;
        }
    }

    /// Sends the last signals, and stops listening, so that the database's going is no fault.
    pub async fn close(&self) {
        self.listening.abort();
        self.flush().await;
    }

    async fn flush(&self) {
        let signals: Vec<_> = std::mem::take(&mut *self.pending.lock()).into_iter().collect();
        let sending = async {
            match &self.transport {
                Transport::Postgres(db) => postgres::send(db, &self.ear.node, &signals).await,
                Transport::Nats(client) => nats::send(client, &self.ear.node, &signals).await,
            }
        };
        if !matches!(tokio::time::timeout(SENDING, sending).await, Ok(Ok(()))) {
            tracing::debug!("signals to other nodes were lost");
        }
    }
}
