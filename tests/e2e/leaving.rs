//! What is ended is ended everywhere: nothing gets in behind a deletion, a ban or a new password.

use std::time::Duration;

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, each, eventually, new_database};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgConnection};

use crate::accounts::{PASSWORD, log_in, registered};
use crate::backup::said;
use crate::notices::brief;

/// A transaction that has changed a player's row, and has yet to commit.
async fn under_way(server: &Server, change: &str, player: &str) -> PgConnection {
    let mut db = server.database().await;
    let sql = format!("BEGIN; UPDATE players SET {change} WHERE id = '{player}'");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    db
}

/// Commits once `count` requests wait for the row, or when some have plainly not waited.
async fn commit_before(server: &Server, mut db: PgConnection, count: i64) {
    let waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database()
                   AND wait_event_type = 'Lock' HAVING count(*) >= $1";
    let mut onlooker = server.database().await;
    let queued =
        async || sqlx::query(waiting).bind(count).fetch_optional(&mut onlooker).await.unwrap();
    let _ = tokio::time::timeout(Duration::from_secs(2), eventually("the queue", queued)).await;
    sqlx::raw_sql("COMMIT").execute(&mut db).await.unwrap();
}

#[tokio::test]
async fn nothing_gets_in_behind_a_deletion_or_a_ban() {
    let server = Server::start().await;
    for (change, status) in [("deleted_at = now()", 401), ("banned_at = now()", 403)] {
        let lobby = json!({ "game": "combat", "seats": 3 });
        let (seats, talk) =
            (Party::start(&server, 1, lobby.clone()).await, Party::combat(&server).await);
        let eve = server.guest("Eve").await;
        let db = under_way(&server, change, &eve.id).await;
        let requests = [
            ("POST", seats.path("/join"), Value::Null),
            ("POST", talk.path("/chat"), json!({ "text": "I am Eve" })),
            ("PUT", "/me/name".into(), json!({ "name": "Eva" })),
            ("POST", "/matches".into(), lobby),
            ("PUT", "/me/seek".into(), json!({ "game": "combat" })),
            ("POST", "/me/tokens".into(), json!({ "label": "mine" })),
            ("PUT", format!("/me/mutes/{}", talk.players[0].id), Value::Null),
        ];
        let sent = requests.iter().map(async |(method, path, body)| {
            eve.call(method.parse().unwrap(), path, body.clone()).await.status
        });
        let (statuses, ()) = tokio::join!(join_all(sent), commit_before(&server, db, 7));
        assert_eq!(statuses, [status; 7]);
    }
}

#[tokio::test]
async fn a_log_in_does_not_outlive_the_change_of_password_that_it_races() {
    let server = Server::start().await;
    let ada = registered(&server, "Ada").await;
    let db = under_way(&server, "password_hash = 'another'", &ada.id).await;
    let (late, ()) = tokio::join!(log_in(&server, "Ada", PASSWORD), commit_before(&server, db, 1));
    late.refused(401, "wrong_credentials", "the name or the password");
}

async fn number(server: &Server, query: &'static str) -> Option<i64> {
    sqlx::query_scalar(query).fetch_optional(&mut server.database().await).await.unwrap()
}

async fn until_no_job_is_left(server: &Server) {
    let none = async || number(server, "SELECT count(*) FROM jobs HAVING count(*) = 0").await;
    eventually("the queue to empty", none).await;
}

async fn winners(party: &Party, server: &Server) -> Value {
    let reader = party.players[0].on(server);
    let shown = async || reader.get(&party.path("")).await.ok()["winners"].take();
    eventually("the resignation", async || Some(shown().await).filter(Value::is_array)).await
}

/// Has Bob delete his account, and ends the node while its job is held up at his resignation.
async fn cut_short(server: &mut Server, end: impl AsyncFnOnce(&mut Server)) -> Party {
    let party = Party::combat(server).await;
    party.play(2).await;
    let mut db = server.database().await;
    sqlx::raw_sql("BEGIN; LOCK match_log IN SHARE MODE").execute(&mut db).await.unwrap();
    let deleting = party.players[1].request(reqwest::Method::POST, "/api/v1/me/delete").send();
    let ending = async {
        let running = "SELECT id FROM jobs WHERE held_until > now()";
        eventually("the job to run", async || number(server, running).await).await;
        end(server).await;
    };
    let _ = tokio::join!(deleting, ending);
    // Postgres would carry out what the node had sent before it died.
    let rest = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'lozenge'; COMMIT";
    sqlx::raw_sql(rest).execute(&mut db).await.unwrap();
    assert_eq!(number(server, "SELECT count(ended_at) FROM matches").await, Some(0));
    party
}

