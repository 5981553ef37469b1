//! Storing a new match, or an entry with all that is derived from it.

use lozenge_protocol::{Code, MatchId, PlayerId, PlayerNews, Seq, Status, TournamentId};
use lozenge_referee::{Chance, Entry, Founding, Logged, Summary, Terms, Ties, Timing};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor, PgTransaction};
use uuid::Uuid;

use super::log::{self, Appended};
use super::notices::{self, Telling, tell};
use super::{Db, column, players, ratings, ties, tournament_log};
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

/// Stores a new match, unless it is stored already: a tournament draws its matches' ids beforehand.
/// `db` must be in a transaction.
pub async fn found(
    db: &mut PgConnection,
    founding: &Founding,
    timing: &Timing,
    tellings: &[Telling],
) -> Result<bool> {
    let terms = founding.referee.terms();
    let mut code = terms.code.clone();
    while !insert(db, terms, &code).await? {
        let exists = sqlx::query("SELECT FROM matches WHERE id = $1").bind(terms.id.0);
        if exists.fetch_optional(&mut *db).await?.is_some() {
            return Ok(false);
        }
        code = Dice.code(terms.settings.private);
    }
    let (summary, tied) = (founding.referee.summary(timing), founding.referee.ties());
    record(&mut *db, &founding.log, &summary, tellings).await?;
    if tied != Ties::default() {
        ties::set(db, terms.id, summary.seq, &tied).await?;
    }
    Ok(true)
}

/// Returns false if the id or the code is taken.
async fn insert(db: &mut PgConnection, terms: &Terms, code: &Code) -> Result<bool> {
    let done = sqlx::query(
        "INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, series,
                              daily_day, redeals, created_at, club_id, members_see, tournament_id,
                              shared, sealed)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $16 IS TRUE)
         ON CONFLICT DO NOTHING",
    )
    .bind(terms.id.0)
    .bind(code.as_str())
    .bind(terms.game.id().text())
    .bind(terms.rules as i32)
    .bind(i16::from(terms.seats))
    .bind(Json(&terms.options))
    .bind(Json(&terms.settings))
    .bind(terms.secret.expose())
    .bind(terms.series.as_ref().map(Json))
    .bind(terms.daily.map(|daily| daily.day))
    .bind(terms.daily.map(|daily| daily.redeals as i32))
    .bind(terms.created_at)
    .bind(terms.club.map(|club| club.id.0))
    .bind(terms.club.map(|club| club.members_see))
    .bind(terms.fixture.map(|fixture| fixture.tournament.0))
    .bind(terms.fixture.map(|fixture| fixture.shared))
    .execute(db)
    .await?;
    Ok(done.rows_affected() == 1)
}

