//! Who is invited to an open match, or hosts it without a seat.

use lozenge_protocol::{MatchId, PlayerId, Seq};
use lozenge_referee::Ties;
use sqlx::PgConnection;

use super::{Db, column};
use crate::values::error::Result;

/// Makes these the ties of a match, as of its entry `seq`. Returns those who had one before.
pub async fn set(
    db: &mut PgConnection,
    id: MatchId,
    seq: Seq,
    ties: &Ties,
) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "WITH tied AS (
            INSERT INTO ties SELECT player, $1, player = ANY($3), $2
            FROM unnest($3 || $4::uuid) AS player WHERE player IS NOT NULL ON CONFLICT DO NOTHING
         ), untied AS (
            DELETE FROM ties
            WHERE match_id = $1 AND player_id <> ALL($3) AND player_id IS DISTINCT FROM $4
         )
         SELECT player_id FROM ties WHERE match_id = $1",
    )
    .bind(id.0)
    .bind(seq.0 as i32)
    .bind(column(&ties.invited, |player| player.0))
    .bind(ties.organiser.map(|player| player.0));
    Ok(column(query.fetch_all(db).await?, PlayerId))
}

/// The matches in which a seat is kept for `player`, newest first.
pub async fn invitations(db: &Db, player: PlayerId) -> Result<Vec<MatchId>> {
    let query = sqlx::query_scalar(
        "SELECT match_id FROM ties WHERE player_id = $1 AND invited ORDER BY match_id DESC",
    );
    Ok(column(query.bind(player.0).fetch_all(db).await?, MatchId))
}

pub async fn count_invitations(db: &mut PgConnection, player: PlayerId) -> Result<usize> {
    let query = sqlx::query_scalar("SELECT count(*) FROM ties WHERE player_id = $1 AND invited");
    let count: i64 = query.bind(player.0).fetch_one(db).await?;
    Ok(count as usize)
}
