//! Reads the newest entries of all matches in shared queries.
//!
//! With several nodes every move is read back by another, so reads are grouped as commits are: one
//! task asks for whatever was wanted while its last query ran.

use lozenge_protocol::{MatchId, Seq};
use lozenge_referee::Logged;
use lozenge_words::say;
use sqlx::Row;
use sqlx::postgres::PgRow;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::{Db, PATIENCE, log};
use crate::values::error::{Error, Result};

const MAX_BATCH: usize = 1000;

#[derive(Debug)]
struct Wanted {
    id: MatchId,
    after: Seq,
    /// Each match decodes its own rows, so a damaged one fails no other.
    rows: oneshot::Sender<Vec<PgRow>>,
}

/// The way in to the shared queries. The task that makes them ends when this is dropped.
#[derive(Debug)]
pub struct Tails(mpsc::Sender<Wanted>);

impl Tails {
    pub fn start(db: Db) -> Self {
        let (sender, queue) = mpsc::channel(4 * MAX_BATCH);
        tokio::spawn(serve(db, queue));
        Self(sender)
    }

    /// The entries after `after`, in order, from a query that begins after this call does.
    pub async fn read(&self, id: MatchId, after: Seq) -> Result<Vec<Logged>> {
        let failed = || Error::Unavailable(say!("error-database"));
        let (rows, found) = oneshot::channel();
        self.0.send(Wanted { id, after, rows }).await.map_err(|_| failed())?;
        found.await.map_err(|_| failed())?.iter().map(log::decode).collect()
    }
}

async fn serve(db: Db, mut queue: mpsc::Receiver<Wanted>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        match select(&db, &batch).await {
            Ok(tails) => {
                batch.drain(..).zip(tails).for_each(|(wanted, tail)| drop(wanted.rows.send(tail)));
            }
            Err(error) => {
                error.log();
                batch.clear();
            }
        }
    }
}

async fn select(db: &Db, batch: &[Wanted]) -> Result<Vec<Vec<PgRow>>> {
    let (ids, afters): (Vec<_>, Vec<_>) =
        batch.iter().map(|wanted| (wanted.id.0, wanted.after.0 as i32)).unzip();
    let query = sqlx::query(
        "SELECT place, seq, at, seat, move, other::text
         FROM unnest($1, $2) WITH ORDINALITY AS wanted (id, after, place)
         JOIN match_log ON match_id = id AND seq > after ORDER BY seq",
    );
    let mut tails: Vec<_> = batch.iter().map(|_| Vec::new()).collect();
    for row in timeout(PATIENCE, query.bind(ids).bind(afters).fetch_all(db)).await?? {
        tails[row.try_get::<i64, _>("place")? as usize - 1].push(row);
    }
    Ok(tails)
}
