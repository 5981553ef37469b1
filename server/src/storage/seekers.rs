//! Finding and holding those who wait in a pool. No ask reads more of it than its own neighbours.

use lozenge_protocol::Time;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::seeks::Pool;
use super::{Db, column};
use crate::values::error::Result;

/// How many neighbours an ask considers, and so the most `others` that it is told of.
const NEIGHBOURS: i64 = 50;

/// Someone who waits.
#[derive(Clone, Copy, Debug, sqlx_macros::FromRow)]
pub struct Seeker {
    pub player_id: Uuid,
    pub rating: i32,
    pub nonce_follows: bool,
    /// Whether their account is marked as a bot, and whether they will meet one that is.
    pub bot: bool,
    pub programs: bool,
    /// False if they have never blocked or been blocked.
    pub in_blocks: bool,
    pub since: Time,
}

/// Whether a seek is in the pool `$1`, and can be matched now. No index can serve it, so it changes
/// no query's plan.
macro_rules! waits {
    () => {
        " (pool = $1) IS TRUE AND match_id IS NULL AND ended_by IS NULL
          AND seen_at > now() - interval '5 seconds' AND held_until <= clock_timestamp() "
    };
}

/// The seekers whose seeks the query selects.
macro_rules! seekers {
    ($($seeks:expr),+) => {
        concat!(
            "SELECT player_id, rating, nonce_follows, since, programs, bot, in_blocks FROM (",
            $($seeks),+,
            ") AS seek, LATERAL (SELECT bot, in_blocks FROM players WHERE id = player_id LIMIT 1) AS player"
        )
    };
}

/// The nearest on one side of a rating. The inner limit limits nothing, but Postgres cannot tell: so
/// it plans to read the index in order and stop early, however few seeks it believes there are.
macro_rules! side {
    ($side:literal, $order:literal) => {
        concat!(
            "(SELECT player_id, rating, nonce_follows, since, programs FROM (
                SELECT * FROM seeks
                WHERE listed AND jsonb_hash_extended(pool, 0) = jsonb_hash_extended($1, 0) AND ",
            $side,
            $order,
            " LIMIT (SELECT NULL::bigint)) AS side WHERE player_id <> $2 AND",
            waits!(),
            $order,
            " LIMIT $4)"
        )
    };
}

/// The others who can be matched, the nearest in rating first and then the longest waiting. There
/// are none for a seeker who waits no more.
pub async fn near(db: &mut PgConnection, pool: &Pool, seeker: &Seeker) -> Result<Vec<Seeker>> {
    let query = sqlx::query_as(concat!(
        seekers!(
            "SELECT * FROM (",
            side!("rating >= $3", " ORDER BY rating, since"),
            " UNION ALL ",
            side!("rating < $3", " ORDER BY rating DESC, since"),
            ") AS sides ORDER BY abs(rating - $3), since LIMIT $4"
        ),
        " WHERE (SELECT coalesce(match_id, ended_by) IS NULL FROM seeks WHERE (player_id, pool) = ($2, $1))
          ORDER BY abs(rating - $3), since"
    ));
    let query = query.bind(Json(pool)).bind(seeker.player_id).bind(seeker.rating).bind(NEIGHBOURS);
    Ok(query.fetch_all(db).await?)
}

/// Holds the first `count` of `wanted` who wait and whom nobody else holds, and returns them as they
/// then are; or fewer, if there are not so many. It waits for no player, so it cannot deadlock.
pub async fn claim(
    db: &mut PgConnection,
    pool: &Pool,
    wanted: &[Seeker],
    count: usize,
) -> Result<Vec<Seeker>> {
    let held: Vec<Uuid> = sqlx::query_scalar(concat!(
        "SELECT id FROM unnest($2::uuid[]) AS wanted, LATERAL (
            SELECT id FROM players
            WHERE id = wanted AND EXISTS (SELECT FROM seeks WHERE player_id = wanted AND",
        waits!(),
        ") FOR NO KEY UPDATE SKIP LOCKED
         ) AS free LIMIT $3"
    ))
    .bind(Json(pool))
    .bind(column(wanted, |seeker| seeker.player_id))
    .bind(count as i64)
    .fetch_all(&mut *db)
    .await?;
    if held.len() < count {
        return Ok(Vec::new());
    }
    // That statement saw the seeks as they were before its locks. Their own keep `forget_lapsed` off.
    let query = sqlx::query_as(concat!(
        seekers!(
            "SELECT * FROM seeks WHERE player_id = ANY($2) AND",
            waits!(),
            "FOR NO KEY UPDATE"
        ),
        " ORDER BY array_position($2, player_id)"
    ));
    Ok(query.bind(Json(pool)).bind(held).fetch_all(db).await?)
}

/// Drops the seeks that have lapsed, so that asks need not read past them.
pub async fn forget_lapsed(db: &Db) -> Result<()> {
    sqlx::query(
        "DELETE FROM seeks WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM seeks
            WHERE listed AND seen_at <= now() - interval '5 seconds' FOR UPDATE SKIP LOCKED
         ))",
    )
    .execute(db)
    .await?;
    Ok(())
}
