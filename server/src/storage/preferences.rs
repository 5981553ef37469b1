//! What each player has chosen, over the defaults.

use lozenge_protocol::NotificationKind::{
    Challenge, ChallengeDeclined, MatchBegan, MatchEnded, Moderated, TimeLow, YourTurn,
};
use lozenge_protocol::{NewPreferences, PlayerId, Preferences};
use sqlx::PgExecutor;
use sqlx::types::Json;

use crate::values::error::Result;

fn filled(chosen: NewPreferences) -> Preferences {
    let all =
        || vec![YourTurn, TimeLow, Challenge, ChallengeDeclined, MatchBegan, MatchEnded, Moderated];
    Preferences {
        challengers: chosen.challengers.unwrap_or_default(),
        show_online: chosen.show_online.unwrap_or(true),
        inbox: chosen.inbox.unwrap_or_else(all),
        push: chosen.push.unwrap_or_else(all),
        email: chosen.email.unwrap_or_else(|| vec![YourTurn, TimeLow, Challenge, Moderated]),
    }
}

pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Preferences> {
    let query = sqlx::query_scalar("SELECT chosen FROM preferences WHERE player_id = $1");
    let chosen: Option<Json<NewPreferences>> = query.bind(player.0).fetch_optional(db).await?;
    Ok(filled(chosen.unwrap_or_default().0))
}

pub async fn change(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    changes: &NewPreferences,
) -> Result<Preferences> {
    let Json(chosen) = sqlx::query_scalar(
        "INSERT INTO preferences AS old VALUES ($1, $2)
         ON CONFLICT (player_id) DO UPDATE SET chosen = old.chosen || $2 RETURNING chosen",
    )
    .bind(player.0)
    .bind(Json(changes))
    .fetch_one(db)
    .await?;
    Ok(filled(chosen))
}
