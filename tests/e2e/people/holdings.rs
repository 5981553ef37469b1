//! All that is held about a player is in their export, and goes with their account.

use chrono::{Days, Utc};
use lozenge_tests::{Party, Server, eventually};
use serde_json::{Value, json};

use super::{challenge, moderator};
use crate::notifications::mail::Postbox;
use crate::notifications::push::subscription;

#[tokio::test]
async fn every_kind_of_data_is_exported_and_then_deleted() {
    let postbox = Postbox::start().await;
    let setup = postbox.serving(Server::setup()).with("LOZENGE_PUSH_ALLOW", "127.0.0.1");
    let server = setup.start().await;
    let [ada, bob, eve] = server.guests(["Ada", "Bob", "Eve"]).await;
    let mo = moderator(&server, "Mo").await;
    let party = Party::between(&[&ada, &bob], json!({ "game": "combat" })).await;
    let invitation = Party::host(&bob, challenge(&[&ada])).await;
    let hosted = Party::host(&ada, json!({ "game": "combat", "host_only": true })).await;
    bob.put(&format!("/me/follows/{}", ada.id), Value::Null).await.expect(204);
    mo.post("/moderation/acts", json!({ "kind": "silence", "player": ada.id, "reason": "Hush" }))
        .await
        .expect(201);
    ada.post("/reports", json!({ "subject": "name", "player": eve.id, "reason": "Odd name" }))
        .await
        .expect(201);
    ada.post("/me/recovery-code", Value::Null).await.expect(201);
    let puzzle = ada.get("/puzzles/daily").await.ok()["id"].take();
    let attempts = format!("/puzzles/{}/attempts", puzzle.as_str().unwrap());
    ada.post(&attempts, json!({ "give_up": true })).await.ok();
    for (path, body) in [
        (format!("/me/follows/{}", bob.id), Value::Null),
        (format!("/me/blocks/{}", eve.id), Value::Null),
        ("/me/preferences".into(), json!({ "challengers": "friends", "push": [] })),
        ("/me/email".into(), json!({ "address": "ada@example.org" })),
        ("/me/holiday".into(), json!({ "back_on": Utc::now().date_naive() + Days::new(3) })),
        ("/me/push".into(), subscription(&format!("http://{}/ada", server.host()))),
        (party.path("/orders"), json!({ "standing": "pass" })),
    ] {
        assert!(ada.put(&path, body).await.status < 300, "{path}");
    }

    let export = ada.get("/me/export").await.text;
    let head: Value = serde_json::from_str(export.lines().next().unwrap()).unwrap();
    for (field, value) in [
        ("/follows/0/name", json!("Bob")),
        ("/blocks/0/name", json!("Eve")),
        ("/preferences/challengers", json!("friends")),
        ("/email/address", json!("ada@example.org")),
        ("/holiday/days_taken", json!(3)),
        ("/invitations/0/id", json!(invitation.id)),
        ("/notifications/0/kind", json!("moderated")),
        ("/orders/0/standing", json!("pass")),
        ("/push/0", json!(format!("http://{}/ada", server.host()))),
        ("/reports/0/reason", json!("Odd name")),
        ("/moderated/0/reason", json!("Hush")),
        ("/solver/tried", json!(1)),
        ("/puzzles/0/puzzle", puzzle),
    ] {
        assert_eq!(head.pointer(field), Some(&value), "{field}");
    }
    assert!(!export.contains(&mo.id));

    ada.post("/me/delete", Value::Null).await.expect(204);
    assert_eq!(invitation.show().await["ending"], "declined");
    assert_eq!(bob.get(&hosted.path("")).await.ok()["status"], "aborted");
    // A new table with a column of ids is looked through as well.
    let holders = "
        WITH ids AS MATERIALIZED (
            SELECT table_name, column_name FROM information_schema.columns
            WHERE table_schema = 'public' AND data_type = 'uuid'
        )
        SELECT string_agg(DISTINCT table_name, ' ' ORDER BY table_name) FROM ids
        WHERE query_to_xml(format('SELECT 1 AS found FROM %I WHERE %I = %L', table_name, column_name, $1),
                           false, true, '')::text <> ''";
    let mut db = server.database().await;
    eventually("only the bare id to be left", async || {
        let left: String =
            sqlx::query_scalar(holders).bind(&ada.id).fetch_one(&mut db).await.unwrap();
        (left == "acts channels match_players meetings players tokens").then_some(())
    })
    .await;
}
