//! A worker's statements: taking jobs, keeping them, and letting them go.
//!
//! None of them waits for a row's lock, so no transaction that enqueues can stall a worker or
//! deadlock with one.

use std::time::Duration;

use sqlx::{PgConnection, Result};
use uuid::Uuid;

use crate::Priority;

/// How long a job stays with a worker that has fallen silent.
pub const LEASE: Duration = Duration::from_secs(6);

/// How many more of a kind a worker can run.
pub struct Room {
    pub kind: &'static str,
    pub priority: Priority,
    pub free: usize,
}

pub struct Taken {
    pub id: i64,
    pub kind: String,
    pub payload: String,
    /// From 1.
    pub attempt: u32,
    pub late: Duration,
}

/// How a run ended.
pub enum Outcome {
    Done,
    /// Without a `pause` it is given up.
    Failed {
        error: String,
        pause: Option<Duration>,
    },
    /// The worker is stopping, which is not held against the job.
    Interrupted,
}

/// How one kind stands, over all nodes.
pub struct Standing {
    pub kind: String,
    /// Seconds until the next that nobody holds is due; negative if it is overdue.
    pub due_in: Option<f64>,
    pub given_up: i64,
}

/// Extends the leases of `ids`. Returns those that are still `worker`'s, and for each whether it is
/// now locked, as it must be for [`release`].
pub async fn renew(tx: &mut PgConnection, worker: Uuid, ids: &[i64]) -> Result<Vec<(i64, bool)>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    sqlx::query_as(
        "WITH locked AS (
            SELECT id FROM jobs WHERE id = ANY($2) AND holder = $1 FOR UPDATE SKIP LOCKED
         ), renewed AS (
            UPDATE jobs SET held_until = now() + $3
            WHERE id = ANY(ARRAY(TABLE locked)) AND held_until < now() + $3 - interval '1 second'
         )
         SELECT id, id IN (TABLE locked) FROM jobs WHERE id = ANY($2) AND holder = $1",
    )
    .persistent(false)
    .bind(worker)
    .bind(ids)
    .bind(LEASE)
    .fetch_all(tx)
    .await
}

/// Stores how runs ended. A job that was enqueued again meanwhile keeps the time that it was given.
pub async fn release(tx: &mut PgConnection, ended: &[(i64, &Outcome)]) -> Result<()> {
    if ended.is_empty() {
        return Ok(());
    }
    let rows = ended.iter().map(|&(id, outcome)| match outcome {
        Outcome::Done => (id, true, None, None),
        Outcome::Failed { error, pause } => (id, false, Some(error.as_str()), *pause),
        Outcome::Interrupted => (id, false, None, None),
    });
    let (ids, done, errors, pauses): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = rows.collect();
    sqlx::query(
        "WITH ended AS (
            SELECT * FROM unnest($1, $2, $3, $4) AS ended (id, done, error, pause)
         ), gone AS (
            DELETE FROM jobs WHERE id = ANY(ARRAY(SELECT id FROM ended WHERE done)) AND attempts > 0
         )
         UPDATE jobs SET holder = NULL, held_until = '-infinity',
                last_error = coalesce(error, last_error),
                run_at = CASE WHEN error IS NULL OR attempts = 0 THEN run_at ELSE now() + pause END,
                attempts = CASE WHEN error IS NULL THEN greatest(attempts - 1, 0) ELSE attempts END
         FROM ended WHERE jobs.id = ANY($1) AND jobs.id = ended.id AND NOT (done AND attempts > 0)",
    )
    .persistent(false)
    .bind(ids)
    .bind(done)
    .bind(errors)
    .bind(pauses)
    .execute(tx)
    .await
    .map(drop)
}

/// Leases up to `most` due jobs that fit `rooms`, other than those that `worker` has `in_hand`.
pub async fn take(
    tx: &mut PgConnection,
    worker: Uuid,
    rooms: &[Room],
    most: usize,
    in_hand: &[i64],
) -> Result<Vec<Taken>> {
    let rooms = rooms.iter().map(|room| (room.kind, room.priority as i16, room.free as i64));
    let (kinds, priorities, free): (Vec<_>, Vec<_>, Vec<_>) = rooms.collect();
    let rows: Vec<(i64, String, String, i32, f64)> = sqlx::query_as(
        "UPDATE jobs SET holder = $1, held_until = now() + $2, attempts = attempts + 1
         WHERE id = ANY(ARRAY(
            SELECT id FROM unnest($3, $4, $5) AS room (kind, priority, free), LATERAL (
                SELECT id, run_at FROM jobs
                WHERE kind = room.kind AND run_at <= now() AND held_until <= now() AND id <> ALL($7)
                ORDER BY run_at LIMIT free FOR UPDATE SKIP LOCKED
            ) AS due ORDER BY priority, run_at LIMIT $6
         ))
         RETURNING id, kind, payload::text, attempts, date_part('epoch', now() - run_at)",
    )
    .persistent(false)
    .bind(worker)
    .bind(LEASE)
    .bind(kinds)
    .bind(priorities)
    .bind(free)
    .bind(most as i64)
    .bind(in_hand)
    .fetch_all(tx)
    .await?;
    let taken = rows.into_iter().map(|(id, kind, payload, attempt, late)| Taken {
        id,
        kind,
        payload,
        attempt: attempt.unsigned_abs(),
        late: Duration::try_from_secs_f64(late).unwrap_or_default(),
    });
    Ok(taken.collect())
}

pub async fn survey(tx: &mut PgConnection) -> Result<Vec<Standing>> {
    let query = "SELECT kind, date_part('epoch', next_at - now()), given_up FROM job_kinds";
    let rows = sqlx::query_as(query).persistent(false).fetch_all(tx).await?.into_iter();
    Ok(rows.map(|(kind, due_in, given_up)| Standing { kind, due_in, given_up }).collect())
}
