//! Postgres's `LISTEN` and `NOTIFY`, on one channel.

use sqlx::Result;
use sqlx::postgres::{PgListener, PgPoolOptions};

use super::Db;

const CHANNEL: &str = "lozenge";

/// Sends `payload` outside any transaction, where it would hold a global lock through the flush.
pub async fn send(db: &Db, payload: &str) -> Result<()> {
    sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await?;
    Ok(())
}

/// Listens on a connection outside the pool, where it would hold a place for good.
pub async fn listen(db: &Db) -> Result<PgListener> {
    let own = PgPoolOptions::new().max_connections(1).connect_lazy_with(db.options());
    let mut listener = PgListener::connect_with(&own).await?;
    // The bus connects again itself, so that it can report the break.
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    Ok(listener)
}

/// Asks for an answer, since a connection that only listens cannot tell silence from a break.
pub async fn ping(listener: &mut PgListener) -> Result<()> {
    sqlx::query("SELECT").execute(listener).await?;
    Ok(())
}
