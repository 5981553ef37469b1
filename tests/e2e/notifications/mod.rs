//! What calls for a player's attention, and the roads by which it reaches them.

mod inbox;
pub mod mail;
pub mod push;

use lozenge_tests::{Server, eventually};

/// Waits until no delivery is left that is due.
async fn delivered(server: &Server) {
    let mut db = server.database().await;
    eventually("the deliveries to be done", async || {
        let due = sqlx::query("SELECT FROM jobs WHERE kind IN ('push', 'mail', 'mail_link')");
        due.fetch_optional(&mut db).await.unwrap().is_none().then_some(())
    })
    .await;
}

/// Waits for a delivery to fail.
async fn failed(server: &Server) {
    let mut db = server.database().await;
    eventually("a delivery to fail", async || {
        let failed = sqlx::query("SELECT FROM jobs WHERE last_error IS NOT NULL");
        failed.fetch_optional(&mut db).await.unwrap()
    })
    .await;
}
