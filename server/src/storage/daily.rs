//! The daily deals and their boards.

use chrono::NaiveDate;
use lozenge_protocol::{DailyRow, MatchId, Secret};
use lozenge_rules::GameId;
use uuid::Uuid;

use super::Db;
use super::players::PlayerRow;
use crate::values::error::Result;

/// The secret of a day's deal, and how many deals it passes over.
pub async fn get(db: &Db, game: GameId, day: NaiveDate) -> Result<Option<(Secret, u32)>> {
    let row: Option<(String, i32)> =
        sqlx::query_as("SELECT secret, redeals FROM daily_deals WHERE game = $1 AND day = $2")
            .bind(game.text())
            .bind(day)
            .fetch_optional(db)
            .await?;
    Ok(row.map(|(secret, redeals)| (secret.into(), redeals as u32)))
}

/// Stores a day's deal, unless another node has been first.
pub async fn propose(
    db: &Db,
    game: GameId,
    day: NaiveDate,
    secret: &Secret,
    redeals: u32,
) -> Result<()> {
    sqlx::query("INSERT INTO daily_deals VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING")
        .bind(game.text())
        .bind(day)
        .bind(secret.expose())
        .bind(redeals as i32)
        .execute(db)
        .await?;
    Ok(())
}

/// Each player's first try, if it was public and unassisted, and ended within the day and before
/// they began another.
pub async fn board(db: &Db, game: GameId, day: NaiveDate) -> Result<Vec<DailyRow>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        match_id: Uuid,
        won: bool,
        score: i32,
        took_ms: i64,
    }
    let rows: Vec<Row> = sqlx::query_as(
        "WITH tries AS (
            SELECT id AS match_id, assisted, public_at, started_at, ended_at,
                   row_number() OVER own AS try, lead(created_at) OVER own AS next_began
            FROM matches WHERE game = $1 AND daily_day = $2 AND started_at IS NOT NULL
            WINDOW own AS (PARTITION BY players ORDER BY id)
         )
         SELECT id, shown, kind, bot, match_id, result = 'win' AS won, score,
                (extract(epoch FROM ended_at - started_at) * 1000)::bigint AS took_ms
         FROM tries JOIN match_players USING (match_id) JOIN players ON id = player_id
         WHERE try = 1 AND result IS NOT NULL AND NOT assisted AND banned_at IS NULL
           AND ended_at < public_at AND ended_at <= coalesce(next_began, ended_at)
         ORDER BY won DESC, score DESC, took_ms LIMIT 100",
    )
    .bind(game.text())
    .bind(day)
    .fetch_all(db)
    .await?;
    let rows = rows.into_iter().map(|Row { player, match_id, won, score, took_ms }| {
        let (match_id, took_ms) = (MatchId(match_id), took_ms as u64);
        Ok(DailyRow { player: player.try_into()?, match_id, won, score, took_ms })
    });
    rows.collect()
}
