//! A large history: a few matches that were really played, copied by SQL among a thousand players.

use std::time::{Duration, Instant};

use anyhow::ensure;
use lozenge_tests::{Party, Server};
use serde_json::{Value, json};
use sqlx::{Executor, PgConnection};

/// Ada plays a fifth of all matches, and a third of hers are against Bob.
pub const ADA: &str = "00000000-0000-0000-0000-000000000001";
pub const BOB: &str = "00000000-0000-0000-0000-000000000002";

/// Places in a history that spans a year.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct Span {
    pub early: String,
    pub late: String,
    pub deep_cursor: String,
}

pub async fn fill(server: &mut Server, matches: u32) -> anyhow::Result<Span> {
    let originals = play_originals(server).await;
    server.stop().await;
    let mut db = server.database().await;
    sqlx::query("CREATE TEMPORARY TABLE originals AS SELECT id::uuid, slot - 1 AS slot FROM unnest($1) WITH ORDINALITY AS o (id, slot)")
        .bind(&originals)
        .execute(&mut db)
        .await?;
    sqlx::query("SELECT set_config('bench.matches', $1, false)")
        .bind(matches.to_string())
        .execute(&mut db)
        .await?;
    db.execute(sqlx::raw_sql(include_str!("copy.sql"))).await?;
    db.execute("VACUUM ANALYZE").await?;
    let span = sqlx::query_as(
        "SELECT (current_date - 350)::text AS early, (current_date - 30)::text AS late,
                (SELECT id::text FROM matches ORDER BY id OFFSET $1 LIMIT 1) AS deep_cursor",
    );
    let span = span.bind(i64::from(matches / 5)).fetch_one(&mut db).await?;
    server.restart().await;
    counted(&mut db).await?;
    Ok(span)
}

/// Waits until the server has counted every result, so that no measurement runs beside that.
pub async fn counted(db: &mut PgConnection) -> anyhow::Result<()> {
    let is_behind = "SELECT EXISTS (SELECT FROM tallies WHERE owed > 0) OR EXISTS (
                        SELECT FROM match_players WHERE count_at <= now() AND rank IS NOT NULL)";
    let began = Instant::now();
    while sqlx::query_scalar(is_behind).fetch_one(&mut *db).await? {
        ensure!(began.elapsed() < Duration::from_secs(1800), "the results are not being counted");
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    Ok(())
}

/// One id for each hundredth of the history.
async fn play_originals(server: &Server) -> Vec<String> {
    let mut slots = Vec::new();
    for (share, game, private, end) in [
        (35, "combat", false, "seat 0 loses"),
        (35, "combat", false, "seat 1 loses"),
        (8, "baseball", false, "seat 0 loses"),
        (7, "baseball", false, "seat 1 loses"),
        (10, "combat", true, "seat 0 loses"),
        (2, "combat", false, "draw"),
        (2, "combat", false, "none"),
        (1, "combat", false, "abort"),
    ] {
        let party = Party::start(server, 2, json!({ "game": game, "private": private })).await;
        match end {
            "seat 0 loses" => drop(party.lose(0).await),
            "seat 1 loses" => drop(party.lose(1).await),
            "abort" => drop(party.players[0].post(&party.path("/resign"), Value::Null).await.ok()),
            _ => party.play(2).await,
        }
        for player in party.players.iter().filter(|_| end == "draw") {
            player.put(&party.path("/offers/draw"), Value::Null).await.ok();
        }
        slots.extend(std::iter::repeat_n(party.id, share));
    }
    slots
}
