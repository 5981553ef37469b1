//! Clubs, each as one player stands to it.

use lozenge_protocol::{Club, ClubId, Code, MatchRef, PlayerId, Role, Time};
use lozenge_referee::Chance;
use lozenge_words::say;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Db, column, word};
use crate::runtime::random::Dice;
use crate::values::error::{Error, Result};

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: Uuid,
    code: String,
    name: String,
    closed: bool,
    chat: bool,
    created_at: Time,
    members: i64,
    role: Option<String>,
}

impl TryFrom<Row> for Club {
    type Error = Error;

    fn try_from(
        Row { id, code, name, closed, chat, created_at, members, role }: Row,
    ) -> Result<Self> {
        let role = role.as_deref().map(word).transpose()?;
        let code = code.parse().ok().filter(|_| !closed || role == Some(Role::Organiser));
        Ok(Self {
            id: ClubId(id),
            name,
            code,
            closed,
            chat,
            members: members as u32,
            role,
            created_at,
        })
    }
}

/// The clubs that are not disbanded, as the player `$1` sees them.
macro_rules! clubs {
    ($condition:literal) => {
        concat!(
            "SELECT id, code, name, closed, chat, created_at,
                    (SELECT count(*) FROM club_members WHERE club_id = id AND belongs) AS members,
                    (SELECT nullif(role, 'left') FROM club_members
                     WHERE (club_id, player_id) = (id, $1)) AS role
             FROM clubs WHERE code IS NOT NULL AND ",
            $condition
        )
    };
}

/// How much of a club's play someone may see. `club_tallies` stores these by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Outsider,
    /// All but what a host has made private.
    Member,
    /// That too, once it has ended.
    Organiser,
}

impl Sight {
    pub fn of(role: Option<Role>) -> Self {
        match role {
            Some(Role::Organiser) => Self::Organiser,
            Some(Role::Member) => Self::Member,
            _ => Self::Outsider,
        }
    }

    /// The condition on a row of the club's `matches` by which they see more than anyone does.
    pub(super) fn widens(self) -> &'static str {
        match self {
            Self::Outsider => "false",
            Self::Member => "(members_see AND NOT sealed)",
            Self::Organiser => "((members_see OR ended_at IS NOT NULL) AND NOT sealed)",
        }
    }
}

/// The club with this id or code. To outsiders a closed one exists only by its code.
pub async fn named(db: impl PgExecutor<'_>, named: &str, caller: Option<PlayerId>) -> Result<Club> {
    let (named, caller) = (named.parse().map_err(|_| no_club())?, caller.map(|it| it.0));
    let query = match &named {
        MatchRef::Id(id) => sqlx::query_as(clubs!("id = $2")).bind(caller).bind(id.0),
        MatchRef::Code(code) => {
            sqlx::query_as(clubs!("code = $2")).bind(caller).bind(code.as_str())
        }
    };
    let row: Row = query.fetch_optional(db).await?.ok_or_else(no_club)?;
    let club = Club::try_from(row)?;
    let is_hidden = is_shut(&club) && matches!(named, MatchRef::Id(_));
    if is_hidden { Err(no_club()) } else { Ok(club) }
}

/// The same, for a caller who would look inside it.
pub async fn visited(db: &Db, name: &str, caller: Option<PlayerId>) -> Result<Club> {
    let club = named(db, name, caller).await?;
    if is_shut(&club) { Err(not_member()) } else { Ok(club) }
}

/// The same, for a caller who would change it: it is locked until the transaction ends, and read as it
/// then is. Any players are held first.
pub async fn hold(db: &mut PgConnection, name: &str, caller: PlayerId) -> Result<Club> {
    let id = named(&mut *db, name, Some(caller)).await?.id;
    let lock = sqlx::query("SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE").bind(id.0);
    lock.execute(&mut *db).await?;
    named(db, name, Some(caller)).await
}

