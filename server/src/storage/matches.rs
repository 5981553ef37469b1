//! Reading matches: their terms, their logs and the people in them.

use std::collections::HashMap;

use chrono::NaiveDate;
use lozenge_protocol::{
    ClubId, Code, MatchId, PlayerId, Series, Settings, Status, Time, TournamentId,
};
use lozenge_referee::{Clubhouse, Daily, Fixture, Logged, Person, Referee, Terms};
use lozenge_rules::{GameId, Options, Rulebook};
use lozenge_words::say;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, PgExecutor, Row};
use uuid::Uuid;

use super::players::{AbsenceRow, PlayerRow};
use super::{Db, column, game, log, word};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

#[derive(sqlx_macros::FromRow)]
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
    club_id: Option<Uuid>,
    members_see: Option<bool>,
    tournament_id: Option<Uuid>,
    shared: Option<bool>,
    created_at: Time,
}

impl TermsRow {
    fn terms(self, rulebook: impl Fn(GameId, u32) -> Result<Rulebook>) -> Result<Terms> {
        let (daily, fixture) =
            (self.daily_day.zip(self.redeals), self.tournament_id.zip(self.shared));
        Ok(Terms {
            id: MatchId(self.id),
            code: self.code.parse().map_err(Error::internal)?,
            game: rulebook(game(&self.game)?, self.rules as u32)?,
            rules: self.rules as u32,
            seats: self.seats as u8,
            options: self.options.0,
            settings: self.settings.0,
            secret: self.secret.into(),
            series: self.series.map(|series| series.0),
            daily: daily.map(|(day, redeals)| Daily { day, redeals: redeals as u32 }),
            club: clubhouse(self.club_id, self.members_see),
            fixture: fixture.map(|(id, shared)| Fixture { tournament: TournamentId(id), shared }),
            created_at: self.created_at,
        })
    }
}

fn clubhouse(id: Option<Uuid>, members_see: Option<bool>) -> Option<Clubhouse> {
    id.zip(members_see).map(|(id, members_see)| Clubhouse { id: ClubId(id), members_see })
}

/// A match as it is stored, ready to be replayed.
#[derive(Debug)]
pub struct Stored {
    pub terms: Terms,
    pub log: Vec<Logged>,
    pub people: Vec<Person>,
    pub is_over: bool,
}

impl Stored {
    /// Replays the log, calling `visit` after each entry.
    pub fn replay(self, visit: impl FnMut(&Referee, &Logged)) -> Result<Referee> {
        let mut referee = Referee::new(self.terms);
        referee.replay_all(&self.log, &self.people, visit)?;
        Ok(referee)
    }
}

/// Reads one match.
pub async fn read(db: &Db, games: &Games, id: MatchId) -> Result<Stored> {
    read_all(db, games, &[id])
        .await?
        .pop()
        .ok_or_else(|| Error::not_found(say!("error-no-match")))?
}

/// Reads these matches in the order given, each with its own fate, so that a damaged one fails no
/// other. One that does not exist is left out.
pub async fn read_all(db: &Db, games: &Games, ids: &[MatchId]) -> Result<Vec<Result<Stored>>> {
    read_under(db, ids, |game, version| games.rulebook_under(game, version).cloned()).await
}

/// As [`read_all`], with the `rulebook` for each match's game and rules version.
pub async fn read_under(
    db: &Db,
    ids: &[MatchId],
    rulebook: impl Fn(GameId, u32) -> Result<Rulebook>,
) -> Result<Vec<Result<Stored>>> {
    let mut db = db.acquire().await?;
    let sql = concat!(
        "SELECT id, code, game, rules, seats, options, settings, secret, series, daily_day, redeals,
                club_id, members_see, tournament_id, shared, created_at,
                ended_at IS NOT NULL AS is_over, entries.*
         FROM unnest($1) WITH ORDINALITY AS wanted (id, place) JOIN matches USING (id), ",
        log::entries!("true"),
        " ORDER BY place"
    );
    let rows = sqlx::query(sql).bind(column(ids, |id| id.0)).fetch_all(&mut *db).await?;
    let decode = |row: PgRow| {
        let (terms, log) = (TermsRow::from_row(&row)?.terms(&rulebook)?, log::decode_all(&row)?);
        Ok(Stored { terms, log, people: Vec::new(), is_over: row.try_get("is_over")? })
    };
    let mut all: Vec<Result<Stored>> = rows.into_iter().map(decode).collect();
    let visits = all.iter().flatten().flat_map(|Stored { terms, log, .. }| {
        log.iter().filter_map(|logged| Some((terms.id, logged.entry.newcomer()?)))
    });
    let mut people = people(&mut *db, visits.collect()).await?;
    for stored in all.iter_mut().flatten() {
        stored.people = people.remove(&stored.terms.id).unwrap_or_default();
    }
    Ok(all)
}

