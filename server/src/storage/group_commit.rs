//! Appends the moves of all matches in shared commits.
//!
//! One task inserts whatever arrived while its last insert was being flushed. So a lone move waits
//! for one commit and no timer, and under load one flush serves many.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_rules::{Notation, Seat};
use lozenge_words::say;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{Postgres, Row};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::log::Appended;
use super::{Db, Link, PATIENCE, column};
use crate::runtime::metrics;
use crate::values::error::{Error, Result};

const MAX_BATCH: usize = 1000;
/// How long after a conflict the next is expected.
const CONTEST: Duration = Duration::from_secs(60);

/// A move that ends nothing, so that no more than `due_at` can be derived from it.
#[derive(Clone, Debug)]
pub struct MoveRow {
    pub id: MatchId,
    pub seq: Seq,
    pub at: Time,
    pub seat: Seat,
    pub mv: Notation,
    /// Set when a bot is to move next, so that its turn is found if this node dies.
    pub due_at: Option<Time>,
}

#[derive(Debug)]
struct Waiting {
    row: MoveRow,
    done: oneshot::Sender<Result<Appended>>,
}

/// The way in to the shared commits. The task that makes them ends when this is dropped.
#[derive(Debug)]
pub struct GroupCommit(mpsc::Sender<Waiting>);

impl GroupCommit {
    pub fn start(db: Db) -> Self {
        let (sender, queue) = mpsc::channel(4 * MAX_BATCH);
        tokio::spawn(Writer { db, connection: None, last_conflict: None }.run(queue));
        Self(sender)
    }

    /// Returns once Postgres has committed the row or refused it. After an error its fate is unknown.
    pub async fn append(&self, row: MoveRow) -> Result<Appended> {
        let (done, fate) = oneshot::channel();
        self.0.send(Waiting { row, done }).await.map_err(|_| Error::stopping())?;
        if cfg!(feature = "answer-before-commit") {
            return Ok(Appended::Stored);
        }
        fate.await.map_err(|_| Error::stopping())?
    }
}

struct Writer {
    db: Db,
    /// Kept out of the pool, so that moves wait for nothing else.
    connection: Option<Link>,
    last_conflict: Option<Instant>,
}

impl Writer {
    async fn run(mut self, mut queue: mpsc::Receiver<Waiting>) {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
            // The first move wakes this task at once, ahead of the sockets that are ready with theirs.
            tokio::task::yield_now().await;
            let room = MAX_BATCH - batch.len();
            batch.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
            // Nodes that lock rows in one order cannot deadlock.
            batch.sort_by_key(|waiting| waiting.row.id);
            // A match has a second row here only if its first append was given up on. The second
            // goes without a verdict, since the rows returned could not tell the two apart.
            batch.dedup_by_key(|waiting| waiting.row.id);
            metrics::count_batch(batch.len());
            match self.insert(&batch).await {
                Ok(beaten) => {
                    for Waiting { row, done } in batch.drain(..) {
                        let lost = beaten.contains(&row.id.0);
                        let _ =
                            done.send(Ok(if lost { Appended::Beaten } else { Appended::Stored }));
                    }
                }
                Err(error) => {
                    error.log();
                    // Each match now retries its own row alone, so one bad row fails no other.
                    for waiting in batch.drain(..) {
                        let _ =
                            waiting.done.send(Err(Error::Unavailable(say!("error-commit-failed"))));
                    }
                }
            }
        }
    }

    /// The matches whose rows were beaten. A connection that fails or stalls is dropped.
    async fn insert(&mut self, batch: &[Waiting]) -> Result<HashSet<Uuid>> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => timeout(PATIENCE, self.connect()).await??,
        };
        let beaten = timeout(PATIENCE, self.insert_on(&mut connection, batch)).await??;
        self.connection = Some(connection);
        Ok(beaten)
    }

    /// Allowing for conflicts costs Postgres half as much again, and they are rare: two nodes must
    /// take a move for one match at once. So a batch is first sent as if there could be none.
    async fn insert_on(&mut self, db: &mut Link, batch: &[Waiting]) -> sqlx::Result<HashSet<Uuid>> {
        if self.last_conflict.is_none_or(|last| last.elapsed() > CONTEST) {
            match insert_all(db, batch).await {
                Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => {}
                done => return done.map(|()| HashSet::new()),
            }
        }
        let beaten = insert_unbeaten(db, batch).await?;
        if !beaten.is_empty() {
            self.last_conflict = Some(Instant::now());
        }
        Ok(beaten)
    }

    /// A node that freezes in mid-transaction holds one match's next place for seconds. A batch
    /// soon stops waiting for it, so that only that match is held up.
    async fn connect(&self) -> Result<Link> {
        Ok(self.db.link(Duration::from_millis(500)).await?)
    }
}

macro_rules! insert {
    () => {
        "INSERT INTO match_log (match_id, seq, at, seat, move)
         SELECT * FROM unnest($1::uuid[], $2::int[], $3::timestamptz[], $4::smallint[], $5::text[])"
    };
}

/// Also notes the bots' turns that follow, and selects the matches whose rows were not stored.
macro_rules! insert_and_wake {
    ($on_conflict:literal) => {
        concat!(
            "WITH stored AS (",
            insert!(),
            $on_conflict,
            " RETURNING match_id), woken AS (
                UPDATE matches SET due_at = $6[array_position($1, id)], seq = $2[array_position($1, id)]
                WHERE id = ANY(ARRAY(
                    SELECT match_id FROM unnest($1, $6::timestamptz[]) AS row (match_id, due_at)
                    WHERE due_at IS NOT NULL INTERSECT TABLE stored
                ))
             ) SELECT unnest($1) EXCEPT TABLE stored"
        )
    };
}

/// Stores every row, or none if the place of any is taken.
async fn insert_all(db: &mut Link, batch: &[Waiting]) -> sqlx::Result<()> {
    let query = if batch.iter().any(|waiting| waiting.row.due_at.is_some()) {
        bind(insert_and_wake!(""), batch).bind(column(batch, |waiting| waiting.row.due_at))
    } else {
        bind(insert!(), batch)
    };
    query.execute(db).await.map(drop)
}

/// Stores the rows whose places are free, and returns the matches of the others.
async fn insert_unbeaten(db: &mut Link, batch: &[Waiting]) -> sqlx::Result<HashSet<Uuid>> {
    let query = bind(insert_and_wake!(" ON CONFLICT DO NOTHING"), batch)
        .bind(column(batch, |waiting| waiting.row.due_at));
    query.fetch_all(db).await?.iter().map(|row| row.try_get(0)).collect()
}

fn bind(sql: &'static str, batch: &[Waiting]) -> Query<'static, Postgres, PgArguments> {
    let rows = || batch.iter().map(|waiting| &waiting.row);
    sqlx::query(sql)
        .bind(column(rows(), |row| row.id.0))
        .bind(column(rows(), |row| row.seq.0 as i32))
        .bind(column(rows(), |row| row.at))
        .bind(column(rows(), |row| i16::from(row.seat.0)))
        .bind(column(rows(), |row| row.mv.as_str()))
}
