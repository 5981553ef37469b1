//! The seeks of quick match. Until it lapses, a seek is written only by one who holds its player.

use chrono::TimeDelta;
use lozenge_protocol::{Clock, MatchId, PlayerId, Time};
use lozenge_referee::Skill;
use lozenge_rules::{GameId, Options};
use serde::Serialize;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Db, column, history};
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

/// What a player brings to a pool.
#[derive(Clone, Copy, Debug)]
pub struct Ask {
    pub player: PlayerId,
    pub rating: i32,
    pub nonce_follows: bool,
    pub programs: bool,
    /// How long they are kept from being matched.
    pub hold: TimeDelta,
}

/// A seek that has been entered or repeated.
#[derive(Clone, Copy, Debug, sqlx_macros::FromRow)]
pub struct Entered {
    pub since: Time,
    /// How much longer it is kept from being matched.
    pub held_ms: i64,
    /// Whether this ask is its first, so that nobody else can see it until it commits.
    pub is_new: bool,
}

/// Where a player stands as they ask.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// What answers the ask already.
    pub fate: Option<Fate>,
    pub skill: Skill,
    /// How many matches they have had aborted under other people in the last day.
    pub walkouts: i64,
    /// How many other pools they wait in.
    pub elsewhere: usize,
}

/// What has become of a seek since its last ask.
#[derive(Clone, Copy, Debug)]
pub enum Fate {
    Matched(MatchId, Time),
    /// This other live match has begun.
    Ended(MatchId),
}

/// Drops the player's seeks that have lapsed, and reads all that an ask depends on.
///
/// An open match from this pool answers the ask. People play several matches over days at once, and
/// leave bots waiting, so such a match answers only for a minute once they have been told of it. A
/// live match that ended the seek answers for as long as the same run of asks goes on.
pub async fn standing(
    db: &mut PgConnection,
    player: PlayerId,
    pool: &Pool,
    now: Time,
) -> Result<Standing> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        match_id: Option<Uuid>,
        ended_by: Option<Uuid>,
        since: Option<Time>,
        mu: Option<f64>,
        sigma: Option<f64>,
        walkouts: i64,
        elsewhere: i64,
    }
    let row: Row = sqlx::query_as(
        "WITH fate AS (
            UPDATE seeks SET told = true, seen_at = CASE WHEN match_id IS NULL THEN now() ELSE seen_at END
            FROM matches
            WHERE (player_id, pool) = ($1, $2) AND id = coalesce(match_id, ended_by)
              AND ended_at IS NULL AND $1 = ANY(players)
              AND (NOT told OR CASE WHEN match_id IS NULL THEN seen_at > now() - interval '5 seconds'
                   ELSE seen_at > now() - interval '1 minute' OR NOT (has_bots OR $3) END)
            RETURNING match_id, ended_by, since
         ), lapsed AS (
            DELETE FROM seeks WHERE player_id = $1 AND match_id IS NULL AND ended_by IS NULL
              AND seen_at <= now() - interval '5 seconds'
         )
         SELECT fate.*, mu, sigma, elsewhere, (
            SELECT count(*) FROM match_players
            WHERE player_id = $1 AND status = 'aborted' AND match_id >= $5 AND walked_out
         ) AS walkouts
         FROM (
            SELECT count(*) AS elsewhere FROM seeks WHERE player_id = $1 AND pool <> $2
              AND match_id IS NULL AND seen_at > now() - interval '5 seconds'
         ) AS own
         LEFT JOIN fate ON true LEFT JOIN ratings ON player_id = $1 AND game = $4",
    )
    .bind(player.0)
    .bind(Json(pool))
    .bind(matches!(pool.clock, Some(Clock::Days { .. })))
    .bind(pool.game.text())
    .bind(history::first_id(now - TimeDelta::days(1)).0)
    .fetch_one(db)
    .await?;
    let matched = row.match_id.zip(row.since).map(|(id, since)| Fate::Matched(MatchId(id), since));
    Ok(Standing {
        fate: matched.or(row.ended_by.map(|id| Fate::Ended(MatchId(id)))),
        skill: row.mu.zip(row.sigma).map(|(mu, sigma)| Skill { mu, sigma }).unwrap_or_default(),
        walkouts: row.walkouts,
        elsewhere: row.elsewhere as usize,
    })
}

/// Enters the pool, or stays in it. The wait, and any hold, count from the first of an unbroken run
/// of asks.
pub async fn enter(db: &mut PgConnection, pool: &Pool, ask: Ask) -> Result<Entered> {
    let entered = sqlx::query_as(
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
         RETURNING since, since = now() AS is_new,
                   greatest(ceil(extract(epoch FROM held_until - now()) * 1000), 0)::bigint AS held_ms",
    )
    .bind(ask.player.0)
    .bind(Json(pool))
    .bind(ask.rating)
    .bind(ask.nonce_follows)
    .bind(ask.hold.num_milliseconds() as f64)
    .bind(ask.programs)
    .fetch_one(db)
    .await?;
    Ok(entered)
}

/// Notes the match of these players, of whom only the first, who asks, is being told now.
pub async fn settle(db: &mut PgConnection, id: MatchId, pool: &Pool, all: &[Uuid]) -> Result<()> {
    sqlx::query(
        "UPDATE seeks SET match_id = $1, told = (player_id = $3[1])
         WHERE player_id = ANY($3) AND pool = $2",
    )
    .bind(id.0)
    .bind(Json(pool))
    .bind(all)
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
