//! Forgetting sessions that are not used, and guests who never played.

use uuid::Uuid;

use super::{Db, erasure};
use crate::values::error::Result;

const AT_ONCE: usize = 500;

/// Whether the token in `tokens`, of the player in `players`, has expired. A guest who has played
/// has no other way back, so keeps theirs.
macro_rules! expired {
    () => {
        concat!(
            "CASE WHEN used_at > now() - interval '30 days' THEN false
                  WHEN kind = 'guest' THEN ",
            crate::storage::expiry::is_idle!(),
            " ELSE label IS NULL AND used_at < now() - interval '180 days' END"
        )
    };
}

/// Whether the guest in `players` has never played a match or a puzzle, belongs to no lobby or
/// tournament, and has not come for 30 days.
macro_rules! is_idle {
    () => {
        "(NOT EXISTS (
            SELECT FROM tokens AS own
            WHERE own.player_id = players.id AND own.used_at > now() - interval '30 days'
        ) AND NOT EXISTS (
            SELECT FROM match_players AS seated JOIN matches ON matches.id = match_id
            WHERE seated.player_id = players.id AND (started_at IS NOT NULL OR ended_at IS NULL)
        ) AND NOT EXISTS (SELECT FROM ties WHERE ties.player_id = players.id)
          AND NOT EXISTS (SELECT FROM solvers WHERE solvers.player_id = players.id)
          AND NOT EXISTS (SELECT FROM entrants WHERE entrants.player_id = players.id))"
    };
}
pub(super) use {expired, is_idle};

pub async fn revoke_unused_sessions(db: &Db) -> Result<()> {
    sqlx::query(
        "WITH ended AS (
            UPDATE tokens SET revoked_at = now(), device = NULL
            WHERE label IS NULL AND revoked_at IS NULL AND used_at < now() - interval '180 days'
              AND (SELECT kind = 'registered' FROM players WHERE id = player_id) RETURNING id
         )
         DELETE FROM push_subscriptions WHERE token_id IN (TABLE ended)",
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Looks at some of the guests who are due for it, and returns whether more are. An idle one is
/// deleted outright, unless a lobby or a chat still names them.
pub async fn review_guests(db: &Db) -> Result<bool> {
    let mut tx = db.begin().await?;
    let reviewed: Vec<(Uuid, bool)> = sqlx::query_as(concat!(
        "UPDATE players SET review_at = CASE WHEN NOT EXISTS (
            SELECT FROM match_players WHERE player_id = id AND status = 'finished'
         ) THEN now() + interval '7 days' END
         WHERE id = ANY(ARRAY(
            SELECT id FROM players WHERE kind = 'guest' AND review_at < now()
            ORDER BY review_at LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id, ",
        is_idle!()
    ))
    .bind(AT_ONCE as i64)
    .fetch_all(&mut *tx)
    .await?;
    let idle: Vec<_> = reviewed.iter().filter(|(_, idle)| *idle).map(|(id, _)| *id).collect();
    if !idle.is_empty() {
        erasure::anonymise(&mut tx, &idle).await?;
        sqlx::query(
            "WITH gone AS (DELETE FROM tokens WHERE player_id = ANY($1))
             DELETE FROM players WHERE id = ANY($1)
               AND NOT EXISTS (SELECT FROM match_players WHERE player_id = id)
               AND NOT EXISTS (SELECT FROM chat WHERE player_id = id)",
        )
        .bind(&idle)
        .execute(&mut *tx)
        .await?;
    }
    tx.commit().await?;
    Ok(reviewed.len() == AT_ONCE)
}
