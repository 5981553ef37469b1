//! Matches' terms, and what is derived from their logs.

use std::collections::HashMap;

use chrono::{NaiveDate, TimeDelta};
use lozenge_protocol::{Code, MatchId, PlayerId, Seq, Series, Settings, Status, Time};
use lozenge_rules::Options;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::log::{self, Appended};
use super::players::PlayerRow;
use super::{Db, ratings, word};
use crate::error::{Error, Result};
use crate::random;
use crate::referee::{Daily, Founding, Logged, Person, Referee, Summary, Terms, Timing};

#[derive(sqlx::FromRow)]
struct TermsRow {
    id: Uuid,
    code: String,
    game: String,
    rules: i32,
    seats: i16,
    options: Json<Options>,
    settings: Json<Settings>,
    secret: String,
    series: Option<Json<Series>>,
    daily_day: Option<NaiveDate>,
    redeals: Option<i32>,
    created_at: Time,
}

impl TryFrom<TermsRow> for Terms {
    type Error = Error;

    fn try_from(row: TermsRow) -> Result<Self> {
        let daily = row.daily_day.zip(row.redeals);
        Ok(Self {
            id: MatchId(row.id),
            code: row.code.parse().map_err(Error::internal)?,
            game: word(&row.game)?,
            rules: row.rules as u32,
            seats: row.seats as u8,
            options: row.options.0,
            settings: row.settings.0,
            secret: row.secret.into(),
            series: row.series.map(|series| series.0),
            daily: daily.map(|(day, redeals)| Daily { day, redeals: redeals as u32 }),
            created_at: row.created_at,
        })
    }
}

/// A match as it is stored, ready to be replayed.
#[derive(Debug)]
pub struct Stored {
    terms: Terms,
    log: Vec<Logged>,
    people: Vec<Person>,
}

impl Stored {
    /// Replays the log, calling `visit` after each entry.
    pub fn replay(self, mut visit: impl FnMut(&Referee, &Logged)) -> Result<Referee> {
        let mut referee = Referee::new(self.terms);
        for logged in &self.log {
            referee.replay(logged)?;
            if !logged.entry.is_move() {
                self.people.iter().cloned().for_each(|person| referee.introduce(person));
            }
            visit(&referee, logged);
        }
        Ok(referee)
    }
}

/// Reads these matches, in the order given. One that does not exist is left out.
pub async fn read(db: &Db, ids: &[MatchId]) -> Result<Vec<Stored>> {
    let keys: Vec<_> = ids.iter().map(|id| id.0).collect();
    let mut db = db.acquire().await?;
    let rows: Vec<TermsRow> = sqlx::query_as(
        "SELECT id, code, game, rules, seats, options, settings, secret, series, daily_day, redeals,
                created_at
         FROM unnest($1) WITH ORDINALITY AS wanted (id, place) JOIN matches USING (id) ORDER BY place",
    )
    .bind(&keys)
    .fetch_all(&mut *db)
    .await?;
    let mut logs = log::read_all(&mut *db, &keys).await?;
    let visits = logs.iter().flat_map(|(&id, log)| {
        log.iter().filter_map(move |logged| Some((id, logged.entry.joiner()?)))
    });
    let mut people = people(&mut *db, visits.collect()).await?;
    let stored = |row: TermsRow| {
        let id = MatchId(row.id);
        let (log, people) = (logs.remove(&id), people.remove(&id));
        Ok(Stored {
            terms: row.try_into()?,
            log: log.unwrap_or_default(),
            people: people.unwrap_or_default(),
        })
    };
    rows.into_iter().map(stored).collect()
}

/// As [`read`], but a match whose rows cannot be read is logged and left out.
pub async fn read_legible(db: &Db, ids: &[MatchId]) -> Result<Vec<Stored>> {
    match read(db, ids).await {
        Err(Error::Internal(_)) => {}
        all => return all,
    }
    let mut legible = Vec::new();
    for &id in ids {
        match read(db, &[id]).await {
            Err(Error::Internal(cause)) => tracing::error!(%id, ?cause, "a match cannot be read"),
            one => legible.extend(one?),
        }
    }
    Ok(legible)
}

/// The present names of these visitors, and their ratings in those matches.
pub async fn people(
    db: impl PgExecutor<'_>,
    visits: Vec<(MatchId, PlayerId)>,
) -> Result<HashMap<MatchId, Vec<Person>>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        match_id: Uuid,
        #[sqlx(flatten)]
        player: PlayerRow,
        rating: Option<i32>,
        rating_change: Option<i32>,
    }
    let (matches, players): (Vec<_>, Vec<_>) = visits.iter().map(|(m, p)| (m.0, p.0)).unzip();
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT match_id, id, name, kind, rating, rating_change
         FROM unnest($1, $2) AS visit (match_id, player_id)
         JOIN players ON id = player_id
         LEFT JOIN match_players USING (match_id, player_id)",
    )
    .bind(matches)
    .bind(players)
    .fetch_all(db)
    .await?;
    let mut people = HashMap::<_, Vec<_>>::new();
    for Row { match_id, player, rating, rating_change } in rows {
        let person = Person { player: player.try_into()?, rating, rating_change };
        people.entry(MatchId(match_id)).or_default().push(person);
    }
    Ok(people)
}

