//! Putting right the rows that are derived from an ended match's log.

use lozenge_protocol::MatchId;
use lozenge_referee::Summary;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Db, column};
use crate::values::error::Result;

/// Up to `limit` matches after `after`, oldest first. None is a voided one, whose rows its log does not give.
pub async fn next(db: &Db, after: MatchId, limit: i64) -> Result<Vec<MatchId>> {
    let sql = "SELECT id FROM matches WHERE id > $1 AND intact IS NULL ORDER BY id LIMIT $2";
    let ids: Vec<Uuid> = sqlx::query_scalar(sql).bind(after.0).bind(limit).fetch_all(db).await?;
    Ok(column(ids, MatchId))
}

/// Makes the rows of these ended matches say what their summaries do, and returns how many matches'
/// did not. One whose log has grown since it was summed up is left alone.
pub async fn mend(db: &Db, summaries: &[Summary]) -> Result<u64> {
    let mut tx = db.begin().await?;
    // An unsealing then either waits for us, or shows in the log that the next statement sees.
    let hold = sqlx::query("SELECT FROM matches WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE");
    hold.bind(column(summaries, |summary| summary.id.0)).execute(&mut *tx).await?;
    let mended: i64 = sqlx::query_scalar(
        "WITH new AS MATERIALIZED (
            SELECT new.*, ARRAY(SELECT (jsonb_array_elements(placings) ->> 'player')::uuid) AS players
            FROM jsonb_to_recordset($1) AS new (id uuid, game text, seq integer, status text,
                 seats smallint, has_bots boolean, assisted boolean, public_at timestamptz,
                 started_at timestamptz, ended_at timestamptz, placings jsonb)
            WHERE seq = (SELECT max(seq) FROM match_log WHERE match_id = id)
         ), summary AS (
            UPDATE matches AS old
            SET players = new.players, status = new.status, has_bots = new.has_bots,
                assisted = new.assisted, public_at = new.public_at, started_at = new.started_at,
                ended_at = new.ended_at, started_with = nullif(new.seats, old.seats)
            FROM new WHERE old.id = new.id
              AND (old.players, old.status, old.has_bots, old.assisted, old.public_at, old.started_at,
                   old.ended_at, coalesce(started_with, old.seats)) IS DISTINCT FROM
                  (new.players, new.status, new.has_bots, new.assisted, new.public_at, new.started_at,
                   new.ended_at, new.seats)
            RETURNING old.id
         ), gone AS (
            DELETE FROM match_players USING new WHERE match_id = id AND player_id <> ALL(players)
            RETURNING id
         ), seated AS (
            INSERT INTO match_players AS old (match_id, game, status, player_id, walked_out, result, rank, score)
            SELECT id, game, status, placed.* FROM new, jsonb_to_recordset(placings)
                AS placed (player uuid, walked_out boolean, result text, rank smallint, score integer)
            WHERE (SELECT (game, status, walked_out, result, rank, score) FROM match_players
                   WHERE (match_id, player_id) = (id, player))
                  IS DISTINCT FROM (game, status, walked_out, result, rank, score)
            ON CONFLICT (match_id, player_id) DO UPDATE
            SET game = excluded.game, status = excluded.status, result = excluded.result,
                rank = excluded.rank, score = excluded.score, walked_out = excluded.walked_out,
                live_since = NULL
            RETURNING match_id
         ), met AS (
            -- Nobody has met in a match that was over as it was made.
            INSERT INTO meetings SELECT a, b, id FROM new, unnest(players) AS a, unnest(players) AS b
            WHERE a <> b AND started_at < ended_at ON CONFLICT DO NOTHING RETURNING match_id
         )
         SELECT count(*) FROM (TABLE summary UNION TABLE gone UNION TABLE seated UNION TABLE met) AS mended",
    )
    .bind(Json(summaries))
    .fetch_one(&mut *tx)
    .await?;
    tx.commit().await?;
    Ok(mended as u64)
}
