//! Players' records at puzzles, and their first tries. Both are written only by one who holds the player.

use chrono::NaiveDate;
use lozenge_protocol::{PlayerId, Time};
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor};

use super::Db;
use crate::values::error::Result;
use crate::values::solving::Form;

/// A player's first try at a puzzle.
#[derive(Debug, Serialize, sqlx_macros::FromRow)]
pub struct FirstTry {
    pub puzzle: String,
    solved: bool,
    rating_change: i32,
    at: Time,
}

pub async fn form(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Form> {
    type Row = (f64, f64, i32, i32, Option<NaiveDate>, i32, i32);
    let row: Option<Row> = sqlx::query_as(
        "SELECT rating, deviation, tried, solved, solved_on, streak, best_streak
         FROM solvers WHERE player_id = $1",
    )
    .bind(player.0)
    .fetch_optional(db)
    .await?;
    let form = row.map(|(rating, deviation, tried, solved, solved_on, streak, best)| Form {
        rating,
        deviation,
        tried: tried as u32,
        solved: solved as u32,
        solved_on,
        streak: streak as u32,
        best_streak: best as u32,
    });
    Ok(form.unwrap_or_default())
}

pub async fn set_form(db: &mut PgConnection, player: PlayerId, form: &Form) -> Result<()> {
    sqlx::query(
        "INSERT INTO solvers (player_id, rating, deviation, tried, solved, solved_on, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (player_id) DO UPDATE
         SET rating = $2, deviation = $3, tried = $4, solved = $5, solved_on = $6, streak = $7,
             best_streak = $8",
    )
    .bind(player.0)
    .bind(form.rating)
    .bind(form.deviation)
    .bind(form.tried as i32)
    .bind(form.solved as i32)
    .bind(form.solved_on)
    .bind(form.streak as i32)
    .bind(form.best_streak as i32)
    .execute(db)
    .await?;
    Ok(())
}

/// Whether the player's first try at `puzzle` solved it, if they have made one.
pub async fn solved(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    puzzle: &str,
) -> Result<Option<bool>> {
    let sql = "SELECT solved FROM puzzle_tries WHERE (player_id, puzzle) = ($1, $2)";
    Ok(sqlx::query_scalar(sql).bind(player.0).bind(puzzle).fetch_optional(db).await?)
}

pub async fn note_try(
    db: &mut PgConnection,
    player: PlayerId,
    puzzle: &str,
    solved: bool,
    rating_change: i32,
) -> Result<()> {
    let sql = "INSERT INTO puzzle_tries (player_id, puzzle, solved, rating_change) VALUES ($1, $2, $3, $4)";
    sqlx::query(sql)
        .bind(player.0)
        .bind(puzzle)
        .bind(solved)
        .bind(rating_change)
        .execute(db)
        .await?;
    Ok(())
}

/// All of a player's first tries, oldest first.
pub async fn tries(db: &Db, player: PlayerId) -> Result<Vec<FirstTry>> {
    let sql = "SELECT puzzle, solved, rating_change, at FROM puzzle_tries WHERE player_id = $1 ORDER BY at";
    Ok(sqlx::query_as(sql).bind(player.0).fetch_all(db).await?)
}
