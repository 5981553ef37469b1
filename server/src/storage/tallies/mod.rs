//! Counting results into stored totals, in batches, behind the statements that end matches.
//!
//! A result is either in the totals or [`uncounted`], and one transaction moves it across. So a
//! reader who adds up both in one statement is always right, however far behind the counting is.

mod batch;
mod sheet;

use std::time::{Duration, Instant};

use uuid::Uuid;

use super::Db;
use crate::values::error::Result;

/// About how many results one transaction takes, unless one player alone has more. A recount
/// writes to few of their rows, so it takes more.
const AT_ONCE: i64 = 256;
const RECOUNTED_AT_ONCE: i32 = 5000;
/// So many results take longer to count on demand than a profile should.
const MANY: i32 = 200;
/// How long the counting of an upgrade goes on at a stretch.
const STRETCH: Duration = Duration::from_secs(10);

/// A player and a game.
type Key = (Uuid, String);

/// The rows of `match_players` of the player `$player` that are finished and in no total. The offsets
/// keep Postgres from merging it into the query around it, which could not use the indexes.
macro_rules! uncounted {
    ($player:literal, $condition:literal) => {
        concat!(
            "(SELECT match_id, game, result, rank, count_at FROM match_players
              WHERE player_id = ",
            $player,
            " AND count_at IS NOT NULL AND rank IS NOT NULL AND ",
            $condition,
            " UNION ALL
              SELECT own.* FROM tallies, LATERAL (
                SELECT match_id, game, result, rank, count_at FROM match_players
                WHERE (player_id, game) = (tallies.player_id, tallies.game)
                  AND count_at IS NULL AND rank IS NOT NULL OFFSET 0
              ) AS own (match_id, its_game) WHERE player_id = ",
            $player,
            " AND owed > 0 AND ",
            $condition,
            " OFFSET 0) AS uncounted"
        )
    };
}
pub(super) use uncounted;

/// Counts, before a node serves, the long histories that an upgrade has left uncounted.
pub async fn prepare(db: &Db) -> Result<()> {
    let began = Instant::now();
    while began.elapsed() < STRETCH && count_owed(db, MANY).await? {}
    Ok(())
}

/// Counts all that is due, unless another node is at it.
pub async fn catch_up(db: &Db) -> Result<()> {
    let mut after = Key::default();
    loop {
        let query = sqlx::query_as(
            "SELECT DISTINCT player_id, game FROM (
                SELECT player_id, game FROM match_players
                WHERE count_at <= now() AND rank IS NOT NULL AND (player_id, game) > ($1, $2)
                ORDER BY player_id, game LIMIT $3
             ) AS due ORDER BY player_id, game",
        );
        let keys: Vec<Key> = query.bind(after.0).bind(after.1).bind(AT_ONCE).fetch_all(db).await?;
        let Some(last) = keys.last().cloned() else { break };
        if !batch::count(db, &keys, false).await? {
            return Ok(());
        }
        after = last;
    }
    // Only for a while, so that new results do not pile up behind a large upgrade.
    let began = Instant::now();
    while began.elapsed() < STRETCH && count_owed(db, 1).await? {}
    Ok(())
}

/// Counts some of the histories of at least `least` results that have never been counted, the
/// longest first. Returns whether it did.
async fn count_owed(db: &Db, least: i32) -> Result<bool> {
    let query = sqlx::query_as(
        "SELECT player_id, game FROM (
            SELECT player_id, game, sum(owed) OVER (ORDER BY owed DESC ROWS UNBOUNDED PRECEDING) - owed AS ahead
            FROM tallies WHERE owed > 0 AND owed >= $1 ORDER BY owed DESC LIMIT $2
         ) AS longest WHERE ahead < $3",
    );
    let keys: Vec<Key> =
        query.bind(least).bind(AT_ONCE).bind(RECOUNTED_AT_ONCE).fetch_all(db).await?;
    Ok(!keys.is_empty() && batch::count(db, &keys, false).await?)
}

/// Counts every player's totals afresh. Each player's change in one step, so no reader waits or is misled.
pub async fn recount_all(db: &Db) -> Result<()> {
    let mut after = Uuid::nil();
    loop {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT 50");
        let players: Vec<Uuid> = query.bind(after).fetch_all(db).await?;
        let Some(&last) = players.last() else { return Ok(()) };
        let query = sqlx::query_as(
            "SELECT player_id, game FROM match_players WHERE player_id = ANY($1) AND rank IS NOT NULL
             UNION SELECT player_id, game FROM tallies WHERE player_id = ANY($1)",
        );
        let keys: Vec<Key> = query.bind(players).fetch_all(db).await?;
        while !keys.is_empty() && !batch::count(db, &keys, true).await? {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        after = last;
    }
}
