//! Released clients reject a list that has a game which they do not know.

use lozenge_tests::{Party, each};
use serde_json::json;

use super::{games_in, keystone, own_game};
use crate::accounts::registered;
use crate::people::challenge;
use crate::tournaments::Event;

#[tokio::test]
async fn every_list_holds_a_game_from_outside_only_when_it_is_asked_to() {
    let server = own_game().await;
    let (ada, bob) = (registered(&server, "Ada").await, server.guest("Bob").await);
    let club = ada.post("/clubs", json!({ "name": "Masons" })).await.expect(201)["id"].take();
    for game in ["combat", "keystone"] {
        Party::between(&[&ada, &bob], json!({ "game": game })).await.lose(0).await;
        Party::between(&[&ada, &bob], json!({ "game": game })).await;
        Party::host(&ada, json!({ "game": game })).await;
        Party::host(&ada, json!({ "game": game, "club": club })).await;
        let mut invitation = challenge(&[&ada]);
        invitation["game"] = game.into();
        Party::host(&bob, invitation).await;
        Event::of(&ada, &[], json!({ "game": game })).await;
    }

    let club_lobbies = format!("/clubs/{}/lobbies", club.as_str().unwrap());
    for (path, list) in [
        ("/games", "games"),
        ("/lobbies", "matches"),
        ("/live", "matches"),
        ("/matches", "matches"),
        ("/me/matches", "matches"),
        ("/me/invitations", "matches"),
        (&club_lobbies, "matches"),
        ("/tournaments", "tournaments"),
        ("/players/Ada", "games"),
        ("/ladder", "games"),
    ] {
        let plain = games_in(&ada, path, list).await;
        let mut all = games_in(&ada, &format!("{path}?games=All"), list).await;
        assert!(plain.contains(&"combat".into()) && all.contains(&"keystone".into()), "{path}");
        all.retain(|game| game != "keystone");
        assert_eq!(plain, all, "{path}");
    }
    let is_told = async |query| {
        ada.get(&format!("/me/notifications{query}")).await.text.contains("\"keystone")
    };
    assert_eq!((is_told("").await, is_told("?games=all").await), (false, true));
    assert_eq!(games_in(&ada, "/lobbies?game=keystone", "matches").await, ["keystone"]);
    assert_eq!(games_in(&ada, "/matches?game=keystone&limit=1", "matches").await, ["keystone"]);
    let page = ada.get("/matches?limit=2&player=Ada").await.ok();
    assert_eq!(each(&page["matches"], "/game"), json!(["combat", "combat"]));
    for file in ["matches.ndjson", "matches.csv", "seats.csv"] {
        let has = async |query| {
            ada.get(&format!("/exports/{file}{query}")).await.text.contains("keystone")
        };
        assert_eq!((has("").await, has("?games=all").await), (false, true), "{file}");
    }
    assert!(ada.get("/me/export").await.text.contains(r#""game":"keystone","rules":1,"seats":2"#));
    ada.get("/matches?games=some").await.refused(400, "malformed", "`all`");
    let unknown = ada.post("/matches", json!({ "game": "chess" })).await;
    unknown.refused(422, "invalid", "tomb, keystone");
}

#[tokio::test]
async fn so_does_the_sockets_list_of_lobbies() {
    let server = own_game().await;
    let ada = server.guest("Ada").await;
    Party::host(&ada, json!({ "game": "combat" })).await;
    Party::host(&ada, keystone()).await;
    let (mut released, mut open) = (ada.socket().await, ada.socket().await);
    released.ok(json!({ "type": "watch_lobbies" })).await;
    open.ok(json!({ "type": "watch_lobbies", "games": "all" })).await;
    assert_eq!(each(&released.message("lobbies").await["matches"], "/game"), json!(["combat"]));
    let listed = each(&open.message("lobbies").await["matches"], "/game");
    assert_eq!(listed, json!(["keystone", "combat"]));
}
