//! What each player has chosen, over the defaults.

use lozenge_languages::Language;
use lozenge_protocol::NotificationKind::{
    Challenge, ChallengeDeclined, MatchBegan, MatchEnded, Moderated, TimeLow, YourTurn,
};
use lozenge_protocol::{NewPreferences, PlayerId, Preferences};
use sqlx::PgExecutor;
use sqlx::types::Json;

use crate::values::error::Result;

type Row = (Json<NewPreferences>, Option<String>);

fn filled((Json(chosen), language): Row) -> Preferences {
    let all =
        || vec![YourTurn, TimeLow, Challenge, ChallengeDeclined, MatchBegan, MatchEnded, Moderated];
    Preferences {
        challengers: chosen.challengers.unwrap_or_default(),
        show_online: chosen.show_online.unwrap_or(true),
        inbox: chosen.inbox.unwrap_or_else(all),
        push: chosen.push.unwrap_or_else(all),
        email: chosen.email.unwrap_or_else(|| vec![YourTurn, TimeLow, Challenge, Moderated]),
        language,
    }
}

pub async fn of(db: impl PgExecutor<'_>, player: PlayerId) -> Result<Preferences> {
    let query = sqlx::query_as("SELECT chosen, language FROM preferences WHERE player_id = $1");
    Ok(filled(query.bind(player.0).fetch_optional(db).await?.unwrap_or_default()))
}

/// The language of a player's mail and pushes: English, if this node lacks theirs.
pub fn language(chosen: &Preferences) -> Language {
    chosen.language.as_deref().and_then(Language::of_tag).unwrap_or_default()
}

/// Keeps the language in which the player has asked for mail or pushes, unless they have one. A
/// browser asks again at every visit, and must not undo what was chosen on another device.
pub async fn note_language(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    named: Option<Language>,
) -> Result<()> {
    let Some(language) = named else { return Ok(()) };
    let note = sqlx::query(
        "INSERT INTO preferences AS old VALUES ($1, '{}', $2)
         ON CONFLICT (player_id) DO UPDATE SET language = $2 WHERE old.language IS NULL",
    );
    note.bind(player.0).bind(language.tag()).execute(db).await?;
    Ok(())
}

pub async fn change(
    db: impl PgExecutor<'_>,
    player: PlayerId,
    changes: &NewPreferences,
) -> Result<Preferences> {
    let row = sqlx::query_as(
        "INSERT INTO preferences AS old VALUES ($1, $2 - 'language', $2 ->> 'language')
         ON CONFLICT (player_id) DO UPDATE
         SET chosen = old.chosen || excluded.chosen,
             language = coalesce(excluded.language, old.language)
         RETURNING chosen, language",
    )
    .bind(player.0)
    .bind(Json(changes))
    .fetch_one(db)
    .await?;
    Ok(filled(row))
}
