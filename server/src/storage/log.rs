//! The match log's rows.

use std::collections::HashMap;

use lozenge_protocol::{MatchId, Seq, Time};
use lozenge_rules::Seat;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use crate::error::{Error, Result};
use crate::referee::{Entry, Logged};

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

#[derive(sqlx::FromRow)]
struct Row {
    match_id: Uuid,
    seq: i32,
    at: Time,
    seat: Option<i16>,
    #[sqlx(rename = "move")]
    mv: Option<String>,
    other: Option<Json<Entry>>,
}

impl TryFrom<Row> for Logged {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let entry = match (row.seat, row.mv, row.other) {
            (Some(seat), Some(mv), None) => {
                Entry::Moved { seat: Seat(seat as u8), mv: (*mv).into() }
            }
            (None, None, Some(Json(entry))) => entry,
            _ => return Err(Error::internal("a log row is neither a move nor anything else")),
        };
        Ok(Self { seq: Seq(row.seq as u32), at: row.at, entry })
    }
}

/// The entries of one match after `after`, in order.
pub async fn read(db: impl PgExecutor<'_>, id: MatchId, after: Seq) -> Result<Vec<Logged>> {
    sqlx::query_as::<_, Row>(
        "SELECT * FROM match_log WHERE match_id = $1 AND seq > $2 ORDER BY seq",
    )
    .bind(id.0)
    .bind(after.0 as i32)
    .fetch_all(db)
    .await?
    .into_iter()
    .map(Logged::try_from)
    .collect()
}

/// The whole logs of several matches.
pub async fn read_all(
    db: impl PgExecutor<'_>,
    ids: &[Uuid],
) -> Result<HashMap<MatchId, Vec<Logged>>> {
    let rows: Vec<Row> =
        sqlx::query_as("SELECT * FROM match_log WHERE match_id = ANY($1) ORDER BY match_id, seq")
            .bind(ids)
            .fetch_all(db)
            .await?;
    let mut logs = HashMap::<_, Vec<_>>::new();
    for row in rows {
        logs.entry(MatchId(row.match_id)).or_default().push(row.try_into()?);
    }
    Ok(logs)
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

/// Inserts one entry, unless its place is taken.
pub(super) async fn insert(
    db: &mut PgConnection,
    id: MatchId,
    logged: &Logged,
) -> Result<Appended> {
    let (seat, mv, other) = match &logged.entry {
        Entry::Moved { seat, mv } => (Some(i16::from(seat.0)), Some(mv.as_str()), None),
        other => (None, None, Some(Json(other))),
    };
    let done = sqlx::query(
        "INSERT INTO match_log (match_id, seq, at, seat, move, other)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
    )
    .bind(id.0)
    .bind(logged.seq.0 as i32)
    .bind(logged.at)
    .bind(seat)
    .bind(mv)
    .bind(other)
    .execute(db)
    .await?;
    Ok(if done.rows_affected() == 1 { Appended::Stored } else { Appended::Beaten })
}

/// Whether the entry in `logged`'s place is `logged` itself. This settles the fate of a commit
/// whose answer was lost.
pub async fn holds(db: impl PgExecutor<'_>, id: MatchId, logged: &Logged) -> Result<bool> {
    let before = Seq(logged.seq.0 - 1);
    Ok(read(db, id, before).await?.first() == Some(logged))
}
