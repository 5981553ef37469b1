//! Sessions' Web Push subscriptions, and the key that signs what is sent to them.

use lozenge_protocol::{PlayerId, TokenId};
use sqlx::{PgConnection, PgExecutor};

use super::Db;
use crate::runtime::push::Subscription;
use crate::values::error::Result;

/// The server's key, which is `fresh` if there was none.
pub async fn key(db: &Db, fresh: &[u8]) -> Result<Vec<u8>> {
    let keep = sqlx::query("INSERT INTO server_keys VALUES ('push', $1) ON CONFLICT DO NOTHING");
    keep.bind(fresh).execute(db).await?;
    Ok(sqlx::query_scalar("SELECT secret FROM server_keys WHERE name = 'push'")
        .fetch_one(db)
        .await?)
}

/// A browser has one address, so whoever used it before loses it.
pub async fn subscribe(
    db: &mut PgConnection,
    player: PlayerId,
    session: TokenId,
    to: &Subscription,
) -> Result<()> {
    unsubscribe(&mut *db, session).await?;
    sqlx::query(
        "INSERT INTO push_subscriptions VALUES ($1, $2, $3, $4, $5) ON CONFLICT (endpoint)
         DO UPDATE SET token_id = $1, player_id = $2, p256dh = $4, auth = $5",
    )
    .bind(session.0)
    .bind(player.0)
    .bind(&to.endpoint)
    .bind(&to.p256dh)
    .bind(&to.auth)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn unsubscribe(db: impl PgExecutor<'_>, session: TokenId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM push_subscriptions WHERE token_id = $1");
    delete.bind(session.0).execute(db).await?;
    Ok(())
}

/// The subscription of a session that has not ended.
pub async fn of(db: &Db, session: TokenId) -> Result<Option<Subscription>> {
    let query = sqlx::query_as(
        "SELECT endpoint, p256dh, auth FROM push_subscriptions JOIN tokens ON id = token_id
         WHERE token_id = $1 AND revoked_at IS NULL",
    );
    let row = query.bind(session.0).fetch_optional(db).await?;
    Ok(row.map(|(endpoint, p256dh, auth)| Subscription { endpoint, p256dh, auth }))
}

pub async fn endpoints(db: &Db, player: PlayerId) -> Result<Vec<String>> {
    let query = sqlx::query_scalar("SELECT endpoint FROM push_subscriptions WHERE player_id = $1");
    Ok(query.bind(player.0).fetch_all(db).await?)
}
