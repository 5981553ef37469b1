//! How the server uses Postgres: shared commits, and plans that follow indexes.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, eventually};
use serde_json::json;

use crate::accounts::{PASSWORD, log_in, registered};
use crate::clubs::Circle;
use crate::tournaments::Event;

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

/// Gives every table that grows 3,000 rows of other people's.
const OTHERS: &str = r#"
    CREATE TEMPORARY TABLE filler AS
    SELECT n, lpad(to_hex(n), 32, '0')::uuid AS id, 'P' || n AS name FROM generate_series(1, 3000) AS n;
    INSERT INTO players (id, name, name_key, look_key, password_hash)
    SELECT id, name, name, name, CASE WHEN n % 2 = 0 THEN 'x' END FROM filler;
    INSERT INTO tokens (id, hash, player_id) SELECT id, name::bytea, id FROM filler;
    INSERT INTO mutes SELECT id, id FROM filler;
    INSERT INTO matches (id, code, game, rules, seats, options, settings, secret, created_at, status)
    SELECT id, name, 'tomb', 1, 1, '{}', '{}', '', now(), 'finished' FROM filler;
    INSERT INTO match_log (match_id, at, seq, other) SELECT id, now(), 1, '{}' FROM filler;
    INSERT INTO match_players (match_id, player_id, game, status) SELECT id, id, 'tomb', 'finished' FROM filler;
    INSERT INTO meetings SELECT id, id, id FROM filler;
    INSERT INTO match_keys SELECT id, name, '{}', id FROM filler;
    INSERT INTO chat (match_id, number, player_id) SELECT id, 1, id FROM filler;
    INSERT INTO ratings SELECT id, 'tomb', 25, 8, 1500 FROM filler;
    INSERT INTO channels SELECT id, 1 FROM filler;
    INSERT INTO notices SELECT id, now(), 1, '{}' FROM filler;
    INSERT INTO jobs (kind, key, payload, run_at) SELECT 'see_out', name, '{}', now() + interval '1 day' FROM filler;
    INSERT INTO clubs (id, code, name, closed) SELECT id, name, name, n % 2 = 0 FROM filler;
    INSERT INTO club_members SELECT id, id, 'organiser' FROM filler;
    INSERT INTO tournaments (id, code, name, organiser_id, club_id, settings, created_at)
    SELECT id, name, name, id, id, '{}', now() FROM filler;
    INSERT INTO tournament_log SELECT id, now(), 1, '{}' FROM filler;
    INSERT INTO entrants SELECT id, id FROM filler;
    ANALYZE"#;

/// The tables of which a visit reads over 2,000 rows, once `change` is made to the schema.
async fn read_whole(change: &str) -> Option<String> {
    let mut server = Server::setup().with("LOZENGE_RATE_LIMITS", "on").start().await;
    server.sql(&format!("{OTHERS}; {change}")).await;
    let mut db = server.database().await;
    let mut rows_read = async |server: &mut Server, query| {
        server.stop().await;
        // A connection hands in its counts as it closes.
        let gone =
            "SELECT WHERE NOT EXISTS (SELECT FROM pg_stat_activity WHERE pid <> pg_backend_pid()
                    AND datname = current_database() AND backend_type = 'client backend')";
        let closed = async || sqlx::query(gone).fetch_optional(&mut db).await.unwrap();
        eventually("the node's connections to close", closed).await;
        sqlx::query_scalar::<_, Option<String>>(query).fetch_one(&mut db).await.unwrap()
    };
    rows_read(&mut server, "SELECT pg_stat_reset()::text").await;
    server.restart().await;

    let ada = registered(&server, "Ada").await;
    let bob = server.guest("Bob").await;
    let party = Party::between(&[&ada, &bob], json!({ "game": "combat", "rated": true })).await;
    ada.socket().await.ok(json!({ "type": "watch", "match": party.code, "since": 0 })).await;
    ada.post(&party.path("/chat"), json!({ "text": "Hello" })).await.expect(201);
    party.lose(1).await;
    log_in(&server, "ADA", PASSWORD).await.expect(201);
    bob.put("/me/seek", json!({ "game": "combat" })).await.ok();
    let club = Circle::of(&ada, &[&bob], false).await;
    let event = Event::of(&ada, &[ada.clone(), bob.clone()], json!({ "club": club.id })).await;
    event.order("/start").await.ok();
    event.play(1).await;
    event.finished().await;
    let of_club = ["/matches", "/tournaments"].map(|list| format!("{list}?club={}", club.id));
    let versus = format!("/players/ada/versus/{}", bob.id);
    for path in [
        "/lobbies",
        "/me/matches",
        "/me/notices",
        "/me/export",
        "/matches?player=ada",
        "/players/ada",
        &versus,
        "/players/ada/ratings/combat",
        "/players?name=b",
        "/leaderboards/combat",
        "/daily/tomb",
        "/clubs",
        "/me/clubs",
        &club.path("/standings"),
        &club.path("/lobbies"),
        &of_club[0],
        &of_club[1],
        "/tournaments",
        "/tournaments?mine=true&status=waiting",
    ] {
        assert_eq!(ada.get(path).await.status, 200, "{path}");
    }
    bob.post("/me/delete", json!({})).await.expect(204);

    let whole = "SELECT string_agg(relname, ' ') FROM pg_stat_user_tables AS t
                 WHERE seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes
                                       WHERE relid = t.relid) > 2000";
    rows_read(&mut server, whole).await
}

#[tokio::test]
async fn a_visit_reads_no_table_whole_unless_an_index_is_missing() {
    assert_eq!(read_whole("").await, None);
    assert_eq!(read_whole("DROP INDEX tokens_player").await.unwrap(), "tokens");
}
