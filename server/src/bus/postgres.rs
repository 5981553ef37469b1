//! The bus over Postgres's `NOTIFY`.

use std::fmt::Write;
use std::time::Duration;

use sqlx::PgPool;

use super::{Ear, Listening, Signal};
use crate::storage::notify;

/// A payload holds under 8,000 bytes, and a signal takes at most 46.
const SIGNALS_IN_A_PAYLOAD: usize = 160;

pub fn listen(db: PgPool, ear: Ear) -> Listening {
    Listening::new(tokio::spawn(async move {
        while !db.is_closed() {
            if let Ok(mut listener) = notify::listen(&db).await {
                while let Ok(notification) = listener.recv().await {
                    ear.hear(notification.payload());
                }
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }))
}

pub async fn send(db: &PgPool, node: &str, signals: &[Signal]) -> anyhow::Result<()> {
    for signals in signals.chunks(SIGNALS_IN_A_PAYLOAD) {
        let mut payload = node.to_owned();
        signals.iter().try_for_each(|signal| write!(payload, " {signal}"))?;
        notify::send(db, &payload).await?;
    }
    Ok(())
}
