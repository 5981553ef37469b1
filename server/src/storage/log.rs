//! The match log's rows.

use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_referee::{Entry, Logged};
use lozenge_rules::Seat;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{PgExecutor, Row};
use uuid::Uuid;

use super::Db;
use crate::values::error::Result;

/// How an append went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appended {
    Stored,
    /// Another entry has that place: some other node was first.
    Beaten,
}

/// How far a match's log and chat have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub seq: Seq,
    pub chat: u32,
}

/// Whether an insert failed since another entry has its place.
pub(super) fn is_taken(error: &sqlx::Error) -> bool {
    let constraint = error.as_database_error().and_then(|cause| cause.constraint());
    // A partition's or a shard's name has more behind it.
    constraint.is_some_and(|name| name.starts_with("match_log_pkey"))
}

/// An entry, as the columns of its row.
pub(super) fn encode(entry: &Entry) -> (Option<i16>, Option<&str>, Option<Json<&Entry>>) {
    match entry {
        Entry::Moved { seat, mv } => (Some(seat.0.into()), Some(mv.as_str()), None),
        other => (None, None, Some(Json(other))),
    }
}

fn entry(seat: Option<i16>, mv: Option<&str>, other: Option<&str>) -> Entry {
    match (seat, mv, other) {
        (Some(seat), Some(mv), None) => Entry::Moved { seat: Seat(seat as u8), mv: mv.into() },
        (None, None, Some(other)) => serde_json::from_str(other).unwrap_or_else(|cause| {
            tracing::error!(cause = ?cause.to_string(), "a row of a log cannot be read");
            Entry::Illegible
        }),
        _ => Entry::Illegible,
    }
}

/// Reads a row whose `other` has been cast to text.
pub(super) fn decode(row: &PgRow) -> Result<Logged> {
    let entry = entry(row.try_get("seat")?, row.try_get("move")?, row.try_get("other")?);
    Ok(Logged { seq: Seq(row.try_get::<i32, _>("seq")? as u32), at: row.try_get("at")?, entry })
}

/// Joins a row of `matches` to those of its entries that meet `$range`, less any that an abort has
/// voided. They come as one array for each column, which costs the server far less than rows do.
macro_rules! entries {
    ($range:literal) => {
        concat!(
            "LATERAL (
                SELECT array_agg(seq) AS seqs, array_agg(at) AS times, array_agg(seat) AS movers,
                       array_agg(move) AS moves, array_agg(other::text) AS others
                FROM (
                    SELECT * FROM match_log WHERE match_id = id AND ",
            $range,
            " AND (intact IS NULL OR seq <= intact OR seq = matches.seq) ORDER BY seq
                ) AS ordered
             ) AS entries"
        )
    };
}
pub(super) use entries;

/// Reads the columns of [`entries`].
pub(super) fn decode_all(row: &PgRow) -> Result<Vec<Logged>> {
    let Some(seqs) = row.try_get::<Option<Vec<i32>>, _>("seqs")? else { return Ok(Vec::new()) };
    let (times, seats): (Vec<Time>, Vec<Option<i16>>) =
        (row.try_get("times")?, row.try_get("movers")?);
    let (moves, others): (Vec<Option<String>>, Vec<Option<String>>) =
        (row.try_get("moves")?, row.try_get("others")?);
    let logged = |(i, &seq): (usize, &i32)| Logged {
        seq: Seq(seq as u32),
        at: times[i],
        entry: entry(seats[i], moves[i].as_deref(), others[i].as_deref()),
    };
    Ok(seqs.iter().enumerate().map(logged).collect())
}

/// The entries of one match after `after`, up to and with `last`.
pub async fn between(db: &Db, id: MatchId, after: Seq, last: Seq) -> Result<Vec<Logged>> {
    let sql = concat!(
        "SELECT entries.* FROM matches, ",
        entries!("seq > $2 AND seq <= $3"),
        " WHERE id = $1"
    );
    let query = sqlx::query(sql).bind(id.0).bind(after.0 as i32).bind(last.0 as i32);
    decode_all(&query.fetch_one(db).await?)
}

/// The head of each of these matches.
pub async fn heads(db: impl PgExecutor<'_>, ids: &[Uuid]) -> Result<Vec<(MatchId, Head)>> {
    let rows: Vec<(Uuid, i32, i32)> = sqlx::query_as(
        "SELECT id,
                coalesce((SELECT max(seq) FROM match_log WHERE match_id = id), 0),
                coalesce((SELECT max(number) FROM chat WHERE match_id = id), 0)
         FROM unnest($1) AS id",
    )
    .bind(ids)
    .fetch_all(db)
    .await?;
    let head = |(id, seq, chat)| (MatchId(id), Head { seq: Seq(seq as u32), chat: chat as u32 });
    Ok(rows.into_iter().map(head).collect())
}

/// Whether the entry in `logged`'s place is `logged` itself. This settles the fate of a commit
/// whose answer was lost.
pub async fn holds(db: impl PgExecutor<'_>, id: MatchId, logged: &Logged) -> Result<bool> {
    let query = sqlx::query(
        "SELECT seq, at, seat, move, other::text FROM match_log WHERE match_id = $1 AND seq = $2",
    );
    let row = query.bind(id.0).bind(logged.seq.0 as i32).fetch_optional(db).await?;
    Ok(row.as_ref().map(decode).transpose()?.as_ref() == Some(logged))
}
