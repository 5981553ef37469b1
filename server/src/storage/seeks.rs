//! The seeks of quick match. A seek is written only by one who holds its player.

use lozenge_protocol::{Clock, MatchId, PlayerId, Time};
use lozenge_rules::{GameId, Options};
use serde::Serialize;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Db, column};
use crate::values::error::Result;

/// What seekers must agree on to be matched.
#[derive(Debug, Serialize)]
pub struct Pool {
    pub game: GameId,
    pub clock: Option<Clock>,
    pub rated: bool,
    /// The rules version and the options, unless they are those of a seek without a preset. So
    /// such a seek has the same key on a node that knows of no presets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<(u32, Options)>,
}

/// Someone who waits.
#[derive(Clone, Copy, Debug, sqlx_macros::FromRow)]
pub struct Seeker {
    pub player_id: Uuid,
    pub rating: i32,
    pub nonce_follows: bool,
    /// Whether their account is marked as a bot, and whether they will meet one that is.
    pub bot: bool,
    pub programs: bool,
    pub since: Time,
    /// How much longer they are kept from being matched.
    pub held_ms: i64,
}

/// What has become of a seek since its last ask.
#[derive(Clone, Copy, Debug)]
pub enum Fate {
    Matched(MatchId, Time),
    /// This other live match has begun.
    Ended(MatchId),
}

/// Makes the asks for one game take turns, on whichever nodes.
pub async fn lock(db: &mut PgConnection, game: GameId) -> Result<()> {
    let query = sqlx::query("SELECT pg_advisory_xact_lock(2, hashtext($1))");
    query.bind(game.text()).execute(db).await?;
    Ok(())
}

/// What answers this ask already.
///
/// An open match from this pool does. People play several matches over days at once, and leave
/// bots waiting, so such a match answers only for a minute once they have been told of it. A live
/// match that ended the seek answers for as long as the same run of asks goes on.
pub async fn fate(db: &mut PgConnection, player: PlayerId, pool: &Pool) -> Result<Option<Fate>> {
    let row: Option<(Uuid, Time, bool)> = sqlx::query_as(
        "UPDATE seeks SET told = true, seen_at = CASE WHEN match_id IS NULL THEN now() ELSE seen_at END
         FROM matches
         WHERE (player_id, pool) = ($1, $2) AND id = coalesce(match_id, ended_by)
           AND ended_at IS NULL AND $1 = ANY(players)
           AND (NOT told OR CASE WHEN match_id IS NULL THEN seen_at > now() - interval '5 seconds'
                ELSE seen_at > now() - interval '1 minute' OR NOT (has_bots OR $3) END)
         RETURNING id, since, match_id IS NOT NULL",
    )
    .bind(player.0)
    .bind(Json(pool))
    .bind(matches!(pool.clock, Some(Clock::Days { .. })))
    .fetch_optional(db)
    .await?;
    Ok(row.map(|(id, since, matched)| match MatchId(id) {
        id if matched => Fate::Matched(id, since),
        id => Fate::Ended(id),
    }))
}

/// Drops the player's seeks that have lapsed, and counts those that wait in other pools.
pub async fn elsewhere(db: &mut PgConnection, player: PlayerId, pool: &Pool) -> Result<usize> {
    let count: i64 = sqlx::query_scalar(
        "WITH lapsed AS (
            DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND ended_by IS NULL
              AND seen_at <= now() - interval '5 seconds'
         )
         SELECT count(*) FROM seeks WHERE player_id = $1 AND pool <> $2 AND match_id IS NULL
           AND seen_at > now() - interval '5 seconds'",
    )
    .bind(player.0)
    .bind(Json(pool))
    .fetch_one(db)
    .await?;
    Ok(count as usize)
}

