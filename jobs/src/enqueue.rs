//! Storing and cancelling jobs, within the caller's transaction.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use sqlx::{Error, PgConnection, Result};

use crate::Job;

/// Stores `jobs`, to be run once `tx` has committed.
pub async fn enqueue<J: Job>(
    tx: &mut PgConnection,
    jobs: impl IntoIterator<Item = J>,
) -> Result<()> {
    store(tx, None, jobs).await
}

/// Stores `jobs`, to be run when the database's clock reaches `at`.
pub async fn schedule<J: Job>(
    tx: &mut PgConnection,
    at: DateTime<Utc>,
    jobs: impl IntoIterator<Item = J>,
) -> Result<()> {
    store(tx, Some(at), jobs).await
}

/// Deletes the job that has `key`, and says whether there was one. A run that is under way is
/// dropped within a few seconds.
pub async fn cancel<J: Job>(tx: &mut PgConnection, key: &str) -> Result<bool> {
    let delete = sqlx::query("DELETE FROM jobs WHERE key = $1 AND kind = $2").persistent(false);
    Ok(delete.bind(key).bind(J::KIND).execute(tx).await?.rows_affected() > 0)
}

async fn store<J: Job>(
    tx: &mut PgConnection,
    at: Option<DateTime<Utc>>,
    jobs: impl IntoIterator<Item = J>,
) -> Result<()> {
    // One statement cannot write a key twice, and in the order of keys two cannot deadlock.
    let (mut keyed, mut rows) = (BTreeMap::new(), Vec::new());
    for job in jobs {
        let payload = serde_json::to_string(&job).map_err(|error| Error::Encode(error.into()))?;
        match job.key() {
            Some(key) => drop(keyed.insert(Some(key), payload)),
            None => rows.push((None, payload)),
        }
    }
    let (keys, payloads): (Vec<_>, Vec<_>) = rows.into_iter().chain(keyed).unzip();
    if keys.is_empty() {
        return Ok(());
    }
    sqlx::query(
        "INSERT INTO jobs (kind, run_at, key, payload)
         SELECT $1, coalesce($2, now()), key, payload::jsonb FROM unnest($3, $4) AS new (key, payload)
         ON CONFLICT (key, kind) WHERE key IS NOT NULL
         DO UPDATE SET payload = excluded.payload, run_at = excluded.run_at, attempts = 0",
    )
    .persistent(false)
    .bind(J::KIND)
    .bind(at)
    .bind(keys)
    .bind(payloads)
    .execute(tx)
    .await
    .map(drop)
}
