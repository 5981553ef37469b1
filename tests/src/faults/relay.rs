//! A TCP proxy in front of Postgres, which can lose the answer to a commit.

use std::io;
use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, oneshot};
use tokio::task::JoinSet;
use tokio_util::task::AbortOnDropHandle;

/// Postgres's `ReadyForQuery` outside a transaction, which it sends only after the commit.
const READY_AND_IDLE: &[u8] = b"Z\0\0\0\x05I";
const CHUNK: usize = 16 * 1024;

/// The two ways in which the server commits to a match's log.
#[derive(Clone, Copy, Debug)]
pub enum Commit {
    /// One insert, shared by the moves of many matches.
    Shared,
    /// A transaction, as for a join or a result.
    Transaction,
}

impl Commit {
    fn is_answered_by(self, chunk: &[u8]) -> bool {
        let tag: &[u8] = match self {
            Self::Shared => b"INSERT 0 ",
            Self::Transaction => b"COMMIT\0",
        };
        chunk.ends_with(READY_AND_IDLE) && contains(chunk, tag)
    }
}

/// The answer to a commit, held back. Dropping it cuts the connection, so the answer never comes.
#[derive(Debug)]
pub struct Caught(oneshot::Sender<()>);

impl Caught {
    /// Lets the answer go on to the server.
    pub fn release(self) {
        let _ = self.0.send(());
    }
}

/// The proxy, which closes its connections when it is dropped.
#[derive(Debug)]
pub struct Relay {
    url: Url,
    traps: Arc<Traps>,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Debug, Default)]
struct Traps {
    answer: Mutex<Option<(Commit, oneshot::Sender<Caught>)>>,
    strand: Notify,
    distance: Mutex<Duration>,
}

impl Relay {
    /// Starts a relay to the database at `url`, which must be on loopback.
    pub async fn to(url: &str) -> Self {
        let mut url: Url = url.parse().unwrap();
        let postgres = url.port().unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let traps = Arc::<Traps>::default();
        let accepting = tokio::spawn(accept(listener, postgres, traps.clone()));
        Self { url, traps, _accepting: AbortOnDropHandle::new(accepting) }
    }

    /// The database's URL by way of the relay.
    pub fn url(&self) -> &str {
        self.url.as_str()
    }

    /// Holds back the answer to the next such commit from now on.
    pub fn catch(&self, commit: Commit) -> impl Future<Output = Caught> + use<> {
        let (sender, caught) = oneshot::channel();
        *self.traps.answer.lock().unwrap() = Some((commit, sender));
        async { caught.await.unwrap() }
    }

    /// Makes each new connection take this long to open.
    pub fn slow_connecting(&self, by: Duration) {
        *self.traps.distance.lock().unwrap() = by;
    }

    /// Makes every open connection fall silent without closing, as a failover or a firewall does.
    pub fn strand(&self) {
        self.traps.strand.notify_waiters();
    }
}

async fn accept(listener: TcpListener, postgres: u16, traps: Arc<Traps>) {
    let mut connections = JoinSet::new();
    while let Ok((node, _)) = listener.accept().await {
        connections.spawn(carry(node, postgres, traps.clone()));
        while connections.try_join_next().is_some() {}
    }
}

async fn carry(mut node: TcpStream, postgres: u16, traps: Arc<Traps>) -> io::Result<()> {
    let distance = *traps.distance.lock().unwrap();
    tokio::time::sleep(distance).await;
    let mut postgres = TcpStream::connect((Ipv4Addr::LOCALHOST, postgres)).await?;
    node.set_nodelay(true)?;
    postgres.set_nodelay(true)?;
    let ((from_node, to_node), (from_postgres, to_postgres)) = (node.split(), postgres.split());
    let appends = AtomicBool::new(false);
    tokio::select! {
        ended = queries(from_node, to_postgres, &appends) => return ended,
        ended = answers(from_postgres, to_node, &appends, &traps) => return ended,
        () = traps.strand.notified() => {}
    }
    drop(postgres);
    tokio::io::copy(&mut node, &mut tokio::io::sink()).await.map(drop)
}

/// Passes queries on, and notes whether this connection is one that appends to logs.
async fn queries(
    mut node: ReadHalf<'_>,
    mut postgres: WriteHalf<'_>,
    appends: &AtomicBool,
) -> io::Result<()> {
    let mut chunk = Vec::with_capacity(CHUNK);
    while node.read_buf(&mut chunk).await? > 0 {
        // A statement's text is sent once, in a `Parse` message.
        if chunk[0] == b'P' && contains(&chunk, b"INSERT INTO match_log") {
            appends.store(true, Ordering::Relaxed);
        }
        postgres.write_all(&chunk).await?;
        chunk.clear();
    }
    Ok(())
}

async fn answers(
    mut postgres: ReadHalf<'_>,
    mut node: WriteHalf<'_>,
    appends: &AtomicBool,
    traps: &Traps,
) -> io::Result<()> {
    let mut chunk = Vec::with_capacity(CHUNK);
    while postgres.read_buf(&mut chunk).await? > 0 {
        let sprung = traps.answer.lock().unwrap().take_if(|(commit, _)| {
            appends.load(Ordering::Relaxed) && commit.is_answered_by(&chunk)
        });
        if let Some((_, catcher)) = sprung {
            let (release, released) = oneshot::channel();
            if catcher.send(Caught(release)).is_ok() && released.await.is_err() {
                break;
            }
        }
        node.write_all(&chunk).await?;
        chunk.clear();
    }
    Ok(())
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}
