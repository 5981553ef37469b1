//! What the public lists show of one match or tournament, in one query and without its log.
//!
//! Each query asks both whether it exists and whether it is public, so its caller cannot tell them apart.

use lozenge_protocol::{MatchRef, Status, TournamentSettings};
use lozenge_referee::marked;
use lozenge_rules::GameId;
use lozenge_words::Arg;
use sqlx::postgres::PgRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::{Db, column, game, word};
use crate::values::error::Result;

#[derive(Debug)]
pub struct PublicMatch {
    pub game: GameId,
    pub status: Status,
    pub seats: usize,
    /// Those of its people, in the order of their seats.
    pub names: Vec<Arg>,
}

#[derive(Debug)]
pub struct PublicTournament {
    pub name: String,
    pub settings: TournamentSettings,
    pub status: Status,
    pub entrants: u32,
}

macro_rules! matches_by {
    ($key:literal) => {
        concat!(
            "SELECT game, status, coalesce(started_with, seats), to_jsonb(ARRAY(
                SELECT jsonb_build_array(shown, bot) FROM players AS person
                WHERE person.id = ANY(own.players) ORDER BY array_position(own.players, person.id)
             )) FROM matches AS own
             WHERE public_at <= now() AND (SELECT closed FROM clubs WHERE id = own.club_id) IS NOT TRUE
               AND ",
            $key,
            " = $1"
        )
    };
}

macro_rules! tournaments_by {
    ($key:literal) => {
        concat!(
            "SELECT name, settings, status, entrants FROM tournaments AS own
             WHERE (SELECT closed FROM clubs WHERE id = own.club_id) IS NOT TRUE
               AND (SELECT banned_at FROM players WHERE id = own.organiser_id) IS NULL AND ",
            $key,
            " = $1"
        )
    };
}

pub async fn of_match(db: &Db, at: &MatchRef) -> Result<Option<PublicMatch>> {
    let Some(row) = find(db, at, matches_by!("id"), matches_by!("code")).await? else {
        return Ok(None);
    };
    let Json::<Vec<(String, bool)>>(names) = row.try_get(3)?;
    Ok(Some(PublicMatch {
        game: game(row.try_get(0)?)?,
        status: word(row.try_get(1)?)?,
        seats: row.try_get::<i16, _>(2)? as usize,
        names: column(names, |(name, bot)| marked(&name, bot)),
    }))
}

pub async fn of_tournament(db: &Db, at: &MatchRef) -> Result<Option<PublicTournament>> {
    let Some(row) = find(db, at, tournaments_by!("id"), tournaments_by!("code")).await? else {
        return Ok(None);
    };
    let (name, Json(settings), status, entrants): (_, _, String, i32) = FromRow::from_row(&row)?;
    Ok(Some(PublicTournament { name, settings, status: word(&status)?, entrants: entrants as u32 }))
}

async fn find(
    db: &Db,
    at: &MatchRef,
    by_id: &'static str,
    by_code: &'static str,
) -> Result<Option<PgRow>> {
    let query = match at {
        MatchRef::Id(id) => sqlx::query(by_id).bind(id.0),
        MatchRef::Code(code) => sqlx::query(by_code).bind(code.as_str()),
    };
    Ok(query.fetch_optional(db).await?)
}
