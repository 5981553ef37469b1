//! One who is blocked gets through by no road.

use lozenge_tests::{Party, Server, User, each};
use serde_json::{Value, json};

use super::{challenge, two_nodes};

async fn block(user: &User, other: &User) {
    user.put(&format!("/me/blocks/{}", other.id), Value::Null).await.expect(204);
}

#[tokio::test]
async fn no_challenge_rematch_lobby_quick_match_or_following_gets_past_a_block() {
    let nodes = two_nodes().await;
    let (ada, eve) = (nodes[0].guest("Ada").await, nodes[1].guest("Eve").await);
    let played = Party::between(&[&ada, &eve], json!({ "game": "combat" })).await;
    played.lose(0).await;
    let following = format!("/me/follows/{}", ada.id);
    eve.put(&following, Value::Null).await.expect(204);
    block(&ada, &eve).await;

    // She is told what anyone would be whom Ada's choice keeps out.
    eve.post("/matches", challenge(&[&ada])).await.refused(403, "forbidden", "not take challenges");
    ada.post("/matches", challenge(&[&eve])).await.refused(403, "forbidden", "you have blocked");
    played.offer(1, "rematch").await.refused(403, "forbidden", "cannot sit");
    let lobby = Party::host(&ada, json!({ "game": "combat" })).await;
    eve.post(&lobby.path("/join"), Value::Null).await.refused(403, "forbidden", "cannot sit");
    for user in [&ada, &eve, &ada] {
        let seek = user.put("/me/seek", json!({ "game": "combat" })).await.ok();
        assert_eq!(seek["match"], Value::Null);
    }
    assert_eq!(eve.get("/me/follows").await.ok()["friends"], json!([]));
    eve.put(&following, Value::Null).await.refused(403, "forbidden", "cannot follow");
    assert_eq!(each(&ada.get("/me/blocks").await.ok()["players"], "/name"), json!(["Eve"]));
    let profile = eve.get(&format!("/players/{}", ada.id)).await.ok();
    assert_eq!(profile["relation"], json!({ "following": false, "blocked": false }));

    ada.delete(&format!("/me/blocks/{}", eve.id)).await.expect(204);
    eve.post(&lobby.path("/join"), Value::Null).await.ok();
}

#[tokio::test]
async fn a_block_ends_what_is_pending_and_silences_chat_and_notifications() {
    let server = Server::start().await;
    let [ada, bob, eve] = server.guests(["Ada", "Bob", "Eve"]).await;
    let hers = Party::host(&eve, challenge(&[&ada])).await;
    let own = Party::between(&[&ada, &eve], json!({ "game": "combat", "seats": 3 })).await;
    let table = Party::between(&[&bob, &ada], json!({ "game": "combat" })).await;
    let mut wire = ada.socket().await;
    wire.watch(&table.id).await;
    eve.post(&table.path("/chat"), json!({ "text": "before" })).await.expect(201);
    table.lose(0).await;
    block(&ada, &eve).await;

    assert_eq!(hers.show().await["ending"], "declined");
    assert_eq!(each(&own.show().await["players"], "/player/name"), json!(["Ada"]));
    let inbox = ada.get("/me/notifications").await;
    assert!(!inbox.text.contains("Eve"), "{}", inbox.text);
    wire.drain().await;
    eve.post(&table.path("/chat"), json!({ "text": "after" })).await.expect(201);
    bob.post(&table.path("/chat"), json!({ "text": "well played" })).await.expect(201);
    assert!(wire.message("chat").await.to_string().contains("well played"));
    let lines = ada.get(&table.path("/chat")).await.ok()["lines"].take();
    assert_eq!(each(&lines, "/text"), json!(["well played"]));
}

#[tokio::test]
async fn a_block_parts_two_guests_of_a_third_and_hides_the_name_in_a_match_that_goes_on() {
    let server = Server::start().await;
    let [ada, bob, eve] = server.guests(["Ada", "Bob", "Eve"]).await;
    let lobby = Party::between(&[&bob, &ada, &eve], json!({ "game": "combat", "seats": 4 })).await;
    let playing = Party::between(&[&ada, &eve], json!({ "game": "combat" })).await;
    block(&ada, &eve).await;

    assert_eq!(each(&lobby.show().await["players"], "/player/name"), json!(["Bob", "Eve"]));
    let invitation = bob.put(&lobby.path(&format!("/invitations/{}", ada.id)), Value::Null).await;
    invitation.refused(403, "forbidden", "not take challenges");
    playing.play(2).await;
    let inbox = ada.get("/me/notifications").await;
    assert!(inbox.text.contains("your_turn") && !inbox.text.contains("Eve"), "{}", inbox.text);
}
