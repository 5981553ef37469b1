//! The moderators' log, and what it has in force.

use lozenge_protocol::{
    Act, ActId, ActKind, Deed, ErrorCode, MatchId, Player, PlayerId, ReportId, Term, Time,
};
use lozenge_words::say;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::players::as_json;
use super::{Db, column, spelt, word};
use crate::values::error::{Error, Result};
use crate::values::text;

pub const PAGE: usize = 50;

macro_rules! in_force {
    () => {
        "undone_at IS NULL AND coalesce(until > now(), true)"
    };
}

/// An act that is about to be logged.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub id: ActId,
    pub kind: ActKind,
    /// None for the operator.
    pub by: Option<PlayerId>,
    pub reason: String,
    pub player: PlayerId,
    pub until: Option<Time>,
    pub line: Option<(MatchId, u32)>,
    pub former: Option<String>,
    pub report: Option<ReportId>,
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: Uuid,
    at: Time,
    kind: String,
    moderator: Option<Json<Player>>,
    reason: String,
    player: Option<Json<Player>>,
    until: Option<Time>,
    match_id: Option<Uuid>,
    line: Option<i32>,
    former: Option<String>,
    report_id: Option<Uuid>,
    undone_at: Option<Time>,
    undoer: Option<Json<Player>>,
    undone_reason: Option<String>,
}

impl TryFrom<Row> for Act {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let deed =
            |by: Option<Json<Player>>, at, reason| Deed { by: by.map(|by| by.0), at, reason };
        Ok(Self {
            id: ActId(row.id),
            kind: word(&row.kind)?,
            deed: deed(row.moderator, row.at, row.reason),
            player: row.player.map(|player| player.0),
            until: row.until,
            match_id: row.match_id.map(MatchId),
            line: row.line.map(|line| line as u32),
            former: row.former,
            report: row.report_id.map(ReportId),
            undone: row.undone_at.zip(row.undone_reason).map(|(at, why)| deed(row.undoer, at, why)),
        })
    }
}

macro_rules! acts {
    ($rest:literal) => {
        concat!(
            "SELECT id, at, kind, reason, until, match_id, line, former, report_id, undone_at,
                    undone_reason, ",
            as_json!("moderator_id"),
            " AS moderator, ",
            as_json!("player_id"),
            " AS player, ",
            as_json!("undone_by"),
            " AS undoer FROM acts WHERE ",
            $rest
        )
    };
}

pub async fn log(db: &mut PgConnection, ruling: &Ruling) -> Result<()> {
    sqlx::query(
        "INSERT INTO acts (id, kind, moderator_id, reason, player_id, until, match_id, line, former, report_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
    )
    .bind(ruling.id.0)
    .bind(spelt(ruling.kind)?)
    .bind(ruling.by.map(|by| by.0))
    .bind(&ruling.reason)
    .bind(ruling.player.0)
    .bind(ruling.until)
    .bind(ruling.line.map(|(id, _)| id.0))
    .bind(ruling.line.map(|(_, number)| number as i32))
    .bind(&ruling.former)
    .bind(ruling.report.map(|id| id.0))
    .execute(db)
    .await?;
    Ok(())
}

/// Returns whether it was in force.
pub async fn undo(
    db: &mut PgConnection,
    id: ActId,
    by: Option<PlayerId>,
    reason: &str,
) -> Result<bool> {
    let undo = sqlx::query(concat!(
        "UPDATE acts SET undone_at = now(), undone_by = $2, undone_reason = $3 WHERE id = $1 AND ",
        in_force!()
    ));
    let done = undo.bind(id.0).bind(by.map(|by| by.0)).bind(reason).execute(db).await?;
    Ok(done.rows_affected() == 1)
}

pub async fn by_id(db: &Db, id: ActId) -> Result<Act> {
    let row: Option<Row> = sqlx::query_as(acts!("id = $1")).bind(id.0).fetch_optional(db).await?;
    row.ok_or_else(|| Error::not_found(say!("error-no-act")))?.try_into()
}

