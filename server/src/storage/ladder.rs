//! A player's latest results against bots alone.

use std::collections::BTreeMap;

use lozenge_protocol::PlayerId;
use lozenge_referee::Entry;
use lozenge_rules::GameId;
use sqlx::types::Json;

use super::{Db, word};
use crate::values::error::Result;
use crate::values::ladder::{self, Bout};

/// Up to 20 of the player's last 200 matches of `game`, oldest first: those that were finished
/// without help, and without other people.
pub async fn bouts(db: &Db, player: PlayerId, game: GameId) -> Result<Vec<Bout>> {
    // Who sat where is read from the part of each log that comes before its first move. Told the
    // limit of 200, Postgres would expect fewer matches than that, and so fetch them all and sort them.
    let rows: Vec<(String, i16, i16, Json<Vec<Entry>>)> = sqlx::query_as(
        "SELECT result, rank, seats, (
                SELECT coalesce(jsonb_agg(other ORDER BY seq), '[]') FROM match_log
                WHERE match_id = id AND other ->> 'type' IN ('joined', 'left') AND seq < coalesce((
                    SELECT seq FROM match_log WHERE match_id = id AND move IS NOT NULL
                    ORDER BY seq LIMIT 1
                ), last)
         ) FROM (
            SELECT id, result, rank, coalesce(started_with, seats) AS seats, seq AS last
            FROM (
                SELECT match_id AS id, result, rank FROM match_players
                WHERE (player_id, game) = ($1, $2) ORDER BY match_id DESC LIMIT (SELECT 200)
            ) AS own JOIN matches USING (id)
            WHERE result IS NOT NULL AND has_bots AND NOT assisted AND NOT sealed
              AND cardinality(players) = 1
            ORDER BY id DESC LIMIT 20
         ) AS latest ORDER BY id",
    )
    .bind(player.0)
    .bind(game.text())
    .fetch_all(db)
    .await?;
    let mut bouts = Vec::new();
    for (result, rank, seats, Json(lobby)) in rows {
        let mut seated = BTreeMap::new();
        for entry in lobby {
            match entry {
                Entry::Joined { seat, occupant, .. } => drop(seated.insert(seat, occupant)),
                Entry::Left { seat, .. } => drop(seated.remove(&seat)),
                _ => {}
            }
        }
        if let Some(step) = seated.values().filter_map(|it| it.bot()).map(ladder::step_of).max() {
            bouts.push(Bout { step, result: word(&result)?, rank: rank as u8, seats: seats as u8 });
        }
    }
    Ok(bouts)
}
