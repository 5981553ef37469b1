//! What can be known of matches whose games a node lacks.

use std::collections::HashMap;

use lozenge_protocol::{MatchId, MatchResult, PlayerId, Time};
use lozenge_referee::Remains;
use lozenge_rules::GameId;
use uuid::Uuid;

use super::{Db, column, game, word};
use crate::values::error::Result;

/// Every game of which a match is stored, found with one step of an index for each.
pub async fn games(db: &Db) -> Result<Vec<GameId>> {
    let ids: Vec<String> = sqlx::query_scalar(
        "WITH RECURSIVE found (game) AS (
            SELECT min(game) FROM matches
            UNION ALL
            SELECT (SELECT min(game) FROM matches WHERE game > found.game) FROM found
            WHERE game IS NOT NULL
         )
         SELECT game FROM found WHERE game IS NOT NULL",
    )
    .fetch_all(db)
    .await?;
    Ok(ids.iter().filter_map(|id| game(id).ok()).collect())
}

pub async fn of(db: &Db, ids: &[MatchId]) -> Result<HashMap<MatchId, Remains>> {
    type Place = (Option<Uuid>, Option<i16>, Option<String>);
    type Row =
        (Uuid, String, Option<Time>, Option<Time>, Option<Uuid>, Option<i16>, Option<String>);
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, matches.status, started_at, ended_at, player_id, rank, result
         FROM matches LEFT JOIN match_players ON match_id = id WHERE id = ANY($1)",
    )
    .bind(column(ids, |id| id.0))
    .fetch_all(db)
    .await?;
    let place = |(player, rank, result): Place| {
        let has_won = word::<MatchResult>(&result?).ok()? != MatchResult::Loss;
        Some((PlayerId(player?), rank? as u8, has_won))
    };
    let mut all = HashMap::new();
    for (id, status, started_at, ended_at, player, rank, result) in rows {
        let remains = Remains { status: word(&status)?, started_at, ended_at, places: Vec::new() };
        all.entry(MatchId(id)).or_insert(remains).places.extend(place((player, rank, result)));
    }
    Ok(all)
}
