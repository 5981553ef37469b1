//! Appends the moves of all matches in shared commits.
//!
//! One task inserts whatever arrived while its last insert was being flushed. So a lone move waits
//! for one commit and no timer, and under load one flush serves many.

use std::collections::HashSet;

use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_rules::{Notation, Seat};
use sqlx::PgConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use super::log::Appended;
use super::{Db, PATIENCE};
use crate::error::{Error, Result};
use crate::telemetry;

const MAX_BATCH: usize = 1000;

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
        tokio::spawn(Writer { db, connection: None }.run(queue));
        Self(sender)
    }

    /// Returns once Postgres has committed the row or refused it. After an error its fate is unknown.
    pub async fn append(&self, row: MoveRow) -> Result<Appended> {
        const STOPPED: Error = Error::Unavailable("the server is stopping");
        let (done, fate) = oneshot::channel();
        self.0.send(Waiting { row, done }).await.map_err(|_| STOPPED)?;
        if cfg!(feature = "answer-before-commit") {
            return Ok(Appended::Stored);
        }
        fate.await.map_err(|_| STOPPED)?
    }
}

struct Writer {
    db: Db,
    /// Kept out of the pool, which would test it before and after every use.
    connection: Option<PgConnection>,
}

impl Writer {
    async fn run(mut self, mut queue: mpsc::Receiver<Waiting>) {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
            // Nodes that lock rows in one order cannot deadlock.
            batch.sort_by_key(|waiting| waiting.row.id);
            // A match has a second row here only if its first append was given up on. The second
            // goes without a verdict, since the rows returned could not tell the two apart.
            batch.dedup_by_key(|waiting| waiting.row.id);
            telemetry::count_batch(batch.len());
            match self.insert(&batch).await {
                Ok(stored) => {
                    for Waiting { row, done } in batch.drain(..) {
                        let won = stored.contains(&row.id.0);
                        let _ =
                            done.send(Ok(if won { Appended::Stored } else { Appended::Beaten }));
                    }
                }
                Err(error) => {
                    error.log();
                    // Each match now retries its own row alone, so one bad row fails no other.
                    for waiting in batch.drain(..) {
                        let _ = waiting.done.send(Err(Error::Unavailable("a commit failed")));
                    }
                }
            }
        }
    }

    /// The matches whose rows were stored. A connection that fails or stalls is dropped.
    async fn insert(&mut self, batch: &[Waiting]) -> Result<HashSet<Uuid>> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => timeout(PATIENCE, self.connect()).await??,
        };
        let stored = timeout(PATIENCE, insert(&mut connection, batch)).await??;
        self.connection = Some(connection);
        Ok(stored.into_iter().collect())
    }

    /// A node that freezes in mid-transaction holds one match's next place for seconds. A batch
    /// soon stops waiting for it, so that only that match is held up.
    async fn connect(&self) -> Result<PgConnection> {
        let mut connection = self.db.connect_apart().await?;
        sqlx::query("SET lock_timeout = '500ms'").execute(&mut connection).await?;
        Ok(connection)
    }
}

async fn insert(db: &mut PgConnection, batch: &[Waiting]) -> sqlx::Result<Vec<Uuid>> {
    fn column<'a, T>(batch: &'a [Waiting], field: impl Fn(&'a MoveRow) -> T) -> Vec<T> {
        batch.iter().map(|waiting| field(&waiting.row)).collect()
    }
    macro_rules! append {
        () => {
            "INSERT INTO match_log (match_id, seq, at, seat, move)
             SELECT * FROM unnest($1::uuid[], $2::int[], $3::timestamptz[], $4::smallint[], $5::text[])
             ON CONFLICT DO NOTHING RETURNING match_id"
        };
    }
    let wakes = batch.iter().any(|waiting| waiting.row.due_at.is_some());
    let sql = if wakes {
        concat!(
            "WITH stored AS (",
            append!(),
            "), woken AS (
                UPDATE matches SET due_at = row.due_at, seq = row.seq
                FROM stored JOIN unnest($1, $2, $6::timestamptz[]) AS row (match_id, seq, due_at)
                     USING (match_id)
                WHERE id = match_id AND id = ANY($1) AND row.due_at IS NOT NULL
             ) SELECT match_id FROM stored"
        )
    } else {
        append!()
    };
    let mut query = sqlx::query_scalar(sql)
        .bind(column(batch, |row| row.id.0))
        .bind(column(batch, |row| row.seq.0 as i32))
        .bind(column(batch, |row| row.at))
        .bind(column(batch, |row| i16::from(row.seat.0)))
        .bind(column(batch, |row| row.mv.as_str()));
    if wakes {
        query = query.bind(column(batch, |row| row.due_at));
    }
    query.fetch_all(db).await
}
