//! Tournaments beside bans, deletion and blocks.

use lozenge_tests::{Server, each};
use serde_json::{Value, json};

use super::{Event, row};
use crate::accounts::PASSWORD;

#[tokio::test]
async fn standings_outlive_deleted_and_banned_players_and_a_deleted_organiser() {
    let server = Server::start().await;
    let mut event = Event::started(&server, 6, json!({ "rounds": 3 })).await;
    event.play(1).await;
    event.round(2).await;
    let [deleted, banned] = [0, 1].map(|number| event.players[number].clone());
    let export = deleted.get("/me/export").await.text;
    let head: Value = serde_json::from_str(export.lines().next().unwrap()).unwrap();
    assert_eq!(each(&head["tournaments"], "/id"), json!([event.id]));
    event.order("/pause").await.ok();
    deleted.post("/me/delete", Value::Null).await.expect(204);
    assert!(server.operator(&["ban", &banned.id]).await.status.success());
    event.until(|shown| row(shown, &banned)["state"] == "withdrawn").await;
    event.order("/resume").await.ok();
    event.organiser.post("/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    event.organiser = server.anyone();

    for party in event.round(2).await {
        if party.players.iter().all(|it| it.id != deleted.id && it.id != banned.id) {
            party.resign(0).await;
        }
    }
    assert_eq!(event.round(3).await.len(), 2);
    event.play(3).await;
    let end = event.finished().await;
    assert_eq!(row(&end, &deleted)["player"]["name"], "Deleted player");
    assert_eq!(row(&end, &banned)["player"]["name"], "Banned player");
    assert!(row(&end, &deleted)["points"].as_f64() >= Some(1.0));
    assert!(!end.to_string().contains("Olga"));
}

#[tokio::test]
async fn one_who_leaves_before_the_start_is_forgotten_and_one_who_is_blocked_cannot_enter() {
    let server = Server::start().await;
    let event = Event::set_up(&server, 2, json!({})).await;
    let eve = &event.players[1];
    let left = eve.post(&event.path("/leave"), Value::Null).await.ok();
    assert_eq!(each(&left["standings"], "/player/name"), json!(["P0"]));
    assert_eq!(eve.get("/tournaments?mine=true").await.ok()["tournaments"], json!([]));
    event.organiser.put(&format!("/me/blocks/{}", eve.id), Value::Null).await.expect(204);
    eve.post(&event.path("/join"), Value::Null).await.refused(403, "forbidden", "cannot enter");

    assert_eq!(each(&eve.get("/tournaments").await.ok()["tournaments"], "/entrants"), json!([1]));
    let entrant = event.path(&format!("/players/{}", event.players[0].id));
    let shown = event.organiser.delete(&entrant).await.ok();
    assert_eq!(json!([shown["standings"], each(&shown["removed"], "/name")]), json!([[], ["P0"]]));
    assert_eq!(event.organiser.put(&entrant, Value::Null).await.ok()["removed"], json!([]));
    assert!(server.operator(&["ban", "Olga"]).await.status.success());
    assert_eq!(eve.get("/tournaments").await.ok()["tournaments"], json!([]));
}