#[tokio::test]
async fn another_node_finishes_the_deletion_whose_node_was_killed() {
    let mut doomed = Server::start().await;
    let party = cut_short(&mut doomed, async |node| node.kill()).await;
    let soon_free = "SELECT id FROM jobs WHERE held_until < now() + interval '7 seconds'";
    assert!(number(&doomed, soon_free).await.is_some());

    let heir = Server::setup().database(&doomed.database_url()).start().await;
    assert_eq!(winners(&party, &heir).await, json!([0]));
    until_no_job_is_left(&heir).await;
    heir.metric(r#"lozenge_job_runs_total{kind="see_out",outcome="done"} 1"#).await;
    heir.metric(r#"lozenge_job_lateness_seconds_bucket{kind="see_out",le="+Inf"} 1"#).await;
    assert_eq!(number(&heir, "SELECT count(seq) FROM channels").await, Some(1));
}

#[tokio::test]
async fn a_stopping_node_hands_its_job_back_and_a_backup_carries_it() {
    let mut old = Server::start().await;
    let party = cut_short(&mut old, async |node| assert!(node.stop().await.success())).await;
    assert!(number(&old, "SELECT id FROM jobs WHERE holder IS NULL").await.is_some());
    let folder = tempfile::tempdir().unwrap();
    let (file, url) = (folder.path().join("backup"), new_database());
    let file = file.to_str().unwrap();
    said(&old.operator(&["backup", file]).await, true, "is saved in");
    said(&old.operator(&["restore", file, "--database-url", &url]).await, true, "is restored");

    let new = Server::setup().database(&url).start().await;
    assert_eq!(winners(&party, &new).await, json!([0]));
    let notices = party.players[0].on(&new).get("/me/notices").await.ok();
    assert_eq!(each(&brief(&notices), "/0"), json!(["match_began", "match_ended"]));
}

#[tokio::test]
async fn a_ban_that_is_lifted_before_its_job_runs_ends_no_later_match() {
    let server = Server::start().await;
    let (ada, _) = (server.guest("Ada").await, registered(&server, "Bob").await);
    server.sql("ALTER TABLE jobs ALTER held_until SET DEFAULT 'infinity'").await;
    said(&server.operator(&["ban", "Bob"]).await, true, "is banned");
    said(&server.operator(&["unban", "Bob"]).await, true, "no longer banned");
    let bob = ada.with_session(&log_in(&server, "Bob", PASSWORD).await.expect(201));
    let party = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;

    let released = "UPDATE jobs SET held_until = now() RETURNING id";
    assert!(number(&server, released).await.is_some());
    until_no_job_is_left(&server).await;
    assert_eq!(party.show().await["status"], "playing");
}

#[tokio::test]
async fn a_deletion_that_an_older_build_left_marked_is_finished() {
    let mut server = Server::start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    server.kill();
    let id = &party.players[1].id;
    server
        .sql(&format!("UPDATE players SET deleted_at = now(), leaving = true WHERE id = '{id}'"))
        .await;
    server.restart().await;
    assert_eq!(winners(&party, &server).await, json!([0]));
    until_no_job_is_left(&server).await;
    assert_eq!(number(&server, "SELECT id FROM players WHERE leaving").await, None);
}

#[tokio::test]
async fn a_deleted_players_ratings_are_erased_but_their_rivals_are_rated_against_them() {
    let server = Server::start().await;
    let rated = |seats| json!({ "game": "combat", "rated": true, "seats": seats });
    let mut changes = Vec::new();
    for deletes in [false, true] {
        let first = Party::start(&server, 2, rated(2)).await;
        first.lose(1).await;
        let (ada, bob, cy) = (&first.players[0], &first.players[1], server.guest("Cy").await);
        let table = Party::between(&[ada, bob, &cy], rated(3)).await;
        table.play(3).await;
        let mut wire = bob.socket().await;
        ada.post(&first.path("/chat"), json!({ "text": "I am Ada" })).await.expect(201);
        wire.watch(&first.id).await;
        if deletes {
            ada.post("/me/delete", Value::Null).await.expect(204);
            assert_eq!(wire.message("chat").await["removed"], json!([1]));
        } else {
            table.resign(0).await;
        }
        changes.push(each(&table.resign(1).await["players"], "/rating_change"));

        let history = bob.get(&format!("/players/{}/ratings/combat", ada.id)).await.ok();
        let profile = bob.get(&format!("/players/{}", ada.id)).await.ok();
        let record = bob.get(&first.path("/record")).await.ok();
        let erased = [
            history["points"] == json!([]),
            profile["games"][0]["rating"].is_null(),
            record["players"][0]["rating"].is_null(),
            changes.last().unwrap()[0].is_null(),
        ];
        assert_eq!(erased, [deletes; 4]);
    }
    assert_eq!(changes[0].as_array().unwrap()[1..], changes[1].as_array().unwrap()[1..]);
    let kept = "SELECT count(*) FROM match_players WHERE mu IS NOT NULL OR sigma IS NOT NULL";
    let kept: i64 = sqlx::query_scalar(kept).fetch_one(&mut server.database().await).await.unwrap();
    assert_eq!(kept, 0);
}
