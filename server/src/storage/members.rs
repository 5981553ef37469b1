//! Who is what in a club, and how its members have done.

use lozenge_protocol::{ClubId, Member, Player, PlayerId, Role, Tally};
use lozenge_referee::Clubhouse;
use lozenge_rules::GameId;
use lozenge_words::say;
use sqlx::{PgConnection, PgExecutor, Postgres, QueryBuilder};
use uuid::Uuid;

use super::clubs::Sight;
use super::players::PlayerRow;
use super::tallies::uncounted;
use super::{Db, column, spelt, word};
use crate::values::error::{Error, Result};

/// What a club holds of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub role: Option<Role>,
    pub silenced: bool,
    pub managed: bool,
}

pub async fn part(db: impl PgExecutor<'_>, club: ClubId, player: PlayerId) -> Result<Part> {
    Ok(known(db, club, player).await?.unwrap_or_default())
}

/// The same, but none for one who has never been in the club.
pub async fn known(
    db: impl PgExecutor<'_>,
    club: ClubId,
    player: PlayerId,
) -> Result<Option<Part>> {
    let query = sqlx::query_as(
        "SELECT nullif(role, 'left'), silenced, managed FROM club_members
         WHERE (club_id, player_id) = ($1, $2)",
    );
    let row: Option<(Option<String>, bool, bool)> =
        query.bind(club.0).bind(player.0).fetch_optional(db).await?;
    let Some((role, silenced, managed)) = row else { return Ok(None) };
    Ok(Some(Part { role: role.as_deref().map(word).transpose()?, silenced, managed }))
}

/// `db` must hold the player and the club.
pub async fn set(db: &mut PgConnection, club: ClubId, player: PlayerId, part: Part) -> Result<()> {
    sqlx::query(
        "INSERT INTO club_members (club_id, player_id, role, silenced, managed)
         VALUES ($1, $2, coalesce($3, 'left'), $4, $5) ON CONFLICT (club_id, player_id)
         DO UPDATE SET role = excluded.role, silenced = $4, managed = $5",
    )
    .bind(club.0)
    .bind(player.0)
    .bind(part.role.map(spelt).transpose()?)
    .bind(part.silenced)
    .bind(part.managed)
    .execute(db)
    .await?;
    Ok(())
}

/// Its organisers, its other members, and then those who were removed, each by name.
pub async fn list(db: impl PgExecutor<'_>, club: ClubId) -> Result<Vec<Member>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        role: String,
        silenced: bool,
        managed: bool,
    }
    let query = sqlx::query_as(
        "SELECT id, shown, kind, bot, role, silenced, managed
         FROM club_members JOIN players ON id = player_id WHERE club_id = $1 AND role <> 'left'
         ORDER BY role <> 'organiser', NOT belongs, lower(shown), id",
    );
    let member = |Row { player, role, silenced, managed }| {
        Ok(Member { player: player.try_into()?, role: word(&role)?, silenced, managed })
    };
    query.bind(club.0).fetch_all(db).await?.into_iter().map(member).collect()
}

pub async fn organisers(db: impl PgExecutor<'_>, club: ClubId) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM club_members WHERE club_id = $1 AND role = 'organiser'",
    );
    Ok(column(query.bind(club.0).fetch_all(db).await?, PlayerId))
}

/// Those of `players` who do not belong to the club.
pub async fn outsiders(
    db: impl PgExecutor<'_>,
    club: ClubId,
    players: impl IntoIterator<Item = PlayerId>,
) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar::<_, Uuid>(
        "SELECT id FROM unnest($2) AS id
         WHERE (SELECT belongs FROM club_members WHERE (club_id, player_id) = ($1, id)) IS NOT TRUE",
    );
    Ok(column(query.bind(club.0).bind(column(players, |it| it.0)).fetch_all(db).await?, PlayerId))
}

pub async fn is_managed(db: impl PgExecutor<'_>, player: PlayerId) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT FROM club_members WHERE player_id = $1 AND managed)";
    Ok(sqlx::query_scalar(sql).bind(player.0).fetch_one(db).await?)
}

/// Whether their part in its club lets a player into a private match, as its code would.
pub async fn has_key(db: &Db, club: Clubhouse, player: PlayerId, is_over: bool) -> Result<bool> {
    Ok(match Sight::of(part(db, club.id, player).await?.role) {
        Sight::Outsider => false,
        Sight::Member => club.members_see,
        Sight::Organiser => club.members_see || is_over,
    })
}

/// Checks that a player may chat at the club's tables.
pub(super) async fn check_voice(
    db: &mut PgConnection,
    club: ClubId,
    player: PlayerId,
) -> Result<()> {
    let query = sqlx::query_scalar("SELECT chat FROM clubs WHERE id = $1").bind(club.0);
    let has_chat: bool = query.fetch_one(&mut *db).await?;
    Err(Error::forbidden(match part(db, club, player).await? {
        _ if !has_chat => say!("error-club-chat-off"),
        Part { silenced: true, .. } => say!("error-club-silenced"),
        Part { role: None | Some(Role::Removed), .. } => say!("error-not-member"),
        _ => return Ok(()),
    }))
}

/// Each member's results in the club's tournaments and against its other people, as far as `sight` goes.
pub async fn tallies(
    db: &Db,
    club: ClubId,
    sight: Sight,
    game: Option<GameId>,
) -> Result<Vec<(Player, Tally)>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        player: PlayerRow,
        wins: i64,
        losses: i64,
        draws: i64,
    }
    let mut sql = QueryBuilder::<Postgres>::new(concat!(
        "SELECT id, shown, kind, bot, wins, losses, draws
         FROM club_members AS member JOIN players ON id = player_id, LATERAL (
            SELECT sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws FROM (
                SELECT game, wins, losses, draws FROM club_tallies
                WHERE (player_id, club_id) = (member.player_id, $1) AND sight <= $3
                UNION ALL
                SELECT game, (result = 'win')::integer, (result = 'loss')::integer,
                       (result = 'draw')::integer FROM ",
        uncounted!("member.player_id", "true"),
        " WHERE result IS NOT NULL AND (
                    SELECT club_id = $1 AND (cardinality(players) > 1 OR tournament_id IS NOT NULL)
                       AND (public_at <= now() OR "
    ));
    sql.push(sight.widens()).push(
        ") FROM matches WHERE id = match_id
                )
            ) AS parts WHERE $2::text IS NULL OR game = $2
         ) AS total WHERE club_id = $1 AND belongs AND wins IS NOT NULL
         ORDER BY 2 * wins + draws DESC, losses, lower(shown), id",
    );
    let query = sqlx::query_as(sql.sql()).bind(club.0).bind(game.map(|game| game.text()));
    let query = query.bind(sight as i16);
    let tally = |Row { player, wins, losses, draws }| {
        Ok((player.try_into()?, super::results::tally(wins, losses, draws)))
    };
    query.fetch_all(db).await?.into_iter().map(tally).collect()
}
