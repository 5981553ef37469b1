//! The pool of connections to Postgres.
//!
//! The one that was used last is lent first, since its backend has the plans and warm caches. A
//! connection that comes back with nothing under way costs no round trip and no task. sqlx's own
//! pool can do neither.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, Error, PgConnection, Result};
use tokio::runtime::Handle;
use tokio::time::{sleep, timeout};

use super::PATIENCE;
use super::link::{Link, Sessions};
use super::queue::{Queue, Turn};

/// How long a statement waits for a lock, which is a little longer than anyone waits for it.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that came back to the pool this recently is not tested.
const JUST_USED: Duration = Duration::from_millis(100);
/// A connection is closed at this age, which bounds its backend's memory and its plans' age.
const LIFETIME: Duration = Duration::from_secs(30 * 60);

#[derive(Debug)]
pub struct Pool {
    pub options: PgConnectOptions,
    pub sessions: Sessions,
    size: u32,
    /// Has a turn for each connection that may be open.
    queue: Queue,
    /// The one that was used last is at the back.
    idle: Mutex<VecDeque<Kept>>,
    is_closed: AtomicBool,
}

#[derive(Debug)]
struct Kept {
    link: Link,
    opened: Instant,
    used: Instant,
}

impl Pool {
    pub fn new(options: PgConnectOptions, sessions: Sessions, size: u32) -> Self {
        let (queue, (idle, is_closed)) = (Queue::new(size), Default::default());
        Self { options, sessions, size, queue, idle, is_closed }
    }

    /// Waiting for a turn has a time limit, and so has finding a connection that answers.
    pub async fn lend(self: &Arc<Self>) -> Result<Lent> {
        let turn = timeout(PATIENCE / 2, self.queue.turn()).await;
        let turn = turn.map_err(|_| Error::PoolTimedOut)?;
        if self.is_closed.load(Ordering::Relaxed) {
            return Err(Error::PoolClosed);
        }
        let warm = self.idle.lock().pop_back_if(|kept| kept.used.elapsed() < JUST_USED);
        let kept = match warm {
            Some(kept) => kept,
            None => {
                let found = Box::pin(timeout(PATIENCE / 2, self.find())).await;
                found.map_err(|_| Error::PoolTimedOut)??
            }
        };
        Ok(Lent { pool: self.clone(), loan: Some((kept, turn)) })
    }

    /// An idle connection that answers, or else a new one. One that is silent goes with this future.
    async fn find(&self) -> Result<Kept> {
        let mut pause = Duration::from_millis(10);
        loop {
            let idle = self.idle.lock().pop_back();
            if let Some(mut kept) = idle {
                if kept.link.settle().await.is_ok() {
                    return Ok(kept);
                }
                continue;
            }
            let opened = Instant::now();
            match Link::open(&self.options, self.sessions, LOCK_TIMEOUT).await {
                Err(error) if may_pass(&error) => sleep(pause).await,
                link => return Ok(Kept { link: link?, opened, used: opened }),
            }
            pause = (pause * 2).min(PATIENCE / 10);
        }
    }

    /// Puts back a connection that is settled, and retires the idlest if it is old.
    fn keep(&self, kept: Kept) {
        let (now, mut idle) = (Instant::now(), self.idle.lock());
        let is_old = |kept: &Kept| now - kept.opened > LIFETIME;
        let retired = if is_old(&kept) {
            Some(kept)
        } else {
            idle.push_back(Kept { used: now, ..kept });
            idle.pop_front_if(|idlest| is_old(idlest))
        };
        drop(idle);
        if let Some(retired) = retired {
            in_background(retired.link.connection.close());
        }
    }

    /// Closes each connection as it comes back, and lends no more.
    pub async fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        let mut turns = Vec::new();
        for _ in 0..self.size {
            turns.push(self.queue.turn().await);
            let idle = std::mem::take(&mut *self.idle.lock());
            for kept in idle {
                let _ = kept.link.connection.close().await;
            }
        }
    }
}

