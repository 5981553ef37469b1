//! Storing a new match, or an entry with all that is derived from it.

use lozenge_protocol::{Code, Status};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::log::{self, Appended};
use super::{Db, column, ratings};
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
    record(db, &founding.log, &founding.referee.summary(timing)).await.map(drop)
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
    let entries = std::slice::from_ref(logged);
    let rates = summary.rated && summary.status == Status::Finished && !is_epilogue(summary);
    if !rates && rematch.is_none() {
        return record(db, entries, summary).await;
    }
    let mut tx = db.begin().await?;
    if record(&mut *tx, entries, summary).await? == Appended::Beaten {
        return Ok(Appended::Beaten);
    }
    if rates {
        ratings::rate(&mut tx, summary).await?;
    }
    if let Some(rematch) = rematch {
        found(&mut tx, rematch, timing).await?;
    }
    tx.commit().await?;
    Ok(Appended::Stored)
}

/// Entries after the end, such as the offer of a rematch, change nothing that is derived. So the
/// result and the ratings are written once, with the entry that ends the match.
fn is_epilogue(summary: &Summary) -> bool {
    summary.ended_by.is_some_and(|end| end < summary.seq)
}

/// One statement stores `entries` and, unless their place is taken, the `summary` after them.
async fn record(
    db: impl PgExecutor<'_>,
    entries: &[Logged],
    summary: &Summary,
) -> Result<Appended> {
    let (seats, moves, others): (Vec<_>, Vec<_>, Vec<_>) =
        entries.iter().map(|logged| log::encode(&logged.entry)).collect();
    let placings = || {
        let placing = |id| summary.placings.iter().find(|placing| placing.player == id);
        summary.players.iter().copied().map(placing)
    };
    let stored = sqlx::query_scalar(
        "WITH stored AS (
            INSERT INTO match_log (match_id, seq, at, seat, move, other)
            SELECT $1, * FROM unnest($12, $13, $14, $15, $16) ON CONFLICT DO NOTHING RETURNING seq
         ), summary AS (
            UPDATE matches SET status = $3, players = $4, seq = $5, has_bots = $6, assisted = $7,
                               public_at = $8, due_at = $9, started_at = $10, ended_at = $11
            WHERE id = $1 AND NOT $17 AND EXISTS (SELECT FROM stored) RETURNING id
         ), gone AS (
            DELETE FROM match_players
            WHERE match_id = (SELECT id FROM summary) AND player_id <> ALL($4)
         ), met AS (
            INSERT INTO meetings SELECT a, b, id FROM summary, unnest($4) AS a, unnest($4) AS b
            WHERE a <> b AND $3 = 'playing' ON CONFLICT DO NOTHING
         ), seated AS (
            INSERT INTO match_players AS old
                        (match_id, game, status, rating, player_id, result, rank, score)
            SELECT id, $2, $3, (SELECT rating FROM ratings WHERE player_id = player AND game = $2),
                   placed.*
            FROM summary, unnest($4, $18, $19, $20) AS placed (player)
            ON CONFLICT (match_id, player_id) DO UPDATE
            SET status = $3, result = excluded.result, rank = excluded.rank, score = excluded.score
            WHERE old.status <> $3
         )
         SELECT EXISTS (SELECT FROM stored)",
    )
    .bind(summary.id.0)
    .bind(summary.game.as_str())
    .bind(summary.status.as_str())
    .bind(column(&summary.players, |player| player.0))
    .bind(summary.seq.0 as i32)
    .bind(summary.has_bots)
    .bind(summary.assisted)
    .bind(summary.public_at)
    .bind(summary.due_at)
    .bind(summary.started_at)
    .bind(summary.ended_at)
    .bind(column(entries, |logged| logged.seq.0 as i32))
    .bind(column(entries, |logged| logged.at))
    .bind(seats)
    .bind(moves)
    .bind(others)
    .bind(is_epilogue(summary))
    .bind(column(placings(), |placing| Some(placing?.result.as_str())))
    .bind(column(placings(), |placing| Some(i16::from(placing?.rank))))
    .bind(column(placings(), |placing| Some(placing?.score)))
    .fetch_one(db)
    .await?;
    Ok(if stored { Appended::Stored } else { Appended::Beaten })
}
