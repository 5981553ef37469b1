//! A server that no longer has a game.

use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

use super::{games_in, keystone, own_game};
use crate::accounts::registered;
use crate::clubs::Circle;
use crate::tournaments::Event;

const WHY: &str = "does not have the game `keystone`";

#[tokio::test]
async fn its_matches_are_listed_with_the_reason_stop_nobody_and_come_back_with_the_game() {
    let mut maker = own_game().await;
    let (ada, bob) = (registered(&maker, "Ada").await, maker.guest("Bob").await);
    let clock = json!({ "type": "live", "base_secs": 1800, "increment_secs": 0 });
    let played = Party::between(&[&ada, &bob], keystone()).await;
    let ended = played.lose(0).await;
    Party::between(&[&ada, &bob], json!({ "game": "combat" })).await.lose(0).await;
    let secret =
        Party::between(&[&ada, &bob], json!({ "game": "keystone", "private": true })).await;
    secret.lose(1).await;
    let running =
        Party::between(&[&ada, &bob], json!({ "game": "keystone", "clock": clock })).await;
    running.play(2).await;
    let event = Event::of(&ada, &[], keystone()).await;
    let [cy, di] = maker.guests(["Cy", "Di"]).await;
    let club = Circle::of(&ada, &[&bob, &cy, &di], true).await.id;
    Event::of(&ada, &[], json!({ "game": "keystone", "club": club })).await;
    let unwatched = json!({ "game": "keystone", "club": club, "spectators": "nobody" });
    Party::between(&[&cy, &di], unwatched).await;
    Party::host(&cy, json!({ "game": "keystone", "private": true })).await;
    maker.stop().await;

    let setup = Server::setup().database(&maker.database_url()).with("LOZENGE_RATE_LIMITS", "on");
    let mut stock = setup.with("LOZENGE_PLAYER_MATCHES", 1).start().await;
    assert!(stock.log().contains("game=keystone"), "the operator is not told");
    let (here, anyone) = (ada.on(&stock), stock.anyone());
    assert_eq!(games_in(&anyone, "/matches", "matches").await, ["combat"]);
    let listed = anyone.get("/matches?games=all").await.ok()["matches"].take();
    assert_eq!(each(&listed, "/game"), json!(["keystone", "combat", "keystone"]));
    assert_eq!(each(&listed, "/status"), json!(["playing", "finished", "finished"]));
    assert!(listed[0]["unavailable"]["detail"].as_str().unwrap().contains(WHY));
    assert!(listed[1].get("unavailable").is_none());
    for field in ["id", "ply", "winners", "ending", "started_at", "ended_at"] {
        assert_eq!(listed[2][field], ended[field], "{field}");
    }
    assert_eq!(each(&listed[2]["players"], "/player/name"), json!(["Ada", "Bob"]));
    assert_eq!(json!([listed[0]["view"], listed[0]["proof"]]), json!([null, null]));
    assert_eq!(games_in(&here, "/matches?game=keystone", "matches").await.len(), 3);
    assert_eq!(games_in(&here, "/me/matches?games=all", "matches").await, ["keystone"]);
    assert_eq!(games_in(&here, "/players/Ada?games=all", "games").await, ["combat", "keystone"]);
    assert_eq!(games_in(&here, "/tournaments?games=all", "tournaments").await, ["keystone"]);

    for path in [played.path(""), played.path("/record"), running.path(""), event.path("")] {
        here.get(&path).await.refused(404, "not_found", WHY);
    }
    here.post("/matches", keystone()).await.refused(404, "not_found", WHY);
    let export = here.get("/exports/matches.ndjson?games=all").await;
    assert_eq!(["x-total-count", "x-held-back"].map(|name| &export.headers[name]), ["1", "3"]);
    let account = here.get("/me/export").await.text;
    let head: Value = serde_json::from_str(account.lines().next().unwrap()).unwrap();
    assert_eq!(each(&head["held_back"], "/game"), json!(["keystone", "keystone", "keystone"]));
    here.post("/matches", json!({ "game": "combat", "clock": clock })).await.expect(201);
    let in_club = format!("/matches?games=all&club={club}");
    assert_eq!(games_in(&di.on(&stock), &in_club, "matches").await, ["keystone"]);
    assert_eq!(games_in(&bob.on(&stock), &in_club, "matches").await, [""; 0]);
    here.delete(&format!("/clubs/{club}")).await.expect(204);
    cy.on(&stock).post("/me/delete", Value::Null).await.expect(204);

    stock.stop().await;
    maker.restart().await;
    assert_eq!(running.play_out().await["ending"], "played_out");
}