/// Whether Postgres refused a connection because it is restarting or full.
fn may_pass(error: &Error) -> bool {
    match error {
        Error::Io(cause) => cause.kind() == ErrorKind::ConnectionRefused,
        Error::Database(cause) => matches!(cause.code().as_deref(), Some("57P03" | "53300")),
        _ => false,
    }
}

/// Runs `work` for as long as our patience lasts. A connection that falls silent, as in a failover,
/// is dropped with it.
fn in_background(work: impl Future<Output = Result<()>> + Send + 'static) {
    if let Ok(runtime) = Handle::try_current() {
        runtime.spawn(async { timeout(PATIENCE, work).await });
    }
}

/// A connection, which goes back to the pool when dropped. Nobody else gets it before a statement
/// that was given up on has ended, and an open transaction is rolled back.
#[derive(Debug)]
pub struct Lent {
    pool: Arc<Pool>,
    /// Taken only by `drop`.
    loan: Option<(Kept, Turn)>,
}

impl Lent {
    pub(super) fn link(&mut self) -> &mut Link {
        &mut self.loan.as_mut().expect("a loan lasts until it is dropped").0.link
    }
}

impl Deref for Lent {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        &self.loan.as_ref().expect("a loan lasts until it is dropped").0.link.connection
    }
}

impl DerefMut for Lent {
    fn deref_mut(&mut self) -> &mut PgConnection {
        &mut self.link().connection
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        let Some((mut kept, turn)) = self.loan.take() else { return };
        match kept.link.is_settled() {
            Ok(true) => self.pool.keep(kept),
            Ok(false) => {
                let pool = self.pool.clone();
                in_background(async move {
                    let _turn = turn;
                    kept.link.settle().await?;
                    pool.keep(kept);
                    Ok(())
                });
            }
            Err(error) => tracing::debug!(%error, "a connection to the database is dropped"),
        }
    }
}

#[cfg(test)]
mod tests {
    use sqlx::Executor;

    use super::*;

    fn pool(size: u32) -> Arc<Pool> {
        let options = lozenge_tests::new_database().parse().unwrap();
        Arc::new(Pool::new(options, Sessions::Ours, size))
    }

    async fn backend(db: &mut PgConnection) -> i32 {
        sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(db).await.unwrap()
    }

    #[tokio::test]
    async fn a_settled_connection_is_back_at_once_and_is_the_next_to_be_lent() {
        let pool = pool(2);
        let (first, mut last) = (pool.lend().await.unwrap(), pool.lend().await.unwrap());
        let warm = backend(&mut last).await;
        drop((first, last));
        assert_eq!(pool.idle.lock().len(), 2);
        assert_eq!(backend(&mut pool.lend().await.unwrap()).await, warm);
    }

    #[tokio::test]
    async fn a_transaction_that_is_left_open_is_rolled_back_before_its_connection_is_lent() {
        let pool = pool(1);
        let mut lent = pool.lend().await.unwrap();
        lent.link().begin(Some("CREATE TABLE undone ()")).await.unwrap();
        let same = backend(&mut lent).await;
        drop(lent);
        let mut lent = pool.lend().await.unwrap();
        assert!(lent.execute("TABLE undone").await.is_err());
        assert_eq!(backend(&mut lent).await, same);
    }

    #[tokio::test]
    async fn a_connection_whose_query_was_given_up_on_is_not_lent_while_that_runs() {
        let pool = pool(3);
        let (mut holder, mut lent) = (pool.lend().await.unwrap(), pool.lend().await.unwrap());
        let (lock, stuck) = ("SELECT pg_advisory_lock(1)", backend(&mut lent).await);
        holder.execute(lock).await.unwrap();
        timeout(Duration::from_millis(1), lent.execute(lock)).await.unwrap_err();
        drop(lent);
        assert!(pool.idle.lock().is_empty());
        assert_ne!(backend(&mut pool.lend().await.unwrap()).await, stuck);
    }
}