pub async fn find(db: &Db, code: &Code) -> Result<MatchId> {
    sqlx::query_scalar("SELECT id FROM matches WHERE code = $1")
        .bind(code.as_str())
        .fetch_optional(db)
        .await?
        .map(MatchId)
        .ok_or(Error::NotFound("invite code"))
}

/// Stores a new match. `db` must be in a transaction.
pub async fn found(db: &mut PgConnection, founding: &Founding, timing: &Timing) -> Result<()> {
    let terms = founding.referee.terms();
    let mut code = terms.code.clone();
    while !insert(db, terms, &code).await? {
        code = random::code(terms.settings.private)?;
    }
    for logged in &founding.log {
        log::insert(db, terms.id, logged).await?;
    }
    derive(db, &founding.referee.summary(timing)).await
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
    let mut tx = db.begin().await?;
    if log::insert(&mut tx, summary.id, logged).await? == Appended::Beaten {
        return Ok(Appended::Beaten);
    }
    // Entries after the end, such as the offer of a rematch, change nothing that is derived. So
    // the result and the ratings are written once, with the entry that ends the match.
    if summary.ended_by.is_none_or(|seq| seq == logged.seq) {
        derive(&mut tx, summary).await?;
    }
    if let Some(rematch) = rematch {
        found(&mut tx, rematch, timing).await?;
    }
    tx.commit().await?;
    Ok(Appended::Stored)
}

async fn derive(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let players: Vec<_> = summary.players.iter().map(|player| player.0).collect();
    sqlx::query(
        "WITH summary AS (
            UPDATE matches SET status = $3, players = $4, seq = $5, has_bots = $6, assisted = $7,
                               public_at = $8, due_at = $9, started_at = $10, ended_at = $11
            WHERE id = $1
         ), gone AS (
            DELETE FROM match_players WHERE match_id = $1 AND player_id <> ALL($4)
         ), met AS (
            INSERT INTO meetings SELECT a, b, $1 FROM unnest($4) AS a, unnest($4) AS b
            WHERE a <> b AND $3 = 'playing' ON CONFLICT DO NOTHING
         )
         INSERT INTO match_players AS seated (match_id, player_id, game, status, rating)
         SELECT $1, player, $2, $3, (SELECT rating FROM ratings WHERE player_id = player AND game = $2)
         FROM unnest($4) AS player
         ON CONFLICT (match_id, player_id) DO UPDATE SET status = $3 WHERE seated.status <> $3",
    )
    .bind(summary.id.0)
    .bind(summary.game.as_str())
    .bind(summary.status.as_str())
    .bind(players)
    .bind(summary.seq.0 as i32)
    .bind(summary.has_bots)
    .bind(summary.assisted)
    .bind(summary.public_at)
    .bind(summary.due_at)
    .bind(summary.started_at)
    .bind(summary.ended_at)
    .execute(&mut *db)
    .await?;
    if summary.status == Status::Finished {
        place(db, summary).await?;
        if summary.rated {
            ratings::rate(db, summary).await?;
        }
    }
    Ok(())
}

async fn place(db: &mut PgConnection, summary: &Summary) -> Result<()> {
    let placings = || summary.placings.iter();
    sqlx::query(
        "UPDATE match_players SET result = placed.result, rank = placed.rank, score = placed.score
         FROM unnest($2, $3, $4, $5) AS placed (player, result, rank, score)
         WHERE match_id = $1 AND player_id = player",
    )
    .bind(summary.id.0)
    .bind(placings().map(|placing| placing.player.0).collect::<Vec<_>>())
    .bind(placings().map(|placing| placing.result.as_str()).collect::<Vec<_>>())
    .bind(placings().map(|placing| i16::from(placing.rank)).collect::<Vec<_>>())
    .bind(placings().map(|placing| placing.score).collect::<Vec<_>>())
    .execute(db)
    .await?;
    Ok(())
}

/// Takes up to `limit` matches that are overdue by `grace`, and keeps other nodes off them for `lease`.
pub async fn claim_overdue(
    db: &Db,
    grace: TimeDelta,
    lease: TimeDelta,
    limit: usize,
) -> Result<Vec<MatchId>> {
    let ids: Vec<Uuid> = sqlx::query_scalar(
        "UPDATE matches SET due_at = now() + $2 WHERE id = ANY(ARRAY(
            SELECT id FROM matches WHERE due_at < now() - $1 ORDER BY due_at LIMIT $3
            FOR NO KEY UPDATE SKIP LOCKED
         )) RETURNING id",
    )
    .bind(grace)
    .bind(lease)
    .bind(limit as i64)
    .fetch_all(db)
    .await?;
    Ok(ids.into_iter().map(MatchId).collect())
}

/// Says when a match is next due, unless an entry after `seq` has said so already.
pub async fn reschedule(db: &Db, id: MatchId, seq: Seq, due_at: Option<Time>) -> Result<()> {
    sqlx::query("UPDATE matches SET due_at = $3 WHERE id = $1 AND seq <= $2")
        .bind(id.0)
        .bind(seq.0 as i32)
        .bind(due_at)
        .execute(db)
        .await?;
    Ok(())
}
