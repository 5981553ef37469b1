//! Reading matches: their terms, their logs and the people in them.

use std::collections::HashMap;

use chrono::NaiveDate;
use lozenge_protocol::{Code, MatchId, PlayerId, Series, Settings, Time};
use lozenge_rules::Options;
use sqlx::PgExecutor;
use sqlx::types::Json;
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, log, word};
use crate::error::{Error, Result};
use crate::referee::{Daily, Logged, Person, Referee, Terms};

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
    pub terms: Terms,
    pub log: Vec<Logged>,
    pub people: Vec<Person>,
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
