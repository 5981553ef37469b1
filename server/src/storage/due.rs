//! Finding the matches that are overdue, and saying when each is next due.

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, Seq, Time};
use uuid::Uuid;

use super::Db;
use crate::values::error::Result;

/// Takes up to `limit` matches that are overdue by `grace`, and keeps other nodes off them for `lease`.
pub async fn claim_overdue(
    db: &Db,
    grace: TimeDelta,
    lease: TimeDelta,
    limit: usize,
) -> Result<Vec<MatchId>> {
    let ids: Vec<Uuid> = sqlx::query_scalar(
        "UPDATE matches SET due_at = now() + $2 WHERE id = ANY(ARRAY(
            SELECT id FROM matches WHERE due_at < now() - $1 ORDER BY due_at LIMIT $3
            FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id",
    )
    .bind(grace)
    .bind(lease)
    .bind(limit as i64)
    .fetch_all(db)
    .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// Says when a match is next due, unless an entry after `seq` has said so already.
pub async fn reschedule(db: &Db, id: MatchId, seq: Seq, due_at: Option<Time>) -> Result<()> {
    sqlx::query("UPDATE matches SET due_at = $3 WHERE id = $1 AND seq <= $2")
        .bind(id.0)
        .bind(seq.0 as i32)
        .bind(due_at)
        .execute(db)
        .await?;
    Ok(())
}
