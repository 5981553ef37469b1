//! The match log's rows.

use std::collections::HashMap;

use lozenge_protocol::{MatchId, Seq};
use lozenge_rules::Seat;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{PgExecutor, Row};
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

/// An entry, as the columns of its row.
pub(super) fn encode(entry: &Entry) -> (Option<i16>, Option<&str>, Option<Json<&Entry>>) {
    match entry {
        Entry::Moved { seat, mv } => (Some(seat.0.into()), Some(mv.as_str()), None),
        other => (None, None, Some(Json(other))),
    }
}

pub(super) fn decode(row: &PgRow) -> Result<Logged> {
    let seat = row.try_get::<Option<i16>, _>("seat")?;
    let entry = match (seat, row.try_get::<Option<&str>, _>("move")?, row.try_get("other")?) {
        (Some(seat), Some(mv), None) => Entry::Moved { seat: Seat(seat as u8), mv: mv.into() },
        (None, None, Some(Json(entry))) => entry,
        _ => return Err(Error::internal("a log row is neither a move nor anything else")),
    };
    Ok(Logged { seq: Seq(row.try_get::<i32, _>("seq")? as u32), at: row.try_get("at")?, entry })
}

/// The whole log of one match.
pub async fn read(db: impl PgExecutor<'_>, id: MatchId) -> Result<Vec<Logged>> {
    Ok(read_all(db, &[id.0]).await?.remove(&id).unwrap_or_default())
}

/// The whole logs of several matches.
pub async fn read_all(
    db: impl PgExecutor<'_>,
    ids: &[Uuid],
) -> Result<HashMap<MatchId, Vec<Logged>>> {
    let query =
        sqlx::query("SELECT * FROM match_log WHERE match_id = ANY($1) ORDER BY match_id, seq");
    let mut logs = HashMap::<_, Vec<_>>::new();
    for row in query.bind(ids).fetch_all(db).await? {
        logs.entry(MatchId(row.try_get("match_id")?)).or_default().push(decode(&row)?);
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

/// Whether the entry in `logged`'s place is `logged` itself. This settles the fate of a commit
/// whose answer was lost.
pub async fn holds(db: impl PgExecutor<'_>, id: MatchId, logged: &Logged) -> Result<bool> {
    let query = sqlx::query("SELECT * FROM match_log WHERE match_id = $1 AND seq = $2");
    let row = query.bind(id.0).bind(logged.seq.0 as i32).fetch_optional(db).await?;
    Ok(row.as_ref().map(decode).transpose()?.as_ref() == Some(logged))
}
