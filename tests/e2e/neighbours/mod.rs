//! The server beside the real programs that operators run with it, all on loopback.

mod bus;
mod pooled_jobs;
mod pooler;
mod proxy;
mod standby;
mod tls;

pub use lozenge_tests::Neighbour;
use lozenge_tests::{Server, eventually};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// Waits until the server's log has `words`.
pub async fn logged(server: &Server, words: &str) {
    eventually(words, async || server.log().contains(words).then_some(())).await;
}

/// Changes a Postgres's configuration, from its next reload.
async fn configure(url: &str, settings: &[&str]) {
    for setting in settings {
        execute(url, format!("ALTER SYSTEM SET {setting}")).await;
    }
}

async fn execute(url: &str, statement: String) {
    let mut db = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut db).await.unwrap();
}

async fn ask(url: &str, query: &'static str) -> Option<String> {
    let mut db = PgConnection::connect(url).await.unwrap();
    sqlx::query_scalar(query).fetch_optional(&mut db).await.unwrap()
}
