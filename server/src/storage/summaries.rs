//! The one statement that stores entries of a match together with what is derived from them.
//!
//! Postgres readies every part of a statement each time that it runs, which costs more than the
//! rows do. So each is put together from only the parts that its entries call for.

use std::collections::HashMap;

use lozenge_protocol::{Code, PlayerId, Status};
use lozenge_referee::{Entry, Logged, Placing, Summary, Terms};
use sqlx::types::Json;
use sqlx::{PgExecutor, Postgres, QueryBuilder};
use uuid::Uuid;

use super::column;
use super::log::{self, Appended};
use super::notices::{self, Telling};
use crate::values::error::Result;

type Sql = QueryBuilder<Postgres>;

/// The columns of `matches` that [`derived`] gives values for.
const DERIVED: &str = "players, status, seq, has_bots, assisted, public_at, due_at, started_at, ended_at, started_with";

/// Stores a new match with its first entries, and returns the ratings of those seated who have one.
/// None if its id or `code` is taken.
pub async fn insert(
    db: impl PgExecutor<'_>,
    (terms, code): (&Terms, &Code),
    entries: &[Logged],
    summary: &Summary,
    tellings: &[Telling],
) -> Result<Option<HashMap<PlayerId, i32>>> {
    let mut sql = Sql::new(format!(
        "WITH summary AS (
            INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, series,
                                 daily_day, redeals, created_at, club_id, members_see, tournament_id,
                                 shared, sealed, {DERIVED})
            SELECT "
    ));
    let Terms { daily, club, fixture, .. } = *terms;
    sql.separated(", ")
        .push_bind(terms.id.0)
        .push_bind(code.as_str())
        .push_bind(terms.game.id().text())
        .push_bind(terms.rules as i32)
        .push_bind(i16::from(terms.seats))
        .push_bind(Json(&terms.options))
        .push_bind(Json(&terms.settings))
        .push_bind(terms.secret.expose())
        .push_bind(terms.series.as_ref().map(Json))
        .push_bind(daily.map(|daily| daily.day))
        .push_bind(daily.map(|daily| daily.redeals as i32))
        .push_bind(terms.created_at)
        .push_bind(club.map(|club| club.id.0))
        .push_bind(club.map(|club| club.members_see))
        .push_bind(fixture.map(|fixture| fixture.tournament.0))
        .push_bind(fixture.map(|fixture| fixture.shared))
        .push_bind(fixture.is_some_and(|fixture| fixture.shared))
        .push("");
    derived(&mut sql, summary, "$5");
    sql.push(" ON CONFLICT DO NOTHING RETURNING id, game, status), stored AS (");
    append(&mut sql, summary, entries);
    sql.push(" WHERE EXISTS (SELECT FROM summary))");
    seat(&mut sql, summary, false);
    notices::tell(&mut sql, tellings);
    sql.push(" SELECT player_id, rating FROM summary LEFT JOIN seated ON true");
    let rows: Vec<(Option<Uuid>, Option<i32>)> = sql.build_query_as().fetch_all(db).await?;
    let rated = rows.iter().filter_map(|&(player, rating)| player.map(PlayerId).zip(rating));
    Ok((!rows.is_empty()).then(|| rated.collect()))
}

/// Stores `entries`, the `summary` after them and the players' notices, unless their place is taken.
/// That also ends any transaction that `db` is in.
pub async fn update(
    db: impl PgExecutor<'_>,
    entries: &[Logged],
    summary: &Summary,
    tellings: &[Telling],
) -> Result<Appended> {
    let mut sql = Sql::new("WITH stored AS (");
    append(&mut sql, summary, entries);
    sql.push(" RETURNING match_id)");
    if !is_epilogue(summary) {
        sql.push(format_args!(", summary AS (UPDATE matches SET ({DERIVED}) = ("));
        derived(&mut sql, summary, "seats");
        sql.push(") WHERE id = (SELECT match_id FROM stored LIMIT 1) RETURNING id, game, status)");
        let any = |kind: fn(&Entry) -> bool| entries.iter().any(|logged| kind(&logged.entry));
        if any(|entry| matches!(entry, Entry::Left { .. })) {
            unseat(&mut sql, summary);
        }
        if summary.started_at.is_none() || any(|entry| matches!(entry, Entry::Started { .. })) {
            seat(&mut sql, summary, true);
        } else {
            place(&mut sql, summary);
        }
        notices::tell(&mut sql, tellings);
    }
    match sql.push(" SELECT").build().execute(db).await {
        Err(error) if log::is_taken(&error) => Ok(Appended::Beaten),
        done => Ok(done.map(|_| Appended::Stored)?),
    }
}

/// Entries after the end, such as the offer of a rematch, change no summary. So the
/// result and the ratings are written once, with the entry that ends the match.
pub fn is_epilogue(summary: &Summary) -> bool {
    summary.ended_by.is_some_and(|end| end < summary.seq)
}

