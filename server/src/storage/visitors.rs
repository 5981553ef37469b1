//! What a match shows of its people that is not in its log, since it changes.

use std::collections::HashMap;

use lozenge_protocol::{MatchId, PlayerId};
use lozenge_referee::Person;
use sqlx::postgres::PgRow;
use sqlx::{FromRow, PgExecutor, Row};
use uuid::Uuid;

use super::players::{AbsenceRow, PlayerRow};
use super::{Db, column};
use crate::values::error::Result;

#[derive(sqlx_macros::FromRow)]
struct PersonRow {
    #[sqlx(flatten)]
    player: PlayerRow,
    rating: Option<i32>,
    rating_change: Option<i32>,
    #[sqlx(flatten)]
    absence: AbsenceRow,
    has_orders: bool,
}

fn person(row: &PgRow) -> Result<Person> {
    let PersonRow { player, rating, rating_change, absence, has_orders } =
        PersonRow::from_row(row)?;
    let (player, absence) = (player.try_into()?, absence.read());
    Ok(Person { player, rating, rating_change, absence, has_orders })
}

/// Selects `$more` and a [`PersonRow`] for each of `$visits`.
macro_rules! people {
    ($more:literal, $visits:literal) => {
        concat!(
            "SELECT ",
            $more,
            ", id, shown, kind, bot, rating, rating_change, away_from, away_until, EXISTS (
                SELECT FROM orders WHERE (match_id, player_id) = (visit.match_id, id)
             ) AS has_orders
             FROM ",
            $visits,
            " AS visit (match_id, player_id) JOIN players ON id = player_id
             LEFT JOIN match_players USING (match_id, player_id)"
        )
    };
}

/// These visitors as they now are, with their ratings in those matches.
pub async fn of(
    db: impl PgExecutor<'_>,
    visits: Vec<(MatchId, PlayerId)>,
) -> Result<HashMap<MatchId, Vec<Person>>> {
    let (matches, players): (Vec<_>, Vec<_>) = visits.iter().map(|(m, p)| (m.0, p.0)).unzip();
    let query = sqlx::query(people!("match_id", "unnest($1, $2)")).bind(matches).bind(players);
    let mut people = HashMap::<_, Vec<_>>::new();
    for row in query.fetch_all(db).await? {
        people.entry(MatchId(row.try_get::<Uuid, _>(0)?)).or_default().push(person(&row)?);
    }
    Ok(people)
}

/// The same for one match. With them comes how far its chat has come, unless there are none.
pub async fn with_chat(
    db: &Db,
    id: MatchId,
    players: Vec<PlayerId>,
) -> Result<(Vec<Person>, Option<u32>)> {
    let sql = people!(
        "(SELECT coalesce(max(number), 0) FROM chat WHERE match_id = $1)",
        "(SELECT $1, unnest($2))"
    );
    let query = sqlx::query(sql).bind(id.0).bind(column(players, |player| player.0));
    let rows = query.fetch_all(db).await?;
    let chat = rows.first().map(|row| row.try_get::<i32, _>(0)).transpose()?;
    Ok((rows.iter().map(person).collect::<Result<_>>()?, chat.map(|head| head as u32)))
}
