//! Nobody is put on a second live clock by something that they asked for earlier.

use lozenge_tests::{Party, Server, User, each};
use serde_json::{Value, json};

fn live(game: &str) -> Value {
    json!({ "game": game, "clock": { "type": "live", "base_secs": 600, "increment_secs": 0 } })
}

async fn seek(user: &User, request: &Value) -> Value {
    user.put("/me/seek", request.clone()).await.ok()
}

async fn three(server: &Server) -> [User; 3] {
    [server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await]
}

#[tokio::test]
async fn a_seek_ends_when_another_live_match_begins() {
    let server = Server::start().await;
    let ([ada, bob, cy], request) = (three(&server).await, live("combat"));
    seek(&ada, &request).await;
    let party = Party::between(&[&ada, &bob], live("baseball")).await;
    for _ in 0..2 {
        assert_eq!(seek(&cy, &request).await["match"], Value::Null);
        let again = seek(&ada, &request).await;
        assert_eq!(json!([again["match"], again["playing"]]), json!([null, party.id]));
    }
    let mut bots = request.clone();
    bots["bots"] = "easy".into();
    let asked_anew = seek(&ada, &bots).await;
    let asked_anew = Party::of(
        &ada.get(&format!("/matches/{}", asked_anew["match"].as_str().unwrap())).await.ok(),
        vec![ada.clone()],
    );
    asked_anew.resign(0).await;

    party.lose(0).await;
    seek(&cy, &request).await;
    assert!(seek(&ada, &request).await["match"].is_string());
}

#[tokio::test]
async fn each_seek_is_answered_with_a_match_of_its_own_kind() {
    let server = Server::start().await;
    let [ada, bob, cy] = three(&server).await;
    let (mut quick, other) = (live("combat"), live("baseball"));
    // The match that is made then waits for nonces, and has not yet begun.
    quick["nonce_follows"] = true.into();
    let slow = json!({ "game": "combat", "clock": { "type": "days", "days": 1 } });
    for request in [&quick, &other, &slow] {
        seek(&ada, request).await;
    }
    let made = seek(&bob, &quick).await["match"].take();
    assert!(made.is_string());
    assert_eq!(seek(&cy, &other).await["match"], Value::Null);
    assert_eq!(seek(&ada, &slow).await["match"], Value::Null);
    assert_eq!(seek(&ada, &quick).await["match"], made);
    assert_eq!(seek(&cy, &quick).await["match"], Value::Null);

    let over_days = seek(&cy, &slow).await["match"].take();
    assert_eq!(seek(&ada, &slow).await["match"], over_days);
    let own = ada.get("/me/matches").await.ok();
    assert_eq!(own["matches"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn an_earlier_lobby_or_rematch_starts_no_second_clock_but_a_later_one_does() {
    let server = Server::start().await;
    let [ada, bob, cy] = three(&server).await;
    let ended = Party::between(&[&ada, &cy], live("combat")).await;
    ended.lose(0).await;
    ended.offer(0, "rematch").await.ok();
    let mut earlier = Party::host(&ada, live("combat")).await;
    let mut unclocked = Party::host(&ada, json!({ "game": "combat" })).await;
    let running = Party::between(&[&ada, &bob], live("combat")).await;

    ended.offer(1, "rematch").await.refused(409, "wrong_state", "Ada has since begun");
    let joined = earlier.join(&cy).await;
    assert_eq!(joined["status"], "waiting");
    assert_eq!(each(&joined["players"], "/player/name"), json!(["Cy"]));
    assert_eq!(earlier.last_words(&cy).await, "Ada leaves, having begun another live match");
    assert_eq!(unclocked.join(&cy).await["status"], "playing");
    assert_eq!(earlier.join(&ada).await["status"], "playing", "she has asked anew");

    for party in [&running, &earlier] {
        party.resign(0).await;
    }
    assert!(ended.offer(1, "rematch").await.ok()["rematch"].is_string());
}

#[tokio::test]
async fn of_two_lobbies_that_fill_at_once_one_starts() {
    let server = Server::start().await;
    let [ada, bob, cy] = three(&server).await;
    let (mut first, mut second) =
        (Party::host(&ada, live("combat")).await, Party::host(&ada, live("combat")).await);
    tokio::join!(first.join(&bob), second.join(&cy));
    assert_eq!(each(&ada.get("/me/matches").await.ok()["matches"], "/status"), json!(["playing"]));
}

#[tokio::test]
async fn live_matches_against_bots_that_are_asked_for_at_once_all_begin() {
    let server = Server::start().await;
    let (ada, mut request) = (server.guest("Ada").await, live("combat"));
    request["bots"] = json!(["easy"]);
    let asks = (0..12).map(|_| ada.post("/matches", request.clone()));
    for made in futures_util::future::join_all(asks).await {
        assert_eq!(made.expect(201)["status"], "playing");
    }
}