/// Commits an entry with all that follows from it: the summary, its sequel, ratings, any rematch,
/// and the job of its tournament.
/// One that has passed the door, or comes of an order, is committed in the transaction `within`.
pub async fn append(
    db: &Db,
    within: Option<PgTransaction<'static>>,
    logged: &Logged,
    summary: &Summary,
    sequel: &Sequel,
    rematch: Option<(&Founding, &Timing)>,
) -> Result<Appended> {
    let entries = std::slice::from_ref(logged);
    let rates = summary.rated && summary.status == Status::Finished && !is_epilogue(summary);
    let reports_to = summary.tournament.filter(|_| summary.ended_by == Some(summary.seq));
    let unseals = logged.entry == Entry::Unsealed;
    let has_more = rates || unseals || rematch.is_some() || reports_to.is_some();
    let mut tx = match within {
        Some(tx) => tx,
        None if has_more || sequel.ties.is_some() => db.begin().await?,
        None => return record(db, entries, summary, &sequel.tellings).await,
    };
    if rates {
        players::hold_all(&mut tx, summary.placings.iter().map(|placing| placing.player)).await?;
    }
    if record(&mut *tx, entries, summary, &sequel.tellings).await? == Appended::Beaten {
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

/// Entries after the end, such as the offer of a rematch, change no summary. So the
/// result and the ratings are written once, with the entry that ends the match.
fn is_epilogue(summary: &Summary) -> bool {
    summary.ended_by.is_some_and(|end| end < summary.seq)
}

macro_rules! record {
    ($telling:expr) => {
        concat!(
            "WITH new AS (
                SELECT * FROM jsonb_to_record($2) AS new (game text, seq integer, status text, seats smallint,
                     has_bots boolean, assisted boolean, public_at timestamptz, due_at timestamptz,
                     started_at timestamptz, ended_at timestamptz, placings jsonb)
             ), stored AS (
                INSERT INTO match_log (match_id, seq, at, seat, move, other)
                SELECT $1, * FROM unnest($5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING seq
             ), summary AS (
                UPDATE matches
                SET players = $3, status = new.status, seq = new.seq, has_bots = new.has_bots,
                    assisted = new.assisted, public_at = new.public_at, due_at = new.due_at,
                    started_at = new.started_at, ended_at = new.ended_at,
                    started_with = nullif(new.seats, matches.seats)
                FROM new WHERE id = $1 AND NOT $4 AND EXISTS (SELECT FROM stored) RETURNING id, new.*
             ), gone AS (
                DELETE FROM match_players
                WHERE match_id = (SELECT id FROM summary) AND player_id <> ALL($3)
             ), met AS (
                INSERT INTO meetings SELECT a, b, id FROM summary, unnest($3) AS a, unnest($3) AS b
                WHERE a <> b AND status = 'playing' ON CONFLICT DO NOTHING
             ), seated AS (
                INSERT INTO match_players AS old
                       (match_id, game, status, rating, player_id, live_since, walked_out, result, rank, score)
                SELECT id, game, status,
                       (SELECT rating FROM ratings WHERE player_id = player AND game = summary.game), placed.*
                FROM summary, jsonb_to_recordset(placings) AS placed (player uuid, live_since timestamptz,
                     walked_out boolean, result text, rank smallint, score integer)
                ON CONFLICT (match_id, player_id) DO UPDATE
                SET status = excluded.status, live_since = excluded.live_since,
                    walked_out = excluded.walked_out, result = excluded.result, rank = excluded.rank,
                    score = excluded.score,
                    mu = CASE WHEN excluded.status <> 'aborted' AND $2 @> '{\"rated\": true}' THEN old.mu END,
                    sigma = CASE WHEN excluded.status <> 'aborted' AND $2 @> '{\"rated\": true}' THEN old.sigma END
                WHERE old.status <> excluded.status OR old.live_since IS DISTINCT FROM excluded.live_since
             )",
            $telling,
            " SELECT EXISTS (SELECT FROM stored)"
        )
    };
}

/// One statement stores `entries` and, unless their place is taken, the `summary` after them and
/// the players' notices.
async fn record(
    db: impl PgExecutor<'_>,
    entries: &[Logged],
    summary: &Summary,
    tellings: &[Telling],
) -> Result<Appended> {
    let (seats, moves, others): (Vec<_>, Vec<_>, Vec<_>) =
        entries.iter().map(|logged| log::encode(&logged.entry)).collect();
    // Postgres readies every part of a statement, so each goes without the parts that it has no use for.
    let sql = match tellings {
        [] => record!(""),
        _ if tellings.iter().all(|telling| telling.call.is_none()) => record!(tell!("$10")),
        _ => record!(tell!("$10" and send)),
    };
    let mut query = sqlx::query_scalar(sql)
        .bind(summary.id.0)
        .bind(Json(summary))
        .bind(column(&summary.placings, |placing| placing.player.0))
        .bind(is_epilogue(summary))
        .bind(column(entries, |logged| logged.seq.0 as i32))
        .bind(column(entries, |logged| logged.at))
        .bind(seats)
        .bind(moves)
        .bind(others);
    if !tellings.is_empty() {
        query = query.bind(notices::numbered(tellings));
    }
    Ok(if query.fetch_one(db).await? { Appended::Stored } else { Appended::Beaten })
}
