//! How nodes tell each other that something has changed.
//!
//! A move goes to the nodes that hold its match. Any other signal is only an id, and goes to all.
//! Each is a hint: one that is lost costs a few seconds, until the next check of the watched matches'
//! and channels' heads.

mod health;
mod nats;
mod postgres;
mod signal;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use lozenge_protocol::MatchId;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use self::health::Health;
use self::signal::Messages;
pub use self::signal::{Heard, Signal};
use crate::storage::{Db, notify};

/// Begins a message that holds no signals, but what an operator's command has changed.
const CHANGE: &str = "operator ";
const SENDING: Duration = Duration::from_secs(2);

/// Takes in the messages that the transport brings.
#[derive(Clone, Debug)]
struct Ear {
    node: Arc<str>,
    inbox: mpsc::Sender<Heard>,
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
        let Ok(sender) = sender.parse() else { return };
        // A node that cannot keep up drops hints rather than queueing them without bound.
        signal::read(sender, words).for_each(|heard| drop(self.inbox.try_send(heard)));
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

/// It ends when this is dropped.
type Listening = AbortOnDropHandle<()>;

/// What is to be sent. Whatever comes while a message is on its way goes together, and a signal once.
#[derive(Debug, Default)]
struct Pending {
    signals: HashSet<Signal>,
    moves: Vec<(MatchId, String, Vec<Uuid>)>,
}

#[derive(Debug)]
pub struct Bus {
    transport: Transport,
    ear: Ear,
    inbox: tokio::sync::Mutex<mpsc::Receiver<Heard>>,
    pending: Mutex<Pending>,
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
                (nats::listen(&client, node, ear.clone()), Transport::Nats(client))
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
                "LISTEN hears nothing, as happens behind a pooler in transaction mode. Set \
                 NATS_URL, or connect to Postgres directly, or pool in session mode"
            }
        });
    }

    /// Has the running servers log what an operator's command has changed.
    pub async fn announce(&self, change: &str) {
        let message = format!("{} {CHANGE}{change}", self.ear.node);
        let sending = self.publish(None, message);
        if !matches!(tokio::time::timeout(SENDING, sending).await, Ok(Ok(()))) {
            tracing::error!("the bus does not work, so the servers' logs will lack this change");
        }
    }

    /// Sends a signal to every node.
    pub fn send(&self, signal: Signal) {
        self.pending.lock().signals.insert(signal);
        self.wake.notify_one();
    }

    /// Sends a sealed move to these `nodes`.
    pub fn send_move(&self, id: MatchId, sealed: String, nodes: Vec<Uuid>) {
        self.pending.lock().moves.push((id, sealed, nodes));
        self.wake.notify_one();
    }

    /// The next signal from another node.
    pub async fn receive(&self) -> Option<Heard> {
        self.inbox.lock().await.recv().await
    }

    /// Sends signals as they come, for ever.
    pub async fn run(&self) {
        loop {
            self.wake.notified().await;
            // The other moves of the same commit are about to come.
            tokio::task::yield_now().await;
            self.flush().await;
        }
    }

    /// Sends the last signals, and stops listening, so that the database's going is no fault.
    pub async fn close(&self) {
        self.listening.abort();
        self.flush().await;
    }

    async fn flush(&self) {
        let Pending { signals, moves } = std::mem::take(&mut *self.pending.lock());
        // For one node each, or for all.
        let mut mail = HashMap::<Option<Uuid>, Messages>::new();
        let mut add = |to, signal, sealed| {
            mail.entry(to).or_default().add(&self.ear.node, signal, sealed);
        };
        for (id, sealed, nodes) in &moves {
            match self.transport {
                // It has one channel.
                Transport::Postgres(_) => add(None, Signal::Log(*id), Some(sealed.as_str())),
                Transport::Nats(_) => {
                    nodes.iter().for_each(|&to| add(Some(to), Signal::Log(*id), Some(sealed)));
                }
            }
        }
        signals.into_iter().for_each(|signal| add(None, signal, None));
        let sending = async {
            for (to, Messages(messages)) in mail {
                for message in messages {
                    self.publish(to, message).await?;
                }
            }
            anyhow::Ok(())
        };
        if !matches!(tokio::time::timeout(SENDING, sending).await, Ok(Ok(()))) {
            tracing::debug!("signals to other nodes were lost");
        }
    }

    async fn publish(&self, to: Option<Uuid>, message: String) -> anyhow::Result<()> {
        match &self.transport {
            Transport::Postgres(db) => Ok(notify::send(db, &message).await?),
            Transport::Nats(client) => nats::publish(client, to, message).await,
        }
    }
}
