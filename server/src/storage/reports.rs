//! Reports, with the evidence that they keep.

use chrono::TimeDelta;
use lozenge_protocol::{
    ActId, Filed, MatchId, Player, PlayerId, Report, ReportId, Said, Subject, Time,
};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::players::as_json;
use super::{Db, spelt, word};
use crate::values::error::Result;

const KEPT: TimeDelta = TimeDelta::days(90);
pub const PAGE: usize = 50;

/// A report that is about to be stored.
#[derive(Debug)]
pub struct Complaint {
    pub subject: Subject,
    pub reporter: PlayerId,
    pub player: Player,
    pub match_id: Option<MatchId>,
    pub line: Option<u32>,
    pub reason: String,
    pub evidence: Vec<Said>,
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: Uuid,
    at: Time,
    subject: String,
    match_id: Option<Uuid>,
    line: Option<i32>,
    reason: String,
    reporter: Option<Json<Player>>,
    player: Json<Player>,
    evidence: Json<Vec<Said>>,
    closed_by: Option<Uuid>,
}

impl TryFrom<Row> for Report {
    type Error = crate::values::error::Error;

    fn try_from(row: Row) -> Result<Self> {
        let filed = Filed {
            id: ReportId(row.id),
            at: row.at,
            kept_until: row.at + KEPT,
            subject: word(&row.subject)?,
            match_id: row.match_id.map(MatchId),
            line: row.line.map(|line| line as u32),
            reason: row.reason,
        };
        Ok(Self {
            filed,
            reporter: row.reporter.map(|reporter| reporter.0),
            player: row.player.0,
            evidence: row.evidence.0,
            closed_by: row.closed_by.map(ActId),
        })
    }
}

macro_rules! reports {
    ($rest:literal) => {
        concat!(
            "SELECT id, at, subject, match_id, line, reason, player, evidence, closed_by, ",
            as_json!("reporter_id"),
            " AS reporter FROM reports WHERE ",
            $rest
        )
    };
}

/// Stores a report, unless its reporter has the same one open. `db` must hold the reporter.
pub async fn file(db: &mut PgConnection, complaint: &Complaint) -> Result<ReportId> {
    let id = sqlx::query_scalar(
        "WITH same AS (
            SELECT id FROM reports
            WHERE (reporter_id, player_id, subject, reason) = ($2, $3, $4, $7) AND closed_by IS NULL
              AND (match_id, line) IS NOT DISTINCT FROM ($5, $6)
         ), filed AS (
            INSERT INTO reports (id, reporter_id, player_id, subject, match_id, line, reason, player, evidence)
            SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9 WHERE NOT EXISTS (TABLE same) RETURNING id
         )
         TABLE same UNION ALL TABLE filed",
    )
    .bind(Uuid::now_v7())
    .bind(complaint.reporter.0)
    .bind(complaint.player.id.0)
    .bind(spelt(complaint.subject)?)
    .bind(complaint.match_id.map(|id| id.0))
    .bind(complaint.line.map(|line| line as i32))
    .bind(&complaint.reason)
    .bind(Json(&complaint.player))
    .bind(Json(&complaint.evidence))
    .fetch_one(db)
    .await?;
    Ok(ReportId(id))
}

pub async fn by_id(db: &Db, id: ReportId) -> Result<Option<Report>> {
    let row: Option<Row> =
        sqlx::query_as(reports!("id = $1")).bind(id.0).fetch_optional(db).await?;
    row.map(Report::try_from).transpose()
}

/// One more than a page: of the open ones from the oldest, or of the closed ones from the newest.
pub async fn page(db: &Db, closed: bool, after: Option<ReportId>) -> Result<Vec<Report>> {
    let (sql, start) = if closed {
        (reports!("(closed_by IS NULL) = false AND id < $1 ORDER BY id DESC LIMIT $2"), Uuid::max())
    } else {
        (reports!("(closed_by IS NULL) = true AND id > $1 ORDER BY id LIMIT $2"), Uuid::nil())
    };
    let query = sqlx::query_as(sql).bind(after.map_or(start, |id| id.0)).bind(PAGE as i64 + 1);
    let rows: Vec<Row> = query.fetch_all(db).await?;
    rows.into_iter().map(Report::try_from).collect()
}

pub async fn filed_by(db: &Db, player: PlayerId) -> Result<Vec<Filed>> {
    let query = sqlx::query_as(reports!("reporter_id = $1 ORDER BY id")).bind(player.0);
    let rows: Vec<Row> = query.fetch_all(db).await?;
    rows.into_iter().map(|row| Ok(Report::try_from(row)?.filed)).collect()
}

/// Returns whether it was open.
pub async fn close(db: &mut PgConnection, id: ReportId, by: ActId) -> Result<bool> {
    let close =
        sqlx::query("UPDATE reports SET closed_by = $2 WHERE id = $1 AND closed_by IS NULL");
    Ok(close.bind(id.0).bind(by.0).execute(db).await?.rows_affected() == 1)
}

/// Puts the report that `act` closed back in the queue.
pub async fn reopen(db: &mut PgConnection, act: ActId) -> Result<()> {
    let reopen =
        "UPDATE reports SET closed_by = NULL WHERE id = (SELECT report_id FROM acts WHERE id = $1)";
    sqlx::query(reopen).bind(act.0).execute(db).await?;
    Ok(())
}

pub async fn forget_old(db: &Db) -> Result<()> {
    sqlx::query("DELETE FROM reports WHERE at < now() - $1").bind(KEPT).execute(db).await?;
    Ok(())
}
