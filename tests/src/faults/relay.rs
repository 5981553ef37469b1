//! A TCP proxy in front of Postgres, which can lose the answer to a commit.

use std::collections::HashMap;
use std::io;
use std::net::Ipv4Addr;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commit {
    /// One insert, shared by the moves of many matches.
    Shared,
    /// An entry with all that is derived from it, as for a join or a result.
    Alone,
}

/// Follows one connection's messages, to know which answer is a commit's.
#[derive(Debug, Default)]
struct Appends {
    /// The prepared statements that append to a log, by name.
    statements: HashMap<Vec<u8>, Commit>,
    uncommitted: Option<Commit>,
}

impl Appends {
    fn note_query(&mut self, chunk: &[u8]) {
        let mut names = chunk.get(5..).unwrap_or_default().split(|&byte| byte == 0);
        match chunk[0] {
            // `Parse`, which begins with the statement's name.
            b'P' if contains(chunk, b"INSERT INTO match_log") => {
                let derives = contains(chunk, b"match_players");
                let commit = if derives { Commit::Alone } else { Commit::Shared };
                self.statements.extend(names.next().map(|name| (name.to_vec(), commit)));
            }
            // `Bind`, where it follows the portal's.
            b'B' => {
                let bound = names.nth(1).and_then(|name| self.statements.get(name));
                self.uncommitted = bound.copied().or(self.uncommitted);
            }
            _ => {}
        }
    }

    fn committed_by(&mut self, answer: &[u8]) -> Option<Commit> {
        let ended = self.uncommitted.take_if(|_| answer.ends_with(READY_AND_IDLE));
        ended.filter(|_| !contains(answer, b"ROLLBACK\0") && !contains(answer, b"SERROR\0"))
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
    let appends = Mutex::default();
    tokio::select! {
        ended = queries(from_node, to_postgres, &appends) => return ended,
        ended = answers(from_postgres, to_node, &appends, &traps) => return ended,
        () = traps.strand.notified() => {}
    }
    drop(postgres);
    tokio::io::copy(&mut node, &mut tokio::io::sink()).await.map(drop)
}

async fn queries(
    mut node: ReadHalf<'_>,
    mut postgres: WriteHalf<'_>,
    appends: &Mutex<Appends>,
) -> io::Result<()> {
    let mut chunk = Vec::with_capacity(CHUNK);
    while node.read_buf(&mut chunk).await? > 0 {
        appends.lock().unwrap().note_query(&chunk);
        postgres.write_all(&chunk).await?;
        chunk.clear();
    }
    Ok(())
}

async fn answers(
    mut postgres: ReadHalf<'_>,
    mut node: WriteHalf<'_>,
    appends: &Mutex<Appends>,
    traps: &Traps,
) -> io::Result<()> {
    let mut chunk = Vec::with_capacity(CHUNK);
    while postgres.read_buf(&mut chunk).await? > 0 {
        let committed = appends.lock().unwrap().committed_by(&chunk);
        let sprung = traps.answer.lock().unwrap().take_if(|(commit, _)| Some(*commit) == committed);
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
