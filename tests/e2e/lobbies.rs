//! Lobbies: who sits where, the host's powers, privacy, the live list, and expiry.

use std::collections::HashSet;

use lozenge_tests::{Party, Server};
use serde_json::{Value, json};

fn ids(list: &Value) -> Vec<&str> {
    list["matches"].as_array().unwrap().iter().map(|one| one["id"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn seats_are_given_at_random_unless_the_host_says_otherwise() {
    let server = Server::start().await;
    let (ada, mut seats) = (server.guest("Ada").await, HashSet::new());
    for _ in 0..20 {
        seats.insert(
            ada.post("/matches", json!({ "game": "combat", "seats": 6 })).await.expect(201)["seat"]
                .take(),
        );
    }
    assert!(seats.len() > 1);
    assert_eq!(
        Party::host(&ada, json!({ "game": "combat", "seats": 6 })).await.show().await["seat"],
        0
    );
}

#[tokio::test]
async fn the_host_starts_early_once_the_games_minimum_is_seated() {
    let server = Server::start().await;
    let mut party = Party::start(&server, 3, json!({ "game": "fantan", "seats": 6 })).await;
    let (host, start) = (party.players[0].clone(), party.path("/start"));
    party.join(&server.guest("Di").await).await;
    for leaver in &party.players[1..3] {
        leaver.post(&party.path("/leave"), Value::Null).await.ok();
    }
    host.post(&start, Value::Null).await.refused(409, "wrong_state", "too few");
    host.post(&party.path("/bots"), json!({ "level": "easy" })).await.ok();

    let started = host.post(&start, Value::Null).await.ok();
    assert_eq!((&started["status"], &started["seats"]), (&json!("playing"), &json!(3)));
    assert_eq!(party.players[3].get(&party.path("")).await.ok()["seat"], 2, "the seats close up");
    host.post(&party.path("/leave"), Value::Null).await.refused(
        409,
        "wrong_state",
        "resign instead",
    );
}

#[tokio::test]
async fn when_the_host_leaves_the_next_takes_over_and_the_last_closes_the_lobby() {
    let server = Server::start().await;
    let party =
        Party::start(&server, 2, json!({ "game": "combat", "seats": 4, "bots": ["easy"] })).await;
    let left = party.players[0].post(&party.path("/leave"), Value::Null).await.ok();
    assert_eq!((&left["host"], &left["seat"]), (&json!(party.players[1].id), &Value::Null));
    let closed = party.players[1].post(&party.path("/leave"), Value::Null).await.ok();
    assert_eq!((&closed["status"], &closed["ending"]), (&json!("aborted"), &json!("deserted")));
    assert!(closed["proof"]["secret"].is_string());
    party.players[0].post(&party.path("/join"), Value::Null).await.refused(
        409,
        "wrong_state",
        "over",
    );
}

#[tokio::test]
async fn a_player_whom_the_host_removes_is_told_and_cannot_come_back() {
    let server = Server::start().await;
    let party =
        Party::start(&server, 2, json!({ "game": "combat", "seats": 3, "private": true })).await;
    let mut bob = party.players[1].socket().await;
    bob.ok(json!({ "type": "watch", "match": party.code })).await;
    party.players[0].delete(&party.path("/seats/1")).await.ok();
    assert_eq!(
        bob.message("closed").await["problem"]["detail"],
        "the host has removed you from this match"
    );
    let back = party.players[1].post(&format!("/matches/{}/join", party.code), Value::Null).await;
    back.refused(403, "forbidden", "removed you");
    party.players[0].delete(&party.path("/seats/1")).await.refused(409, "wrong_state", "nobody");
}

#[tokio::test]
async fn a_private_match_is_closed_to_outsiders_everywhere() {
    let server = Server::start().await;
    let mut party =
        Party::start(&server, 1, json!({ "game": "combat", "private": true, "rated": true })).await;
    let (ada, bob, eve) =
        (party.players[0].clone(), server.guest("Bob").await, server.guest("Eve").await);
    assert_eq!(party.code.len(), 8);
    assert_eq!(eve.get("/lobbies").await.ok()["matches"], json!([]));
    eve.post(&party.path("/join"), Value::Null).await.refused(404, "not_found", "match");
    party.join(&bob).await;
    party.lose(1).await;

    for rest in ["", "/log", "/chat", "/record", "/positions", "/positions/0"] {
        eve.get(&party.path(rest)).await.refused(404, "not_found", "match");
        bob.get(&party.path(rest)).await.ok();
        eve.get(&format!("/matches/{}{rest}", party.code)).await.ok();
    }
    let (player, opponent) = (&ada.id, &bob.id);
    for path in [
        "/matches".to_owned(),
        format!("/matches?player={player}"),
        format!("/matches?player={player}&opponent={opponent}"),
        "/exports/matches.ndjson".to_owned(),
        "/exports/matches.csv".to_owned(),
        format!("/players/{player}/ratings/combat"),
    ] {
        assert!(!eve.get(&path).await.text.contains(&party.id), "{path}");
        assert!(!server.anyone().get(&path).await.text.contains(&party.id), "{path}");
        assert!(bob.get(&path).await.text.contains(&party.id), "{path}");
    }
    for (viewer, wins) in [(&eve, 0), (&bob, 1)] {
        assert_eq!(viewer.get(&format!("/players/{player}")).await.ok()["games"][0]["wins"], wins);
        assert_eq!(
            viewer.get(&format!("/players/{player}/versus/{opponent}")).await.ok()["total"]["wins"],
            wins
        );
    }
}

#[tokio::test]
async fn a_match_that_nobody_may_watch_closes_at_its_start_and_opens_at_its_end() {
    let server = Server::start().await;
    let mut party =
        Party::start(&server, 1, json!({ "game": "combat", "spectators": "nobody" })).await;
    let eve = server.guest("Eve").await;
    let mut wire = eve.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;
    party.join(&server.guest("Bob").await).await;
    wire.message("closed").await;
    eve.get(&format!("/matches/{}", party.code)).await.refused(403, "forbidden", "until it ends");
    assert_eq!(eve.get("/matches").await.ok()["matches"], json!([]));

    party.lose(0).await;
    assert!(!wire.drain().await.iter().any(|message| message["type"] == "update"));
    assert_eq!(ids(&eve.get("/matches").await.ok()), [&party.id]);
}

#[tokio::test]
async fn the_list_of_lobbies_is_live() {
    let server = Server::start().await;
    let mut wire = server.anyone().socket().await;
    wire.ok(json!({ "type": "watch_lobbies" })).await;
    assert_eq!(wire.message("lobbies").await["matches"], json!([]));
    let mut party = Party::start(&server, 1, json!({ "game": "baseball" })).await;
    assert_eq!(ids(&wire.message("lobbies").await), [&party.id]);
    party.join(&server.guest("Bob").await).await;
    assert_eq!(wire.message("lobbies").await["matches"], json!([]));
}

#[tokio::test]
async fn a_lobby_that_nobody_enters_expires_even_across_a_restart() {
    let mut server = Server::setup().with("LOZENGE_LOBBY_SECS", 1).start().await;
    Party::start(&server, 1, json!({ "game": "combat" })).await;
    server.restart().await;
    // A list only reads, so it is the server itself that must come upon the lobby.
    let aborted = async || {
        server.anyone().get("/matches?status=aborted").await.ok()["matches"].get(0).cloned()
    };
    assert_eq!(lozenge_tests::eventually("the expiry", aborted).await["ending"], "expired");
}
