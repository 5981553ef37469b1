//! Erasing players, from every table that says anything of them.

use sqlx::PgConnection;
use uuid::Uuid;

use super::tournaments::{self, Of};
use super::{chat, clubs, tournament_log};
use crate::values::error::Result;

/// Erases all about players but the bare id, by which their matches and tournaments hang together. `db` must
/// hold them. Their skill stays with their open rated matches, until those have been rated, and
/// reports about them keep their evidence.
pub async fn anonymise(db: &mut PgConnection, ids: &[Uuid]) -> Result<()> {
    chat::withdraw_all(db, ids).await?;
    for disbanded in clubs::forget(db, ids).await? {
        let stranded = tournaments::unfinished(&mut *db, Of::Club(disbanded)).await?;
        tournament_log::stir(db, stranded).await?;
    }
    sqlx::query(
        "WITH said AS (UPDATE chat SET text = NULL WHERE player_id = ANY($1) AND text IS NOT NULL),
            muted AS (DELETE FROM mutes WHERE player_id = ANY($1) OR muted_id = ANY($1)),
            followed AS (DELETE FROM follows WHERE player_id = ANY($1) OR other_id = ANY($1)),
            blocked AS (DELETE FROM blocks WHERE player_id = ANY($1) OR other_id = ANY($1)),
            preferred AS (DELETE FROM preferences WHERE player_id = ANY($1)),
            mailed AS (DELETE FROM emails WHERE player_id = ANY($1)),
            pushed AS (DELETE FROM push_subscriptions WHERE player_id = ANY($1)),
            coded AS (DELETE FROM codes WHERE player_id = ANY($1)),
            ordered AS (DELETE FROM orders WHERE player_id = ANY($1)),
            reported AS (UPDATE reports SET reporter_id = NULL WHERE reporter_id = ANY($1)),
            moderated AS (UPDATE acts SET former = NULL WHERE player_id = ANY($1)),
            sought AS (DELETE FROM seeks WHERE player_id = ANY($1)),
            keyed AS (DELETE FROM match_keys WHERE player_id = ANY($1)),
            solving AS (DELETE FROM solvers WHERE player_id = ANY($1)),
            tried AS (DELETE FROM puzzle_tries WHERE player_id = ANY($1)),
            rated AS (DELETE FROM ratings WHERE player_id = ANY($1) RETURNING *),
         seated AS (
            UPDATE match_players AS seated
            SET rating = NULL, rating_change = NULL, rated_number = NULL, (mu, sigma) = (
                SELECT mu, sigma FROM rated, matches
                WHERE (rated.player_id, rated.game, id) = (seated.player_id, seated.game, match_id)
                  AND matches.status = 'playing' AND (settings ->> 'rated')::boolean
            )
            WHERE player_id = ANY($1) AND (rating IS NOT NULL OR status = 'playing')
         )
         UPDATE players SET name = 'Deleted player', name_key = NULL, look_key = NULL,
                            password_hash = NULL, deleted_at = now(), moderator = false,
                            away_from = NULL, away_until = NULL, away_days = 0
         WHERE id = ANY($1)",
    )
    .bind(ids)
    .execute(db)
    .await?;
    Ok(())
}
