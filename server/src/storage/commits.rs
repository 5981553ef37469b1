//! The transactions that store a new match, or an entry with all that is derived from it.

use lozenge_protocol::{Code, Status};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::log::{self, Appended};
use super::{Db, ratings};
use crate::error::Result;
use crate::random;
use crate::referee::{Founding, Logged, Summary, Terms, Timing};

/// Stores a new match. `db` must be in a transaction.
pub async fn found(db: &mut PgConnection, founding: &Founding, timing: &Timing) -> Result<()> {
    let terms = founding.referee.terms();
    let mut code = terms.code.clone();
    while !insert(db, terms, &code).await? {
        code = random::code(terms.settings.private)?;
    }
    for logged in &founding.log {
        log::insert(db, terms.id, logged).await?;
    }
    derive(db, &founding.referee.summary(timing)).await
}

/// Returns false if the code is taken.
async fn insert(db: &mut PgConnection, terms: &Terms, code: &Code) -> Result<bool> {
    let done = sqlx::query(
        "INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, series,
                              daily_day, redeals, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT (code) DO NOTHING",
    )
    .bind(terms.id.0)
    .bind(code.as_str())
    .bind(terms.game.as_str())
    .bind(terms.rules as i32)
    .bind(i16::from(terms.seats))
    .bind(Json(&terms.options))
    .bind(Json(&terms.settings))
    .bind(terms.secret.expose())
    .bind(terms.series.as_ref().map(Json))
    .bind(terms.daily.map(|daily| daily.day))
    .bind(terms.daily.map(|daily| daily.redeals as i32))
    .bind(terms.created_at)
    .execute(db)
    .await?;
    Ok(done.rows_affected() == 1)
}

/// Commits an entry with all that follows from it: the summary, ratings, and any rematch.
pub async fn append(
    db: &Db,
    logged: &Logged,
    summary: &Summary,
    rematch: Option<&Founding>,
    timing: &Timing,
) -> Result<Appended> {
    let mut tx = db.begin().await?;
    if log::insert(&mut tx, summary.id, logged).await? == Appended::Beaten {
        return Ok(Appended::Beaten);
    }
    // Entries after the end, such as the offer of a rematch, change nothing that is derived. So
    // the result and the ratings are written once, with the entry that ends the match.
    if summary.ended_by.is_none_or(|seq| seq == logged.seq) {
        derive(&mut tx, summary).await?;
    }
    if let Some(rematch) = rematch {
        found(&mut tx, rematch, timing).await?;
    }
    tx.commit().await?;
    Ok(Appended::Stored)
}

async fn derive(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let players: Vec<_> = summary.players.iter().map(|player| player.0).collect();
    sqlx::query(
        "WITH summary AS (
            UPDATE matches SET status = $3, players = $4, seq = $5, has_bots = $6, assisted = $7,
                               public_at = $8, due_at = $9, started_at = $10, ended_at = $11
            WHERE id = $1
         ), gone AS (
            DELETE FROM match_players WHERE match_id = $1 AND player_id <> ALL($4)
         ), met AS (
            INSERT INTO meetings SELECT a, b, $1 FROM unnest($4) AS a, unnest($4) AS b
            WHERE a <> b AND $3 = 'playing' ON CONFLICT DO NOTHING
         )
         INSERT INTO match_players AS seated (match_id, player_id, game, status, rating)
         SELECT $1, player, $2, $3, (SELECT rating FROM ratings WHERE player_id = player AND game = $2)
         FROM unnest($4) AS player
         ON CONFLICT (match_id, player_id) DO UPDATE SET status = $3 WHERE seated.status <> $3",
    )
    .bind(summary.id.0)
    .bind(summary.game.as_str())
    .bind(summary.status.as_str())
    .bind(players)
    .bind(summary.seq.0 as i32)
    .bind(summary.has_bots)
    .bind(summary.assisted)
    .bind(summary.public_at)
    .bind(summary.due_at)
    .bind(summary.started_at)
    .bind(summary.ended_at)
    .execute(&mut *db)
    .await?;
    if summary.status == Status::Finished {
        place(db, summary).await?;
        if summary.rated {
            ratings::rate(db, summary).await?;
        }
    }
    Ok(())
}

async fn place(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let placings = || summary.placings.iter();
    sqlx::query(
        "UPDATE match_players SET result = placed.result, rank = placed.rank, score = placed.score
         FROM unnest($2, $3, $4, $5) AS placed (player, result, rank, score)
         WHERE match_id = $1 AND player_id = player",
    )
    .bind(summary.id.0)
    .bind(placings().map(|placing| placing.player.0).collect::<Vec<_>>())
    .bind(placings().map(|placing| placing.result.as_str()).collect::<Vec<_>>())
    .bind(placings().map(|placing| i16::from(placing.rank)).collect::<Vec<_>>())
    .bind(placings().map(|placing| placing.score).collect::<Vec<_>>())
    .execute(db)
    .await?;
    Ok(())
}
