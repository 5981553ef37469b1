//! Tournaments' rows: setting one up, finding one, and lists.

use lozenge_director::Charter;
use lozenge_protocol::{
    ClubId, ClubName, MatchRef, PlayerId, Shelf, Status, Time, TournamentId, TournamentInfo,
    TournamentSettings,
};
use lozenge_referee::Chance;
use lozenge_rules::GameId;
use lozenge_words::say;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor, Postgres, QueryBuilder};
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, members, word};
use crate::runtime::random::Dice;
use crate::values::error::{Error, Result};

#[derive(sqlx_macros::FromRow)]
struct Row {
    tournament_id: Uuid,
    code: String,
    name: String,
    settings: Json<TournamentSettings>,
    #[sqlx(flatten)]
    organiser: PlayerRow,
    club_id: Option<Uuid>,
    club_name: Option<String>,
    closed: Option<bool>,
    created_at: Time,
    status: String,
    round: i32,
    rounds: Option<i32>,
    entrants: i32,
}

/// A tournament as its row has it.
#[derive(Debug)]
pub struct Found {
    pub info: TournamentInfo,
    /// Whether its club is closed to outsiders.
    pub closed: bool,
}

impl TryFrom<Row> for Found {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        let Json(settings) = row.settings;
        let rounds = row.rounds.map(|rounds| rounds as u32).or(settings.rounds);
        let info = TournamentInfo {
            id: TournamentId(row.tournament_id),
            code: row.code.parse().map_err(Error::internal)?,
            name: row.name,
            settings: TournamentSettings { rounds, ..settings },
            organiser: row.organiser.try_into()?,
            club: row
                .club_id
                .zip(row.club_name)
                .map(|(id, name)| ClubName { id: ClubId(id), name }),
            created_at: row.created_at,
            status: word(&row.status)?,
            round: row.round as u32,
            entrants: row.entrants as u32,
        };
        Ok(Self { info, closed: row.closed == Some(true) })
    }
}

macro_rules! tournaments {
    ($condition:literal) => {
        concat!(
            "SELECT own.id AS tournament_id, own.code, own.name, settings, players.id, shown, kind, bot,
                    club_id, clubs.name AS club_name, closed, own.created_at, status, round, rounds,
                    entrants
             FROM tournaments AS own JOIN players ON players.id = organiser_id
             LEFT JOIN clubs ON clubs.id = club_id WHERE ",
            $condition
        )
    };
}

pub fn none_such() -> Error {
    Error::not_found(say!("error-no-tournament"))
}

pub async fn by_id(db: &Db, id: TournamentId) -> Result<Found> {
    let query = sqlx::query_as::<_, Row>(tournaments!("own.id = $1")).bind(id.0);
    query.fetch_optional(db).await?.ok_or_else(none_such)?.try_into()
}

/// The tournament with this id or code.
pub async fn named(db: &Db, named: &str) -> Result<Found> {
    match named.parse().map_err(|_| none_such())? {
        MatchRef::Id(id) => by_id(db, TournamentId(id.0)).await,
        MatchRef::Code(code) => {
            let query = sqlx::query_as::<_, Row>(tournaments!("own.code = $1")).bind(code.as_str());
            query.fetch_optional(db).await?.ok_or_else(none_such)?.try_into()
        }
    }
}

/// Which tournaments to list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// Without this or `player`, those of no club whose organisers are not banned.
    pub club: Option<ClubId>,
    /// Who has entered them or set them up.
    pub player: Option<PlayerId>,
    pub status: Option<Status>,
    pub shelf: Shelf,
    pub below: Option<TournamentId>,
}

/// Up to `limit`, newest first.
pub async fn page(db: &Db, query: Query, limit: u32) -> Result<Vec<TournamentInfo>> {
    let mut sql = QueryBuilder::new(tournaments!("true"));
    match query.player {
        None if query.club.is_none() => {
            narrow(sql.push(" AND club_id IS NULL AND banned_at IS NULL"), query, "own.id");
        }
        None => narrow(&mut sql, query, "own.id"),
        // Each of the two indexes is walked only as far as the page goes.
        Some(player) => {
            sql.push(
                " AND own.id = ANY(ARRAY((SELECT id FROM tournaments AS own WHERE organiser_id = ",
            );
            narrow(sql.push_bind(player.0), query, "own.id");
            sql.push(" ORDER BY id DESC LIMIT ").push_bind(i64::from(limit)).push(
                ") UNION (SELECT tournament_id FROM entrants, LATERAL (
                    SELECT * FROM tournaments WHERE id = tournament_id OFFSET 0
                 ) AS own WHERE player_id = ",
            );
            narrow(sql.push_bind(player.0), query, "tournament_id");
            sql.push(" ORDER BY tournament_id DESC LIMIT ").push_bind(i64::from(limit)).push(")))");
        }
    }
    sql.push(" ORDER BY own.id DESC LIMIT ").push(limit);
    let rows: Vec<Row> = sql.build_query_as().fetch_all(db).await?;
    rows.into_iter().map(|row| Ok(Found::try_from(row)?.info)).collect()
}

