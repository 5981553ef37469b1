//! The orders that players have left in their matches.

use lozenge_protocol::{MatchId, Orders, PlayerId, Seq};
use lozenge_referee::Given;
use lozenge_rules::Notation;
use sqlx::{PgConnection, PgExecutor};
use uuid::Uuid;

use super::{Db, column};
use crate::values::error::Result;

#[derive(sqlx_macros::FromRow)]
struct Row {
    match_id: Uuid,
    standing: Option<String>,
    moves: Vec<String>,
    after: i32,
}

impl From<Row> for Given {
    fn from(Row { standing, moves, after, .. }: Row) -> Self {
        let moves = column(moves, |mv| Notation::from(mv.as_str()));
        Self { orders: Orders { standing, moves }, after: Seq(after as u32) }
    }
}

macro_rules! orders {
    ($condition:literal) => {
        concat!("SELECT match_id, standing, moves, after FROM orders WHERE ", $condition)
    };
}

pub async fn of(db: impl PgExecutor<'_>, id: MatchId, player: PlayerId) -> Result<Given> {
    one(db, orders!("(match_id, player_id) = ($1, $2)"), id, player).await
}

/// Reads them, and keeps them from being changed until the transaction ends.
pub async fn hold(db: &mut PgConnection, id: MatchId, player: PlayerId) -> Result<Given> {
    one(db, orders!("(match_id, player_id) = ($1, $2) FOR UPDATE"), id, player).await
}

async fn one(
    db: impl PgExecutor<'_>,
    sql: &'static str,
    id: MatchId,
    player: PlayerId,
) -> Result<Given> {
    let row: Option<Row> = sqlx::query_as(sql).bind(id.0).bind(player.0).fetch_optional(db).await?;
    Ok(row.map(Given::from).unwrap_or_default())
}

pub async fn all_of(db: &Db, player: PlayerId) -> Result<Vec<(MatchId, Orders)>> {
    let rows: Vec<Row> =
        sqlx::query_as(orders!("player_id = $1")).bind(player.0).fetch_all(db).await?;
    Ok(column(rows, |row| (MatchId(row.match_id), Given::from(row).orders)))
}

pub async fn set(
    db: &mut PgConnection,
    id: MatchId,
    player: PlayerId,
    given: &Given,
) -> Result<()> {
    let query = if given.orders == Orders::default() {
        sqlx::query("DELETE FROM orders WHERE (match_id, player_id) = ($1, $2)")
            .bind(id.0)
            .bind(player.0)
    } else {
        sqlx::query(
            "INSERT INTO orders VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (match_id, player_id) DO UPDATE SET standing = $3, moves = $4, after = $5",
        )
        .bind(id.0)
        .bind(player.0)
        .bind(&given.orders.standing)
        .bind(column(&given.orders.moves, Notation::as_str))
        .bind(given.after.0 as i32)
    };
    query.execute(db).await?;
    Ok(())
}

pub async fn forget_ended(db: &Db) -> Result<()> {
    sqlx::query(
        "DELETE FROM orders WHERE (SELECT ended_at IS NOT NULL FROM matches WHERE id = match_id)",
    )
    .execute(db)
    .await?;
    Ok(())
}
