//! Postgres's `LISTEN` and `NOTIFY`, on one channel.

use sqlx::PgPool;
use sqlx::postgres::PgListener;

use crate::error::Result;

const CHANNEL: &str = "lozenge";

/// Sends `payload` outside any transaction, where it would hold a global lock through the flush.
pub async fn send(db: &PgPool, payload: &str) -> Result<()> {
    sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await?;
    Ok(())
}

pub async fn listen(db: &PgPool) -> Result<PgListener> {
    let mut listener = PgListener::connect_with(db).await?;
    listener.listen(CHANNEL).await?;
    Ok(listener)
}
