//! The keys by which a request to open a lobby can be repeated.

use lozenge_protocol::{MatchId, NewMatch, PlayerId};
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::Db;
use crate::values::error::Result;

/// The match that `key` has opened, and whether that was for this same request.
pub async fn find(
    db: &mut PgConnection,
    player: PlayerId,
    key: &str,
    request: &NewMatch,
) -> Result<Option<(MatchId, bool)>> {
    let query = sqlx::query_as(
        "SELECT match_id, request = $3 FROM match_keys WHERE player_id = $1 AND key = $2",
    );
    let row: Option<(Uuid, bool)> =
        query.bind(player.0).bind(key).bind(Json(request)).fetch_optional(db).await?;
    Ok(row.map(|(id, same)| (MatchId(id), same)))
}

pub async fn keep(
    db: &mut PgConnection,
    player: PlayerId,
    key: &str,
    request: &NewMatch,
    id: MatchId,
) -> Result<()> {
    let query = sqlx::query("INSERT INTO match_keys VALUES ($1, $2, $3, $4)");
    query.bind(player.0).bind(key).bind(Json(request)).bind(id.0).execute(db).await?;
    Ok(())
}

pub async fn forget_old(db: &Db) -> Result<()> {
    sqlx::query("DELETE FROM match_keys WHERE created_at < now() - interval '1 day'")
        .execute(db)
        .await?;
    Ok(())
}