/// Adds the conditions of `query` on the tournament `own`, whose id is also in the column `id`.
fn narrow(sql: &mut QueryBuilder<Postgres>, query: Query, id: &str) {
    if let Some(club) = query.club {
        sql.push(" AND club_id = ").push_bind(club.0);
    }
    if let Some(status) = query.status {
        sql.push(" AND status = ").push_bind(status.as_str());
    }
    if query.shelf == Shelf::BuiltIn {
        super::among(sql, "own.settings ->> 'game'", GameId::ALL);
    }
    if let Some(below) = query.below {
        sql.push(format_args!(" AND {id} < ")).push_bind(below.0);
    }
}

/// Stores a new tournament, under another code if its own is taken.
pub async fn insert(db: &mut PgConnection, charter: &Charter) -> Result<()> {
    let mut code = charter.code.clone();
    loop {
        let insert = sqlx::query(
            "INSERT INTO tournaments (id, code, name, organiser_id, club_id, settings, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (code) DO NOTHING",
        )
        .bind(charter.id.0)
        .bind(code.as_str())
        .bind(&charter.name)
        .bind(charter.organiser.0)
        .bind(charter.club.map(|club| club.0))
        .bind(Json(&charter.settings))
        .bind(charter.created_at);
        if insert.execute(&mut *db).await?.rows_affected() == 1 {
            return Ok(());
        }
        code = Dice.code(false);
    }
}

pub async fn has_entrant(db: &Db, id: TournamentId, player: PlayerId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT FROM entrants WHERE (player_id, tournament_id) = ($1, $2))";
    Ok(sqlx::query_scalar(sql).bind(player.0).bind(id.0).fetch_one(db).await?)
}

/// Whose unfinished tournaments are meant.
#[derive(Clone, Copy, Debug)]
pub enum Of {
    Organiser(PlayerId),
    Entrant(PlayerId),
    Club(ClubId),
}

pub async fn unfinished(db: impl PgExecutor<'_>, of: Of) -> Result<Vec<TournamentId>> {
    Ok(unfinished_games(db, of).await?.into_iter().map(|(id, _)| TournamentId(id)).collect())
}

/// How many unfinished tournaments there are of `games`. One of a game that is gone cannot be ended.
pub async fn count_unfinished(db: impl PgExecutor<'_>, of: Of, games: &[GameId]) -> Result<usize> {
    let is_wanted = |(_, id): &(Uuid, String)| games.iter().any(|game| game.text() == id);
    Ok(unfinished_games(db, of).await?.into_iter().filter(is_wanted).count())
}

async fn unfinished_games(db: impl PgExecutor<'_>, of: Of) -> Result<Vec<(Uuid, String)>> {
    macro_rules! select {
        ($condition:literal) => {
            concat!(
                "SELECT id, settings ->> 'game' FROM tournaments WHERE status <> 'finished' AND ",
                $condition
            )
        };
    }
    let (sql, id) = match of {
        Of::Organiser(player) => (select!("organiser_id = $1"), player.0),
        Of::Entrant(player) => (
            select!("id = ANY(ARRAY(SELECT tournament_id FROM entrants WHERE player_id = $1))"),
            player.0,
        ),
        Of::Club(club) => (select!("club_id = $1"), club.0),
    };
    Ok(sqlx::query_as(sql).bind(id).fetch_all(db).await?)
}

/// Those who may run a tournament: its club's organisers, or with no club its own.
pub async fn organisers(db: impl PgExecutor<'_>, info: &TournamentInfo) -> Result<Vec<PlayerId>> {
    match &info.club {
        Some(club) => members::organisers(db, club.id).await,
        None => Ok(vec![info.organiser.id]),
    }
}

/// The server's bots in the unfinished tournaments that a player has set up.
pub async fn bots(db: &mut PgConnection, organiser: PlayerId) -> Result<usize> {
    let query = sqlx::query_scalar::<_, i64>(
        "SELECT coalesce(sum(bots), 0) FROM tournaments WHERE organiser_id = $1 AND status <> 'finished'",
    );
    Ok(query.bind(organiser.0).fetch_one(db).await? as usize)
}
