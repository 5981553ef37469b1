//! Who has muted whom.

use lozenge_protocol::{Player, PlayerId};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::Db;
use super::players::PlayerRow;
use crate::values::error::Result;

pub async fn set(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    other: PlayerId,
    muted: bool,
) -> Result<()> {
    let sql = if muted {
        "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM mutes WHERE player_id = $1 AND muted_id = $2"
    };
    sqlx::query(sql).bind(player.0).bind(other.0).execute(db).await?;
    Ok(())
}

pub async fn list(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Vec<Player>> {
    let rows: Vec<PlayerRow> = sqlx::query_as(
        "SELECT id, name, kind FROM mutes JOIN players ON id = muted_id WHERE player_id = $1
         ORDER BY name",
    )
    .bind(player.0)
    .fetch_all(db)
    .await?;
    rows.into_iter().map(Player::try_from).collect()
}

/// Each pair of one of `listeners` and one of `speakers` whom that listener has muted.
pub async fn among(
    db: &Db,
    listeners: &[Uuid],
    speakers: &[Uuid],
) -> Result<Vec<(PlayerId, PlayerId)>> {
    let rows: Vec<(Uuid, Uuid)> = sqlx::query_as(
        "SELECT player_id, muted_id FROM mutes WHERE player_id = ANY($1) AND muted_id = ANY($2)",
    )
    .bind(listeners)
    .bind(speakers)
    .fetch_all(db)
    .await?;
    Ok(rows.into_iter().map(|(listener, muted)| (PlayerId(listener), PlayerId(muted))).collect())
}