fn append(sql: &mut Sql, summary: &Summary, entries: &[Logged]) {
    let (seats, moves, others): (Vec<_>, Vec<_>, Vec<_>) =
        entries.iter().map(|logged| log::encode(&logged.entry)).collect();
    sql.push("INSERT INTO match_log (match_id, seq, at, seat, move, other) SELECT ");
    sql.push_bind(summary.id.0).push(", * FROM unnest(");
    sql.separated(", ")
        .push_bind(column(entries, |logged| logged.seq.0 as i32))
        .push_bind(column(entries, |logged| logged.at))
        .push_bind(seats)
        .push_bind(moves)
        .push_bind(others);
    sql.push(")");
}

/// The values of [`DERIVED`], for a match that was opened with `seats`.
fn derived(sql: &mut Sql, summary: &Summary, seats: &str) {
    sql.separated(", ")
        .push_bind(column(&summary.placings, |placing| placing.player.0))
        .push_bind(summary.status.as_str())
        .push_bind(summary.seq.0 as i32)
        .push_bind(summary.has_bots)
        .push_bind(summary.assisted)
        .push_bind(summary.public_at)
        .push_bind(summary.due_at)
        .push_bind(summary.started_at)
        .push_bind(summary.ended_at);
    sql.push(", nullif(").push_bind(i16::from(summary.seats)).push(format_args!(", {seats})"));
}

/// The table `placed`, with a row for each person.
fn placed(sql: &mut Sql, placings: &[Placing]) {
    sql.push("unnest(");
    sql.separated(", ")
        .push_bind(column(placings, |placing| placing.player.0))
        .push_bind(column(placings, |placing| placing.live_since))
        .push_bind(column(placings, |placing| placing.walked_out))
        .push_bind(column(placings, |placing| placing.result.map(|result| result.as_str())))
        .push_bind(column(placings, |placing| placing.rank.map(i16::from)))
        .push_bind(column(placings, |placing| placing.score));
    sql.push(") AS placed (player, live_since, walked_out, result, rank, score)");
}

fn unseat(sql: &mut Sql, summary: &Summary) {
    sql.push(", gone AS (DELETE FROM match_players WHERE match_id = (SELECT id FROM summary)");
    sql.push(" AND player_id <> ALL(").push_bind(column(&summary.placings, |it| it.player.0));
    sql.push("))");
}

/// Gives a row to each who has a seat, up to the start. Some may have one if the match `is_known`.
fn seat(sql: &mut Sql, summary: &Summary, is_known: bool) {
    sql.push(
        ", seated AS (
            INSERT INTO match_players AS old
                   (match_id, game, status, rating, player_id, live_since, walked_out, result, rank, score)
            SELECT id, game, status,
                   (SELECT rating FROM ratings WHERE player_id = player AND game = summary.game), placed.*
            FROM summary, ",
    );
    placed(sql, &summary.placings);
    if is_known {
        sql.push(" ON CONFLICT (match_id, player_id) DO UPDATE SET status = excluded.status, ");
        changes(sql, summary, "excluded");
        sql.push(" WHERE old.status <> excluded.status)");
    } else {
        sql.push(" RETURNING player_id, rating)");
    }
    if summary.status == Status::Playing && summary.placings.len() > 1 {
        let players = || summary.placings.iter().map(|placing| placing.player.0);
        let pairs = players().flat_map(|a| players().filter(move |&b| a != b).map(move |b| (a, b)));
        let (ones, others): (Vec<_>, Vec<_>) = pairs.unzip();
        sql.push(", met AS (INSERT INTO meetings SELECT unnest(").push_bind(ones);
        sql.push("), unnest(").push_bind(others).push("), id FROM summary)");
    }
}

/// Brings the rows of a match that has begun up to date.
fn place(sql: &mut Sql, summary: &Summary) {
    sql.push(", seated AS (UPDATE match_players AS old SET status = summary.status, ");
    changes(sql, summary, "placed");
    sql.push(" FROM summary, ");
    placed(sql, &summary.placings);
    sql.push(
        " WHERE (match_id, player_id) = (id, player)
            AND (old.status <> summary.status OR old.live_since IS DISTINCT FROM placed.live_since))",
    );
}

/// Sets a person's columns to those of `new`. Only a match that may yet be rated keeps their skill.
fn changes(sql: &mut Sql, summary: &Summary, new: &str) {
    sql.push(format_args!(
        "live_since = {new}.live_since, walked_out = {new}.walked_out, result = {new}.result,
         rank = {new}.rank, score = {new}.score"
    ));
    if !summary.rated || summary.status == Status::Aborted {
        sql.push(", mu = NULL, sigma = NULL");
    }
}
