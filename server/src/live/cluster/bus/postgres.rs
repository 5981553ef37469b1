//! The bus over Postgres's `NOTIFY`.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::Context;
use tokio::time::{sleep, timeout};

use super::{Ear, Listening};
use crate::storage::{Db, PATIENCE, notify};

pub fn listen(db: Db, ear: Ear) -> Listening {
    Listening::new(tokio::spawn(async move {
        loop {
            let Err(error) = hear(&db, &ear).await;
            ear.health.down(&format!("LISTEN in Postgres failed: {error}"));
            sleep(Duration::from_millis(200)).await;
        }
    }))
}

async fn hear(db: &Db, ear: &Ear) -> anyhow::Result<Infallible> {
    const SILENT: &str = "no answer";
    let mut listener = timeout(PATIENCE, notify::listen(db)).await.context(SILENT)??;
    ear.health.up();
    loop {
        match timeout(PATIENCE, listener.try_recv()).await {
            Ok(heard) => ear.hear(heard?.context("the connection was closed")?.payload()),
            Err(_) => timeout(PATIENCE, notify::ping(&mut listener)).await.context(SILENT)??,
        }
    }
}
