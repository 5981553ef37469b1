//! Offers that come to nothing, and takebacks that restore everything.

use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

#[tokio::test]
async fn an_offer_that_came_to_nothing_is_not_repeated_at_once_and_costs_the_rival_nothing() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (ada, bob) = (&party.players[0], &party.players[1]);
    party.play(2).await;
    for (offer, withdrawn) in [
        ("draw", "Ada withdraws the offer of a draw"),
        ("takeback", "Ada withdraws the request for a takeback"),
    ] {
        let path = party.path(&format!("/offers/{offer}"));
        party.offer(0, offer).await.ok();
        ada.delete(&path).await.ok();
        assert_eq!(party.last_words(bob).await, withdrawn);
        party.offer(0, offer).await.refused(409, "wrong_state", "after 3 more moves");
        let late = bob.post(&format!("{path}/accept"), Value::Null).await;
        late.refused(409, "wrong_state", "no longer open");

        party.offer(1, offer).await.ok();
        ada.delete(&path).await.ok();
        assert_eq!(party.last_words(bob).await, format!("Ada says no to a {offer}"));
        party.play(4).await;
        party.offer(0, offer).await.refused(409, "wrong_state", "after 1 more move of");
        party.play(2).await;
    }
    party.offer(0, "draw").await.ok();
    bob.socket().await.ok(json!({ "type": "accept", "match": party.id, "offer": "draw" })).await;
    assert_eq!(party.show().await["ending"], "agreement");

    for _ in 0..3 {
        party.offer(0, "rematch").await.ok();
        bob.delete(&party.path("/offers/rematch")).await.ok();
    }
    party.offer(0, "rematch").await.refused(409, "wrong_state", "3 times");
    party.offer(1, "rematch").await.ok();
    let accept = async || ada.post(&party.path("/offers/rematch/accept"), Value::Null).await.ok();
    let next = accept().await["rematch"].take();
    assert!(next.is_string() && accept().await["rematch"] == next);
}

#[tokio::test]
async fn a_takeback_gives_back_the_time_and_takes_back_the_increment() {
    let mut server = Server::start().await;
    let clock = json!({ "type": "live", "base_secs": 60, "increment_secs": 30 });
    let party = Party::start(&server, 2, json!({ "game": "combat", "clock": clock })).await;
    let first = usize::from(party.show().await["to_move"] == 1);
    let mut wire = server.anyone().socket().await;
    wire.watch(&party.id).await;
    party.play(1).await;
    party.offer(first, "takeback").await.ok();
    party.offer(1 - first, "takeback").await.ok();
    assert_eq!(wire.entry("took_back").await["state"]["clocks"], json!([60_000, 60_000]));
    server.restart().await;
    assert_eq!(party.show().await["clocks"][1 - first], 60_000);
}

#[tokio::test]
async fn bots_keep_their_numbers_and_their_wins_in_a_rematch() {
    let server = Server::start().await;
    let request = json!({ "game": "combat", "seats": 4, "bots": ["easy", "normal", "easy"] });
    let party = Party::start(&server, 1, request).await;
    assert_eq!(each(&party.lose(0).await["players"], "/bot_number"), json!([null, 1, null, 2]));
    let next = party.offer(0, "rematch").await.ok()["rematch"].take();
    let next = party.players[0].get(&format!("/matches/{}", next.as_str().unwrap())).await.ok();
    assert_eq!(each(&next["players"], "/bot_number"), json!([2, null, 1, null]));
}