/// Enters the pool as `seeker`, or stays in it. The wait, and any hold, count from the first of an
/// unbroken run of asks.
pub async fn enter(db: &mut PgConnection, pool: &Pool, seeker: Seeker) -> Result<Seeker> {
    let seeker = sqlx::query_as(
        "INSERT INTO seeks AS old (player_id, pool, rating, nonce_follows, since, seen_at, held_until,
                                   programs)
         VALUES ($1, $2, $3, $4, now(), now(), now() + $5 * interval '1 millisecond', $6)
         ON CONFLICT (player_id, pool) DO UPDATE
         SET rating = $3, nonce_follows = $4, seen_at = now(), match_id = NULL, ended_by = NULL,
             told = false, programs = $6,
             since = CASE WHEN coalesce(old.match_id, old.ended_by) IS NULL
                          THEN old.since ELSE now() END,
             held_until = CASE WHEN coalesce(old.match_id, old.ended_by) IS NULL
                               THEN least(old.held_until, excluded.held_until)
                               ELSE excluded.held_until END
         RETURNING player_id, rating, nonce_follows, since, programs, $7 AS bot,
                   greatest(ceil(extract(epoch FROM held_until - now()) * 1000), 0)::bigint AS held_ms",
    )
    .bind(seeker.player_id)
    .bind(Json(pool))
    .bind(seeker.rating)
    .bind(seeker.nonce_follows)
    .bind(seeker.held_ms as f64)
    .bind(seeker.programs)
    .bind(seeker.bot)
    .fetch_one(db)
    .await?;
    Ok(seeker)
}

/// The others who wait in the pool and can be matched, the nearest in rating first.
pub async fn others(db: &mut PgConnection, seeker: &Seeker, pool: &Pool) -> Result<Vec<Seeker>> {
    let others = sqlx::query_as(
        "SELECT player_id, rating, nonce_follows, since, programs, bot, 0::bigint AS held_ms
         FROM seeks JOIN players ON id = player_id
         WHERE pool = $1 AND match_id IS NULL AND ended_by IS NULL AND player_id <> $2
           AND seen_at > now() - interval '5 seconds' AND held_until <= clock_timestamp()
         ORDER BY abs(rating - $3), since LIMIT 50",
    )
    .bind(Json(pool))
    .bind(seeker.player_id)
    .bind(seeker.rating)
    .fetch_all(db)
    .await?;
    Ok(others)
}

/// Holds these seekers, and says whether all of them still wait. The asker is held already, so to
/// wait for another could deadlock: one who is busy this instant is left for the next ask.
pub async fn take(db: &mut PgConnection, pool: &Pool, seekers: &[Seeker]) -> Result<bool> {
    let taken = sqlx::query(
        "SELECT FROM seeks JOIN players ON id = player_id
         WHERE player_id = ANY($2) AND pool = $1 AND match_id IS NULL AND ended_by IS NULL
         FOR NO KEY UPDATE SKIP LOCKED",
    )
    .bind(Json(pool))
    .bind(column(seekers, |seeker| seeker.player_id))
    .fetch_all(db)
    .await?;
    Ok(taken.len() == seekers.len())
}

/// Notes the match of these seekers, of whom only the first, who asks, is being told now.
pub async fn settle(db: &mut PgConnection, id: MatchId, pool: &Pool, all: &[Seeker]) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET match_id = $1, told = (player_id = $3[1])
         WHERE player_id = ANY($3) AND pool = $2",
    )
    .bind(id.0)
    .bind(Json(pool))
    .bind(column(all, |seeker| seeker.player_id))
    .execute(db)
    .await?;
    Ok(())
}

/// Ends the seeks of these players for a live match, since the live match `id` is theirs.
pub async fn end_live(
    db: &mut PgConnection,
    players: impl Iterator<Item = PlayerId>,
    id: MatchId,
) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET ended_by = $2, told = false
         WHERE player_id = ANY($1) AND match_id IS NULL AND ended_by IS NULL
           AND pool #>> '{clock,type}' = 'live' AND seen_at > now() - interval '5 seconds'",
    )
    .bind(column(players, |player| player.0))
    .bind(id.0)
    .execute(db)
    .await?;
    Ok(())
}

/// Leaves every pool. Returns a match that was made and that the player has not been told of. Its
/// seek stays, as it may be another tab's.
pub async fn cancel(db: &mut PgConnection, player: PlayerId) -> Result<Option<MatchId>> {
    let untold: Option<Uuid> = sqlx::query_scalar(
        "WITH gone AS (DELETE FROM seeks WHERE player_id = $1 AND (told OR match_id IS NULL)),
              kept AS (
                UPDATE seeks SET told = true
                WHERE player_id = $1 AND NOT told AND match_id IS NOT NULL RETURNING match_id
              )
         SELECT match_id FROM kept ORDER BY match_id DESC LIMIT 1",
    )
    .bind(player.0)
    .fetch_optional(db)
    .await?;
    Ok(untold.map(MatchId))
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
