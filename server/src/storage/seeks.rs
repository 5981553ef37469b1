//! The seeks of quick match. All but the clean-up run in one transaction for each ask.

use lozenge_protocol::{Clock, MatchId, PlayerId, Time};
use lozenge_rules::GameId;
use serde::Serialize;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Db, column};
use crate::error::Result;

/// What seekers must agree on to be matched.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pool {
    pub game: GameId,
    pub clock: Option<Clock>,
    pub rated: bool,
}

/// Someone who waits.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Seeker {
    pub player_id: Uuid,
    pub rating: i32,
    pub nonce_follows: bool,
    pub since: Time,
}

/// Makes asks take turns: those of one player, and those for one game, on whichever nodes.
pub async fn lock(db: &mut PgConnection, player: PlayerId, game: GameId) -> Result<()> {
    sqlx::query(
        "SELECT pg_advisory_xact_lock(1, hashtext($1)), pg_advisory_xact_lock(2, hashtext($2))",
    )
    .bind(player.to_string())
    .bind(game.as_str())
    .execute(&mut *db)
    .await?;
    // An ask for another game may be matching this player's last seek.
    sqlx::query("SELECT FROM seeks WHERE player_id = $1 FOR UPDATE")
        .bind(player.0)
        .execute(db)
        .await?;
    Ok(())
}

/// The match that answers this ask already: an open one that the player has not been told of, or
/// one from this same pool. People play several matches over days at once, and leave bots
/// waiting, so such a match answers only for a minute.
pub async fn matched(
    db: &mut PgConnection,
    player: PlayerId,
    pool: Pool,
) -> Result<Option<(MatchId, Time)>> {
    let row: Option<(Uuid, Time)> = sqlx::query_as(
        "UPDATE seeks SET told = true FROM matches
         WHERE player_id = $1 AND id = match_id AND ended_at IS NULL AND $1 = ANY(players)
           AND (NOT told OR (pool = $2 AND (seen_at > now() - interval '1 minute' OR NOT (has_bots OR $3))))
         RETURNING id, since",
    )
    .bind(player.0)
    .bind(Json(pool))
    .bind(matches!(pool.clock, Some(Clock::Days { .. })))
    .fetch_optional(db)
    .await?;
    Ok(row.map(|(id, since)| (MatchId(id), since)))
}

/// Enters the pool, or stays in it. The wait counts from the first of an unbroken run of asks.
pub async fn enter(
    db: &mut PgConnection,
    player: PlayerId,
    pool: Pool,
    rating: i32,
    nonce_follows: bool,
) -> Result<Seeker> {
    let seeker = sqlx::query_as(
        "INSERT INTO seeks AS old (player_id, pool, rating, nonce_follows, since, seen_at)
         VALUES ($1, $2, $3, $4, now(), now())
         ON CONFLICT (player_id) DO UPDATE
         SET pool = $2, rating = $3, nonce_follows = $4, seen_at = now(), match_id = NULL, told = false,
             since = CASE WHEN old.pool = $2 AND old.match_id IS NULL
                               AND old.seen_at > now() - interval '5 seconds'
                          THEN old.since ELSE now() END
         RETURNING player_id, rating, nonce_follows, since",
    )
    .bind(player.0)
    .bind(Json(pool))
    .bind(rating)
    .bind(nonce_follows)
    .fetch_one(db)
    .await?;
    Ok(seeker)
}

/// The others who wait in the pool, the nearest in rating first.
pub async fn others(db: &mut PgConnection, seeker: &Seeker, pool: Pool) -> Result<Vec<Seeker>> {
    let others = sqlx::query_as(
        "SELECT player_id, rating, nonce_follows, since FROM seeks
         WHERE pool = $1 AND match_id IS NULL AND player_id <> $2
           AND seen_at > now() - interval '5 seconds'
         ORDER BY abs(rating - $3), since LIMIT 50 FOR UPDATE SKIP LOCKED",
    )
    .bind(Json(pool))
    .bind(seeker.player_id)
    .bind(seeker.rating)
    .fetch_all(db)
    .await?;
    Ok(others)
}

/// Notes the match of these seekers, of whom only `asker` is being told now.
pub async fn settle(
    db: &mut PgConnection,
    id: MatchId,
    asker: PlayerId,
    all: &[Seeker],
) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET match_id = $1, told = (player_id = $2) WHERE player_id = ANY($3)",
    )
    .bind(id.0)
    .bind(asker.0)
    .bind(column(all, |seeker| seeker.player_id))
    .execute(db)
    .await?;
    Ok(())
}

/// Leaves the pool. Returns the match, if one was made that the player has not been told of.
pub async fn cancel(db: &Db, player: PlayerId) -> Result<Option<MatchId>> {
    let row: Option<Option<Uuid>> = sqlx::query_scalar(
        "DELETE FROM seeks WHERE player_id = $1 RETURNING CASE WHEN NOT told THEN match_id END",
    )
    .bind(player.0)
    .fetch_optional(db)
    .await?;
    Ok(row.flatten().map(MatchId))
}

pub async fn forget_old(db: &Db) -> Result<()> {
    sqlx::query(
        "DELETE FROM seeks WHERE seen_at < now() - interval '1 hour'
         AND NOT EXISTS (SELECT FROM matches WHERE id = match_id AND ended_at IS NULL)",
    )
    .execute(db)
    .await?;
    Ok(())
}
