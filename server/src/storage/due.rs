//! Finding the matches that are overdue, and saying when each is next due.

use chrono::TimeDelta;
use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_rules::GameId;
use uuid::Uuid;

use super::{Db, column, game};
use crate::values::error::Result;

/// Takes up to `limit` matches of `games` that are overdue by `grace`, and keeps other nodes off them for `lease`.
pub async fn claim_overdue(
    db: &Db,
    games: &[GameId],
    grace: TimeDelta,
    lease: TimeDelta,
    limit: usize,
) -> Result<Vec<(MatchId, GameId)>> {
    let rows: Vec<(Uuid, String)> = sqlx::query_as(
        "UPDATE matches SET due_at = now() + $2 WHERE id = ANY(ARRAY(
            SELECT id FROM matches WHERE due_at < now() - $1 AND array_position($4, game) IS NOT NULL
            ORDER BY due_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id, game",
    )
    .bind(grace)
    .bind(lease)
    .bind(limit as i64)
    .bind(column(games, |game| game.text()))
    .fetch_all(db)
    .await?;
    rows.into_iter().map(|(id, name)| Ok((MatchId(id), game(&name)?))).collect()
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
