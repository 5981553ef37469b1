//! Who watches each match on each node.

use lozenge_protocol::{MatchId, PlayerId, Presence};
use sqlx::PgExecutor;
use sqlx::types::Json;
use uuid::Uuid;

use super::Db;
use crate::values::error::Result;

/// Stores who watches these matches on `node`. If they are `all`, any others are forgotten.
pub async fn publish(db: &Db, node: Uuid, here: &[(MatchId, Presence)], all: bool) -> Result<()> {
    // The lists of players differ in length, which an array of arrays cannot.
    let (ids, presences): (Vec<_>, Vec<_>) = here.iter().map(|(id, at)| (id.0, Json(at))).unzip();
    sqlx::query(
        "WITH here AS (
            SELECT id, online, spectators, online = '{}' AND spectators = 0 AS empty
            FROM unnest($2, $3) AS given (id, presence),
                 jsonb_to_record(presence) AS (online uuid[], spectators integer)
         ), emptied AS (
            DELETE FROM presence
            WHERE match_id = ANY(ARRAY(SELECT id FROM here WHERE empty)) AND node_id = $1
         ), forgotten AS (
            DELETE FROM presence WHERE $4 AND node_id = $1 AND match_id NOT IN (SELECT id FROM here)
         )
         INSERT INTO presence SELECT id, $1, online, spectators FROM here WHERE NOT empty
         ON CONFLICT (match_id, node_id)
         DO UPDATE SET online = excluded.online, spectators = excluded.spectators",
    )
    .bind(node)
    .bind(ids)
    .bind(presences)
    .bind(all)
    .execute(db)
    .await?;
    Ok(())
}

/// Who watches these matches on each of `nodes`.
pub async fn read(
    db: impl PgExecutor<'_>,
    ids: &[Uuid],
    nodes: &[Uuid],
) -> Result<Vec<(MatchId, Presence)>> {
    let rows: Vec<(Uuid, Vec<Uuid>, i32)> = sqlx::query_as(
        "SELECT match_id, online, spectators FROM presence
         WHERE match_id = ANY($1) AND node_id = ANY($2)",
    )
    .bind(ids)
    .bind(nodes)
    .fetch_all(db)
    .await?;
    let found = rows.into_iter().map(|(id, online, spectators)| {
        let online = online.into_iter().map(PlayerId).collect();
        (MatchId(id), Presence { online, spectators: spectators as u32 })
    });
    Ok(found.collect())
}
