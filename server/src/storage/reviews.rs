//! Reviews of matches, and the job that makes one.

use std::time::Duration;

use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{MatchId, Review};
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::Db;
use crate::values::error::Result;

/// Makes a match's review. One that is cut short begins again, and comes to the same.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct MakeReview {
    pub id: MatchId,
}

impl Job for MakeReview {
    const KIND: &str = "review";
    const PRIORITY: Priority = Priority::Low;
    /// Someone is looking at its progress, so they are told within a minute if it keeps failing.
    const ATTEMPTS: u32 = 6;
    const TIME_LIMIT: Duration = Duration::from_secs(30 * 60);

    fn key(&self) -> Option<String> {
        Some(self.id.to_string())
    }
}

/// How a review stands.
#[derive(Debug)]
pub enum State {
    Unasked,
    Working(f64),
    Done(Review),
    Failed(Sentence),
    /// Its job has been given up, or deleted.
    Abandoned,
}

pub async fn state(db: &Db, id: MatchId) -> Result<State> {
    type Row = (f64, Option<Json<Review>>, Option<Json<Sentence>>, bool);
    let row: Option<Row> = sqlx::query_as(
        "SELECT progress, review, failure,
                EXISTS (SELECT FROM jobs WHERE key = $2 AND kind = $3 AND run_at IS NOT NULL)
         FROM reviews WHERE match_id = $1",
    )
    .bind(id.0)
    .bind(MakeReview { id }.key())
    .bind(MakeReview::KIND)
    .fetch_optional(db)
    .await?;
    Ok(match row {
        None => State::Unasked,
        Some((_, Some(Json(review)), ..)) => State::Done(review),
        Some((_, _, Some(Json(why)), _)) => State::Failed(why),
        Some((progress, .., true)) => State::Working(progress),
        Some(_) => State::Abandoned,
    })
}

/// Has the review made, or tried again, unless it is done.
pub async fn ask(db: &Db, id: MatchId) -> Result<()> {
    let mut tx = db.begin().await?;
    let wanted = sqlx::query(
        "INSERT INTO reviews AS old (match_id) VALUES ($1)
         ON CONFLICT (match_id) DO UPDATE SET progress = 0, failure = NULL WHERE old.review IS NULL",
    );
    if wanted.bind(id.0).execute(&mut *tx).await?.rows_affected() == 1 {
        enqueue(&mut tx, [MakeReview { id }]).await?;
    }
    Ok(tx.commit().await?)
}

/// Progress never goes back, even when another node has had to begin again.
pub async fn advance(db: &Db, id: MatchId, progress: f64) -> Result<()> {
    let query =
        sqlx::query("UPDATE reviews SET progress = $2 WHERE match_id = $1 AND progress < $2");
    query.bind(id.0).bind(progress).execute(db).await?;
    Ok(())
}

/// Stores the review, or why there is none. One that is done never changes.
pub async fn finish(db: &Db, id: MatchId, outcome: Result<Review, Sentence>) -> Result<()> {
    sqlx::query(
        "UPDATE reviews SET review = $2, failure = $3 WHERE match_id = $1 AND review IS NULL",
    )
    .bind(id.0)
    .bind(outcome.as_ref().ok().map(Json))
    .bind(outcome.as_ref().err().map(Json))
    .execute(db)
    .await?;
    Ok(())
}
