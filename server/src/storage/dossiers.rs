//! Players and their chat as moderators see them: under their own names, and with removed lines.

use lozenge_protocol::{
    ActKind, ChatLine, Dossier, MatchId, Player, PlayerId, Said, Standing, Time,
};
use sqlx::postgres::PgArguments;
use sqlx::query::QueryAs;
use sqlx::{PgConnection, Postgres};
use uuid::Uuid;

use super::players::PlayerRow;
use super::{Db, acts, column};
use crate::values::error::Result;
use crate::values::name::Name;

pub const PAGE: usize = 100;

#[derive(sqlx_macros::FromRow)]
struct Row {
    #[sqlx(flatten)]
    player: PlayerRow,
    created_at: Time,
    moderator: bool,
    reports: i64,
}

macro_rules! dossiers {
    ($rest:literal) => {
        concat!(
            "SELECT id, name AS shown, kind, bot, created_at, moderator,
                    (SELECT count(*) FROM reports WHERE player_id = players.id) AS reports
             FROM players WHERE ",
            $rest
        )
    };
}

pub async fn by_id(db: &Db, id: PlayerId) -> Result<Option<Dossier>> {
    Ok(read(db, sqlx::query_as(dossiers!("id = $1")).bind(id.0)).await?.pop())
}

/// Up to 50 players whose names begin with `start`: guests, and those who are banned, too.
pub async fn search(db: &Db, start: &Name) -> Result<Vec<Dossier>> {
    let query = sqlx::query_as(dossiers!(
        "deleted_at IS NULL AND coalesce(name_key, lower(name)) ~>=~ $1
           AND coalesce(name_key, lower(name)) ~<~ $2
         ORDER BY coalesce(name_key, lower(name)) USING ~<~, id DESC LIMIT 50"
    ));
    read(db, query.bind(start.key()).bind(format!("{}{}", start.key(), char::MAX))).await
}

pub async fn moderators(db: &Db) -> Result<Vec<Dossier>> {
    read(db, sqlx::query_as(dossiers!("moderator ORDER BY name"))).await
}

async fn read(db: &Db, query: QueryAs<'_, Postgres, Row, PgArguments>) -> Result<Vec<Dossier>> {
    let found = query.fetch_all(db).await?.into_iter();
    let found = found
        .map(|row| Ok((Player::try_from(row.player)?, row.created_at, row.moderator, row.reports)));
    let found: Vec<_> = found.collect::<Result<_>>()?;
    let in_force = acts::in_force(db, column(&found, |(player, ..)| player.id)).await?;
    Ok(column(found, |(player, created_at, moderator, reports)| {
        let term = |kind| {
            in_force
                .iter()
                .find(|act| (act.player, act.kind) == (player.id, kind))
                .map(|act| act.term)
        };
        let (ban, silence, name_lock) =
            (term(ActKind::Ban), term(ActKind::Silence), term(ActKind::Rename));
        let standing = Standing { moderator, ban, silence, name_lock };
        Dossier { player, created_at, standing, reports: reports as u32 }
    }))
}

pub async fn set_moderator(db: &mut PgConnection, id: PlayerId, moderator: bool) -> Result<()> {
    let update = sqlx::query("UPDATE players SET moderator = $2 WHERE id = $1");
    update.bind(id.0).bind(moderator).execute(db).await?;
    Ok(())
}

#[derive(sqlx_macros::FromRow)]
struct Line {
    match_id: Uuid,
    number: i32,
    at: Time,
    #[sqlx(flatten)]
    player: PlayerRow,
    spectator: bool,
    text: String,
    hidden: bool,
}

macro_rules! lines {
    ($rest:literal) => {
        concat!(
            "SELECT match_id, number, at, id, name AS shown, kind, bot, spectator, text, hidden
             FROM chat JOIN players ON id = player_id WHERE text IS NOT NULL AND ",
            $rest
        )
    };
}

async fn lines(db: &Db, query: QueryAs<'_, Postgres, Line, PgArguments>) -> Result<Vec<Said>> {
    let said = |Line { match_id, number, at, player, spectator, text, hidden }| {
        let line =
            ChatLine { number: number as u32, at, player: player.try_into()?, spectator, text };
        Ok(Said { match_id: MatchId(match_id), line, removed: hidden })
    };
    query.fetch_all(db).await?.into_iter().map(said).collect()
}

/// Up to `limit` of what `player` said before the line `below`, from the newest match back.
pub async fn said_by(
    db: &Db,
    player: PlayerId,
    below: Option<(MatchId, u32)>,
    limit: usize,
) -> Result<Vec<Said>> {
    let (id, number) = below.unwrap_or((MatchId(Uuid::max()), 0));
    let query = sqlx::query_as(lines!(
        "player_id = $1 AND (match_id, number) < ($2, $3) ORDER BY match_id DESC, number DESC LIMIT $4"
    ));
    lines(db, query.bind(player.0).bind(id.0).bind(number as i32).bind(limit as i64)).await
}

/// Up to `limit` lines of a match that end with the number `last`, oldest first.
pub async fn said_at(db: &Db, id: MatchId, last: u32, limit: usize) -> Result<Vec<Said>> {
    let query =
        sqlx::query_as(lines!("match_id = $1 AND number <= $2 ORDER BY number DESC LIMIT $3"));
    let mut said = lines(db, query.bind(id.0).bind(i64::from(last)).bind(limit as i64)).await?;
    said.reverse();
    Ok(said)
}