/// Up to `limit` acts on one player or on all, newest first.
pub async fn page(
    db: &Db,
    player: Option<PlayerId>,
    below: Option<ActId>,
    limit: usize,
) -> Result<Vec<Act>> {
    let sql = match player {
        Some(_) => acts!("id < $1 AND player_id = $3 ORDER BY id DESC LIMIT $2"),
        None => acts!("id < $1 AND $3::uuid IS NULL ORDER BY id DESC LIMIT $2"),
    };
    let query = sqlx::query_as(sql).bind(below.map_or(Uuid::max(), |id| id.0)).bind(limit as i64);
    let rows: Vec<Row> = query.bind(player.map(|player| player.0)).fetch_all(db).await?;
    rows.into_iter().map(Act::try_from).collect()
}

/// An act that is in force.
#[derive(Clone, Debug)]
pub struct InForce {
    pub id: ActId,
    pub player: PlayerId,
    pub kind: ActKind,
    pub term: Term,
    pub reason: String,
}

impl InForce {
    /// What the player is told on trying what it forbids.
    pub fn refusal(&self) -> Error {
        let (until, why) = (text::term(self.term.until), self.reason.as_str());
        match self.kind {
            ActKind::Ban if why.is_empty() && self.term.until.is_none() => Error::banned(),
            ActKind::Ban => Error::Refused(
                ErrorCode::Banned,
                say!("error-banned-why", term = until, reason = text::reason_given(why)),
            ),
            ActKind::Rename => {
                Error::forbidden(say!("error-name-locked", term = until, reason = why))
            }
            _ => Error::forbidden(say!("error-silenced", term = until, reason = why)),
        }
    }
}

/// What is in force on these players, the longest first.
pub async fn in_force(
    db: impl PgExecutor<'_>,
    players: impl IntoIterator<Item = PlayerId>,
) -> Result<Vec<InForce>> {
    let query = sqlx::query_as(concat!(
        "SELECT id, player_id, kind, until, reason FROM acts
         WHERE player_id = ANY($1) AND kind IN ('silence', 'rename', 'ban') AND ",
        in_force!(),
        " ORDER BY until DESC, id DESC"
    ));
    let rows: Vec<(Uuid, Uuid, String, Option<Time>, String)> =
        query.bind(column(players, |player| player.0)).fetch_all(db).await?;
    let read = |(id, player, kind, until, reason): (_, _, String, _, _)| {
        let (id, player) = (ActId(id), PlayerId(player));
        Ok(InForce { id, player, kind: word(&kind)?, term: Term { until }, reason })
    };
    rows.into_iter().map(read).collect()
}

/// Refuses `player` if an act of this kind is in force on them.
pub async fn check_free(db: impl PgExecutor<'_>, player: PlayerId, kind: ActKind) -> Result<()> {
    let in_force = in_force(db, [player]).await?;
    in_force.iter().find(|act| act.kind == kind).map_or(Ok(()), |act| Err(act.refusal()))
}

/// Makes a player banned if, and only if, a ban is in force. `db` must hold them.
pub async fn settle_ban(db: &mut PgConnection, player: PlayerId) -> Result<()> {
    let settle = sqlx::query(concat!(
        "UPDATE players SET banned_at = (
            SELECT min(at) FROM acts WHERE player_id = $1 AND kind = 'ban' AND ",
        in_force!(),
        ") WHERE id = $1"
    ));
    settle.bind(player.0).execute(db).await?;
    Ok(())
}

/// Whether a moderator has ever renamed `player`, who may then not know their name.
pub async fn was_renamed(db: impl PgExecutor<'_>, player: PlayerId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM acts WHERE player_id = $1 AND kind = 'rename')",
    );
    Ok(query.bind(player.0).fetch_one(db).await?)
}
