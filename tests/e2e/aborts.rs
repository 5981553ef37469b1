//! There is no free look where results count.

use lozenge_tests::{Party, Server, each, eventually};
use serde_json::{Value, json};

#[tokio::test]
async fn leaving_a_rated_game_of_cards_is_a_loss_from_the_deal_on() {
    let server = Server::start().await;
    let rated = |game| json!({ "game": game, "rated": true });
    let left = Party::start(&server, 2, rated("baseball")).await.resign(0).await;
    assert_eq!(json!([left["ending"], left["winners"]]), json!(["resignation", [1]]));
    assert_eq!(each(&left["players"], "/rating_change"), json!([-79, 79]));

    let table = Party::start(&server, 4, rated("fantan")).await;
    assert_eq!(table.resign(0).await["status"], "playing");

    let (mut request, clock) =
        (rated("baseball"), json!({ "type": "live", "base_secs": 1, "increment_secs": 0 }));
    request["clock"] = clock;
    let party = Party::start(&server, 2, request).await;
    let ended = async || Some(party.show().await["ending"].take()).filter(Value::is_string);
    assert_eq!(eventually("the time to run out", ended).await, "time_out");

    for request in [rated("combat"), json!({ "game": "baseball" })] {
        let party = Party::start(&server, 2, request).await;
        let left = party.resign(1).await;
        assert_eq!(json!([left["status"], left["ending"]]), json!(["aborted", "left"]));
        assert_eq!(
            party.last_words(&party.players[0]).await,
            "Bob leaves, so the match is aborted"
        );
    }
}

#[tokio::test]
async fn one_who_keeps_aborting_waits_longer_for_quick_match_and_their_rival_does_not() {
    let server = Server::start().await;
    let (ada, bob, cy) =
        (server.guest("Ada").await, server.guest("Bob").await, server.guest("Cy").await);
    let request = json!({ "game": "combat" });
    let seek = async |user: &lozenge_tests::User| user.put("/me/seek", request.clone()).await.ok();
    for _ in 0..5 {
        Party::host(&bob, json!({ "game": "combat", "bots": ["easy"] })).await.resign(0).await;
        Party::between(&[&ada, &bob], request.clone()).await.resign(0).await;
    }
    let held = seek(&ada).await["held_ms"].take();
    assert_eq!(json!([held, seek(&bob).await["held_ms"]]), json!([90_000, 0]));
    assert_eq!(seek(&ada).await["match"], Value::Null);
    bob.delete("/me/seek").await.ok();

    server.sql("UPDATE seeks SET held_until = now(), seen_at = now()").await;
    seek(&ada).await;
    assert!(seek(&cy).await["match"].is_string());
}

#[tokio::test]
async fn the_first_opening_of_the_daily_deal_is_the_one_that_counts() {
    let server = Server::start().await;
    let daily = json!({ "game": "cornerstones", "deal": "daily" });
    let (scout, leaver) = (
        Party::start(&server, 1, daily.clone()).await,
        Party::start(&server, 1, daily.clone()).await,
    );
    scout.players[0].post(&scout.path("/hint"), Value::Null).await.ok();
    for first in [&scout, &leaver] {
        assert_eq!(first.resign(0).await["status"], "finished");
        Party::host(&first.players[0], daily.clone()).await.play_out().await;
    }
    let aborted = Party::start(&server, 1, daily.clone()).await;
    assert!(server.operator(&["abort", &aborted.id]).await.status.success());
    aborted.show().await;
    Party::host(&aborted.players[0], daily).await.play_out().await;
    let board = server.anyone().get("/daily/cornerstones").await.ok();
    assert_eq!(each(&board["rows"], "/match"), json!([leaver.id]));
}

#[tokio::test]
async fn spectators_are_not_heard_without_a_token_until_the_end() {
    let server = Server::start().await;
    let (party, anyone) = (Party::combat(&server).await, server.anyone());
    let mut wire = anyone.socket().await;
    wire.watch(&party.id).await;
    for (speaker, text) in [(&server.guest("Eve").await, "Hop!"), (&party.players[0], "Hello")] {
        speaker.post(&party.path("/chat"), json!({ "text": text })).await.expect(201);
    }
    for lines in [
        &wire.message("chat").await["lines"],
        &anyone.get(&party.path("/chat")).await.ok()["lines"],
        &anyone.socket().await.watch(&party.id).await["chat"],
    ] {
        assert_eq!(each(lines, "/text"), json!(["Hello"]));
    }
    party.lose(0).await;
    assert_eq!(each(&wire.message("chat").await["lines"], "/text"), json!(["Hop!", "Hello"]));
}