fn is_shut(club: &Club) -> bool {
    club.closed && Sight::of(club.role) == Sight::Outsider
}

fn no_club() -> Error {
    Error::not_found(say!("error-no-club"))
}

pub fn not_member() -> Error {
    Error::forbidden(say!("error-not-member"))
}

/// The newest open clubs that have an organiser who is not banned.
pub async fn open(db: &Db, caller: Option<PlayerId>) -> Result<Vec<Club>> {
    let query = sqlx::query_as::<_, Row>(clubs!(
        "NOT closed AND (
            SELECT true FROM club_members JOIN players ON players.id = player_id
            WHERE club_id = clubs.id AND role = 'organiser' AND banned_at IS NULL LIMIT 1
         ) ORDER BY id DESC LIMIT 50"
    ));
    query.bind(caller.map(|it| it.0)).fetch_all(db).await?.into_iter().map(Club::try_from).collect()
}

/// Those that a player belongs to.
pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Vec<Club>> {
    let query = sqlx::query_as::<_, Row>(clubs!(
        "id = ANY(ARRAY(SELECT club_id FROM club_members WHERE player_id = $1 AND belongs))
         ORDER BY lower(name), id"
    ));
    query.bind(player.0).fetch_all(db).await?.into_iter().map(Club::try_from).collect()
}

pub async fn insert(db: &mut PgConnection, name: &str, closed: bool) -> Result<ClubId> {
    let id = Uuid::now_v7();
    sqlx::query("INSERT INTO clubs (id, code, name, closed) VALUES ($1, $2, $3, $4)")
        .bind(id)
        .bind(Dice.code(true).as_str())
        .bind(name)
        .bind(closed)
        .execute(db)
        .await?;
    Ok(ClubId(id))
}

/// Stores a club's name, whether it is closed and has chat, and any new `code`.
pub async fn update(db: &mut PgConnection, club: &Club, code: Option<&Code>) -> Result<()> {
    sqlx::query(
        "UPDATE clubs SET name = $2, closed = $3, chat = $4, code = coalesce($5, code) WHERE id = $1",
    )
    .bind(club.id.0)
    .bind(&club.name)
    .bind(club.closed)
    .bind(club.chat)
    .bind(code.map(Code::as_str))
    .execute(db)
    .await?;
    Ok(())
}

/// The accounts that they managed become ordinary ones.
pub async fn disband(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    sqlx::query(
        "WITH gone AS (DELETE FROM club_members WHERE club_id = ANY($1))
         UPDATE clubs SET code = NULL WHERE id = ANY($1)",
    )
    .bind(ids)
    .execute(db)
    .await?;
    Ok(())
}

/// Takes players who are being erased out of their clubs, and disbands any that is left without an
/// organiser: nobody else may come by its private results and its accounts. Returns those.
pub(super) async fn forget(db: &mut PgConnection, players: &[Uuid]) -> Result<Vec<ClubId>> {
    let joined: Vec<Uuid> = sqlx::query_scalar(
        "SELECT id FROM clubs WHERE id = ANY(ARRAY(SELECT club_id FROM club_members WHERE player_id = ANY($1)))
         ORDER BY id FOR NO KEY UPDATE",
    )
    .bind(players)
    .fetch_all(&mut *db)
    .await?;
    if joined.is_empty() {
        return Ok(Vec::new());
    }
    let orphans: Vec<Uuid> = sqlx::query_scalar(
        "WITH gone AS (DELETE FROM club_members WHERE player_id = ANY($1))
         SELECT id FROM unnest($2) AS id WHERE NOT EXISTS (
            SELECT FROM club_members WHERE club_id = id AND role = 'organiser' AND player_id <> ALL($1)
         )",
    )
    .bind(players)
    .bind(joined)
    .fetch_all(&mut *db)
    .await?;
    disband(db, &orphans).await?;
    Ok(column(orphans, ClubId))
}
