//! How the server uses Postgres: shared commits, and plans that follow indexes.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, eventually};
use serde_json::json;

#[tokio::test]
async fn moves_whose_places_are_taken_fail_no_other_in_their_commit() {
    let server = Server::start().await;
    let mut db = server.database().await;
    let parties = join_all((0..8).map(|_| Party::combat(&server))).await;
    // The first conflict is a surprise to the node, and the second is expected.
    for taken in [0, 1] {
        let turns = join_all(parties.iter().map(|party| async { party.turn().await.unwrap() }));
        let turns = turns.await;
        let shown = &turns[taken].1;
        sqlx::query(
            "INSERT INTO match_log (match_id, seq, at, seat, move)
             VALUES ($1::uuid, $2, now(), $3, $4)",
        )
        .bind(&parties[taken].id)
        .bind(shown["seq"].as_i64().unwrap() + 1)
        .bind(shown["seat"].as_i64())
        .bind(shown["legal"][1].as_str())
        .execute(&mut db)
        .await
        .unwrap();

        let moves = parties.iter().zip(&turns).map(async |(party, (mover, shown))| {
            let mv = json!({ "ply": shown["ply"], "move": shown["legal"][0] });
            mover.post(&party.path("/moves"), mv).await.status
        });
        let mut expected = [200; 8];
        expected[taken] = 409;
        assert_eq!(join_all(moves).await, expected);
    }
    for party in &parties {
        assert_eq!(party.show().await["ply"], 2);
    }
    assert!(!server.log().contains("failed"), "{}", server.log());
}

#[tokio::test]
async fn matches_scan_no_table_whole_even_when_postgres_knows_it_to_be_small() {
    let mut server = Server::start().await;
    let mut db = server.database().await;
    for _ in 0..2 {
        let party = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
        let watch = json!({ "type": "watch", "match": party.code, "since": 0 });
        party.players[0].socket().await.ok(watch).await;
        party.lose(1).await;
        sqlx::raw_sql("ANALYZE").execute(&mut db).await.unwrap();
    }
    server.stop().await;

    // A connection hands in its counts as it closes.
    let gone = "SELECT WHERE NOT EXISTS (SELECT FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'lozenge')";
    let closed = async || sqlx::query(gone).fetch_optional(&mut db).await.unwrap();
    eventually("the node's connections to close", closed).await;
    // `nodes` has a row for each node.
    let (scanned, indexed): (Option<String>, i64) = sqlx::query_as(
        "SELECT string_agg(relname, ' ') FILTER (WHERE seq_tup_read > 0), sum(idx_scan)::bigint
         FROM pg_stat_user_tables WHERE relname <> 'nodes'",
    )
    .fetch_one(&mut db)
    .await
    .unwrap();
    assert_eq!((scanned, indexed > 0), (None, true));
}