/// What can be told of a match without its log.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct Outline {
    pub private: bool,
    /// Those who sit in it, and its organiser.
    players: Vec<Uuid>,
    game: String,
    status: String,
    /// The length of its log, once it is over.
    pub seq: i32,
    club_id: Option<Uuid>,
    members_see: Option<bool>,
}

impl Outline {
    pub fn game(&self) -> Result<GameId> {
        game(&self.game)
    }

    pub fn status(&self) -> Result<Status> {
        word(&self.status)
    }

    pub fn has(&self, player: Option<PlayerId>) -> bool {
        player.is_some_and(|player| self.players.contains(&player.0))
    }

    pub fn club(&self) -> Option<Clubhouse> {
        clubhouse(self.club_id, self.members_see)
    }
}

pub async fn outline(db: &Db, id: MatchId) -> Result<Outline> {
    let query = sqlx::query_as(
        "SELECT (settings ->> 'private')::boolean AS private, game, status, seq, club_id, members_see,
                players || ARRAY(
                    SELECT (other ->> 'player')::uuid FROM match_log
                    WHERE match_id = $1 AND match_log.seq = 1 AND other ->> 'type' = 'hosted'
                ) AS players
         FROM matches WHERE id = $1",
    );
    query
        .bind(id.0)
        .fetch_optional(db)
        .await?
        .ok_or_else(|| Error::not_found(say!("error-no-match")))
}

/// For each of these matches that exists, whether it has ended.
pub async fn endings(
    db: &Db,
    ids: impl Iterator<Item = MatchId>,
) -> Result<HashMap<MatchId, bool>> {
    let query = sqlx::query_as("SELECT id, ended_at IS NOT NULL FROM matches WHERE id = ANY($1)");
    let rows: Vec<(Uuid, bool)> = query.bind(column(ids, |id| id.0)).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(id, is_over)| (MatchId(id), is_over)).collect())
}

/// These visitors as they now are, with their ratings in those matches.
pub async fn people(
    db: impl PgExecutor<'_>,
    visits: Vec<(MatchId, PlayerId)>,
) -> Result<HashMap<MatchId, Vec<Person>>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        match_id: Uuid,
        #[sqlx(flatten)]
        player: PlayerRow,
        rating: Option<i32>,
        rating_change: Option<i32>,
        #[sqlx(flatten)]
        absence: AbsenceRow,
        has_orders: bool,
    }
    let (matches, players): (Vec<_>, Vec<_>) = visits.iter().map(|(m, p)| (m.0, p.0)).unzip();
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT match_id, id, shown, kind, bot, rating, rating_change, away_from, away_until,
                EXISTS (
                    SELECT FROM orders WHERE (match_id, player_id) = (visit.match_id, id)
                ) AS has_orders
         FROM unnest($1, $2) AS visit (match_id, player_id)
         JOIN players ON id = player_id
         LEFT JOIN match_players USING (match_id, player_id)",
    )
    .bind(matches)
    .bind(players)
    .fetch_all(db)
    .await?;
    let mut people = HashMap::<_, Vec<_>>::new();
    for Row { match_id, player, rating, rating_change, absence, has_orders } in rows {
        let (player, absence) = (player.try_into()?, absence.read());
        let person = Person { player, rating, rating_change, absence, has_orders };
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
        .ok_or_else(|| Error::not_found(say!("error-no-invite-code")))
}
