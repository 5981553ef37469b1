//! One statement at a time, through sqlx as the server does it.

use sqlx::{Connection, PgConnection};

pub async fn execute(url: &str, statements: &'static str) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    sqlx::raw_sql(statements).execute(&mut connection).await.unwrap();
}

pub async fn try_text(url: &str, query: &'static str) -> sqlx::Result<String> {
    sqlx::query_scalar(query).fetch_one(&mut PgConnection::connect(url).await?).await
}

pub async fn text(url: &str, query: &'static str) -> String {
    try_text(url, query).await.unwrap()
}

pub async fn store_a_move(url: &str) {
    execute(url, "CREATE TABLE moves (move text PRIMARY KEY); INSERT INTO moves VALUES ('7♦')")
        .await;
}

pub async fn has_the_move(url: &str) -> bool {
    try_text(url, "SELECT move FROM moves").await.is_ok_and(|stored| stored == "7♦")
}
