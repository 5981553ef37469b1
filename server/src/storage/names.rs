//! Giving players their names, and finding them by the start of one.

use std::collections::BTreeSet;

use lozenge_protocol::{Player, PlayerId};
use sqlx::PgConnection;
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, column};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

/// Makes all who want names with these looks take turns. It comes first in its transaction, before any
/// player is held.
pub async fn lock(db: &mut PgConnection, names: &[Name]) -> Result<()> {
    let looks = BTreeSet::from_iter(names.iter().map(Name::look));
    let lock =
        sqlx::query("SELECT pg_advisory_xact_lock(3, hashtext(look)) FROM unnest($1) AS look");
    lock.bind(Vec::from_iter(looks)).execute(db).await?;
    Ok(())
}

/// [Locks](lock) a name, and refuses it if it passes for that of a registered player other than `id`.
pub async fn claim(db: &mut PgConnection, id: PlayerId, name: &Name) -> Result<()> {
    lock(db, std::slice::from_ref(name)).await?;
    let sql = "SELECT id, name FROM players
               WHERE password_hash IS NOT NULL AND (name_key = $1 OR look_key = $2)";
    let owners = alike(db, sql, name).await?;
    if owners.iter().all(|&owner| owner == id) { Ok(()) } else { Err(Error::name_taken()) }
}

/// Makes a guest, or renames a player, under a name that has been claimed.
pub async fn set(db: &mut PgConnection, id: PlayerId, name: &Name) -> Result<Player> {
    sqlx::query_as::<_, PlayerRow>(
        "INSERT INTO players (id, name, name_key, look_key) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3, look_key = $4
         RETURNING id, shown, kind, bot",
    )
    .bind(id.0)
    .bind(name.as_str())
    .bind(name.key())
    .bind(name.look())
    .fetch_one(db)
    .await?
    .try_into()
}

/// Renames the guests who could pass for the registered player `name`, and returns them.
pub async fn rename_namesakes(db: &mut PgConnection, name: &Name) -> Result<Vec<PlayerId>> {
    let sql = "SELECT id, name FROM players
               WHERE password_hash IS NULL AND (name_key = $1 OR look_key = $2)";
    let namesakes = alike(db, sql, name).await?;
    sqlx::query(
        "UPDATE players
         SET name = left(name, 19) || ' (guest ' || right(id::text, 4) || ')',
             name_key = NULL, look_key = NULL
         WHERE id = ANY($1) AND password_hash IS NULL AND (name_key = $2 OR look_key = $3)",
    )
    .bind(column(&namesakes, |id| id.0))
    .bind(name.key())
    .bind(name.look())
    .execute(db)
    .await?;
    Ok(namesakes)
}

/// Of the players whom `sql` finds by the key and the look of `name`, those who pass for it.
async fn alike(db: &mut PgConnection, sql: &'static str, name: &Name) -> Result<Vec<PlayerId>> {
    let rows: Vec<(Uuid, String)> =
        sqlx::query_as(sql).bind(name.key()).bind(name.look()).fetch_all(db).await?;
    let passes = |other: &str| Name::existing(other).is_some_and(|other| name.passes_for(&other));
    Ok(rows.into_iter().filter(|(_, other)| passes(other)).map(|(id, _)| PlayerId(id)).collect())
}

/// Up to 20 players whose names begin with `start`: those whom `caller` has met, and then
/// registered ones.
pub async fn search(db: &Db, start: &Name, caller: Option<PlayerId>) -> Result<Vec<Player>> {
    let rows: Vec<PlayerRow> = sqlx::query_as(
        // Few who are so named are each looked up among the caller's opponents. If many are, the
        // opponents are walked, one step of an index for each, and 20 are soon found.
        "WITH RECURSIVE named AS MATERIALIZED (
            SELECT id FROM players WHERE $3::uuid IS NOT NULL AND deleted_at IS NULL
              AND coalesce(name_key, lower(name)) ~>=~ $1 AND coalesce(name_key, lower(name)) ~<~ $2
            ORDER BY coalesce(name_key, lower(name)) USING ~<~ LIMIT (SELECT 200)
         ), opponents (id) AS (
            (SELECT opponent_id FROM meetings WHERE player_id = $3 ORDER BY opponent_id LIMIT 1)
            UNION ALL
            SELECT (SELECT opponent_id FROM meetings WHERE player_id = $3 AND opponent_id > id
                    ORDER BY opponent_id LIMIT 1)
            FROM opponents WHERE id IS NOT NULL
         ), met AS (
            (SELECT id FROM named WHERE (SELECT count(*) < 200 FROM named)
               AND (SELECT true FROM meetings WHERE (player_id, opponent_id) = ($3, id) LIMIT 1)
             ORDER BY id)
            UNION ALL
            SELECT id FROM opponents WHERE (SELECT count(*) = 200 FROM named)
         ), found AS (
            (SELECT own.*, 1 AS rank FROM met, LATERAL (
                SELECT id, shown, kind, bot FROM players
                WHERE id = met.id AND starts_with(coalesce(name_key, lower(name)), $1)
                  AND coalesce(deleted_at, banned_at) IS NULL OFFSET 0
             ) AS own LIMIT 20)
            UNION ALL
            (SELECT id, shown, kind, bot, 2 FROM players
             WHERE password_hash IS NOT NULL AND name_key ~>=~ $1 AND name_key ~<~ $2
               AND banned_at IS NULL
             ORDER BY name_key USING ~<~ LIMIT 20)
         )
         SELECT id, shown, kind, bot FROM found GROUP BY id, shown, kind, bot ORDER BY min(rank), shown LIMIT 20",
    )
    .bind(start.key())
    .bind(format!("{}{}", start.key(), char::MAX))
    .bind(caller.map(|caller| caller.0))
    .fetch_all(db)
    .await?;
    rows.into_iter().map(Player::try_from).collect()
}
