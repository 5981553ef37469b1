//! Storing a new match, or an entry with all that is derived from it.

use std::collections::HashMap;

use lozenge_protocol::{Code, MatchId, PlayerId, PlayerNews, Seq, Status, TournamentId};
use lozenge_referee::{Chance, Entry, Founding, Logged, Summary, Ties, Timing};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::log::Appended;
use super::notices::{self, Telling};
use super::summaries::{self, is_epilogue};
use super::{Db, Transaction, column, players, ratings, ties, tournament_log};
use crate::runtime::random::Dice;
use crate::values::error::Result;

/// What is stored with an entry, beside the match's summary.
#[derive(Debug, Default)]
pub struct Sequel {
    pub tellings: Vec<Telling>,
    /// The match's ties, if the entry has changed them.
    pub ties: Option<Ties>,
    /// Whether someone's orders call for a move at once.
    pub orders_apply: bool,
}

/// What storing a new match has settled.
#[derive(Debug)]
pub struct Founded {
    /// Another than its terms have, if that was taken.
    pub code: Code,
    pub ratings: HashMap<PlayerId, i32>,
}

/// Stores a new match, unless it is stored already: a tournament draws its matches' ids beforehand.
/// `db` must be in a transaction.
pub async fn found(
    db: &mut PgConnection,
    founding: &Founding,
    timing: &Timing,
    tellings: &[Telling],
) -> Result<Option<Founded>> {
    let (terms, summary) = (founding.referee.terms(), founding.referee.summary(timing));
    let mut code = terms.code.clone();
    let ratings = loop {
        let stored = summaries::insert(&mut *db, (terms, &code), &founding.log, &summary, tellings);
        if let Some(ratings) = stored.await? {
            break ratings;
        }
        let exists = sqlx::query("SELECT FROM matches WHERE id = $1").bind(terms.id.0);
        if exists.fetch_optional(&mut *db).await?.is_some() {
            return Ok(None);
        }
        code = Dice.code(terms.settings.private);
    };
    let tied = founding.referee.ties();
    if tied != Ties::default() {
        ties::set(db, terms.id, summary.seq, &tied).await?;
    }
    Ok(Some(Founded { code, ratings }))
}

/// Commits entries with all that follows from them: the summary, its sequel, ratings, any rematch,
/// and the job of its tournament.
/// What has passed the door, or comes of an order, is committed in the transaction `within`.
pub async fn append(
    db: &Db,
    within: Option<Transaction>,
    entries: &[Logged],
    summary: &Summary,
    sequel: &Sequel,
    rematch: Option<(&Founding, &Timing)>,
) -> Result<Appended> {
    let rates = summary.rated && summary.status == Status::Finished && !is_epilogue(summary);
    let reports_to = summary.tournament.filter(|_| summary.ended_by == Some(summary.seq));
    let unseals = entries.iter().any(|logged| logged.entry == Entry::Unsealed);
    let has_more = rates || unseals || rematch.is_some() || reports_to.is_some();
    let mut tx = match within {
        Some(tx) => tx,
        None if has_more || sequel.ties.is_some() => db.begin().await?,
        None => return summaries::update(db, entries, summary, &sequel.tellings).await,
    };
    if rates {
        players::hold_all(&mut tx, summary.placings.iter().map(|placing| placing.player)).await?;
    }
    if summaries::update(&mut *tx, entries, summary, &sequel.tellings).await? == Appended::Beaten {
        return Ok(Appended::Beaten);
    }
    if let Some(tied) = &sequel.ties {
        ties::set(&mut tx, summary.id, summary.seq, tied).await?;
    }
    if rates {
        ratings::rate(&mut tx, summary).await?;
    }
    if let Some((rematch, timing)) = rematch {
        found(&mut tx, rematch, timing, &[]).await?;
    }
    if unseals {
        let unseal = sqlx::query("UPDATE matches SET sealed = false, public_at = $2 WHERE id = $1");
        unseal.bind(summary.id.0).bind(summary.public_at).execute(&mut *tx).await?;
    }
    tournament_log::stir(&mut tx, reports_to).await?;
    tx.commit().await?;
    Ok(Appended::Stored)
}

/// Aborts an open match whose log replays only as far as `intact`. No row of it is deleted. Returns
/// those who are told, or none if the match is over.
pub async fn void(db: &Db, id: MatchId, intact: Seq) -> Result<Option<Vec<PlayerId>>> {
    let mut tx = db.begin().await?;
    let voided: Option<(Vec<Uuid>, Option<Uuid>)> = sqlx::query_as(
        "WITH summary AS (
            UPDATE matches SET status = 'aborted', ended_at = now(), due_at = NULL, intact = $2,
                   seq = (SELECT coalesce(max(seq), 0) + 1 FROM match_log WHERE match_id = id),
                   public_at = CASE WHEN NOT (settings ->> 'private')::boolean AND NOT sealed
                                    THEN coalesce(public_at, 'epoch') END
            WHERE id = $1 AND ended_at IS NULL RETURNING id, seq, players, tournament_id
         ), stored AS (
            INSERT INTO match_log (match_id, seq, at, other) SELECT id, seq, now(), $3 FROM summary
         ), seated AS (
            UPDATE match_players SET status = 'aborted', live_since = NULL, mu = NULL, sigma = NULL
            WHERE match_id = (SELECT id FROM summary)
         )
         SELECT players, tournament_id FROM summary",
    )
    .bind(id.0)
    .bind(intact.0 as i32)
    .bind(Json(Entry::Voided))
    .fetch_optional(&mut *tx)
    .await?;
    let Some((players, tournament)) = voided else { return Ok(None) };
    let mut told = column(players, PlayerId);
    told.extend(ties::set(&mut tx, id, intact, &Ties::default()).await?);
    let news = PlayerNews::MatchEnded { match_id: id, result: None };
    notices::store(&mut *tx, &column(&told, |&player| Telling::quiet(player, news.clone())))
        .await?;
    tournament_log::stir(&mut tx, tournament.map(TournamentId)).await?;
    tx.commit().await?;
    Ok(Some(told))
}
