//! Which notifications there are, and when they count as read.

use lozenge_tests::{Party, Server, User, each, eventually};
use serde_json::{Value, json};

use crate::notices::follow;
use crate::people::{challenge, two_nodes};

/// The kinds of the unread notifications, newest first.
async fn unread(user: &User) -> Vec<String> {
    let inbox = user.get("/me/notifications").await.ok();
    let all = inbox["notifications"].as_array().unwrap().iter();
    let kinds =
        all.filter(|it| it["read"] == false).map(|it| it["kind"].as_str().unwrap().to_owned());
    let kinds = Vec::from_iter(kinds);
    assert_eq!(inbox["unread"], kinds.len());
    kinds
}

async fn turns_told(user: &User) -> usize {
    user.get("/me/notices").await.text.matches("your_turn").count()
}

#[tokio::test]
async fn there_is_one_for_each_turn_however_many_moves_it_has_and_a_move_answers_it() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "baseball" })).await;
    let mut movers = Vec::new();
    for _ in 0..12 {
        party.play(1).await;
        movers.push(party.turn().await.unwrap().0.id.clone());
    }
    movers.dedup();
    assert!(movers.len() < 12, "no turn had two moves");
    let [ada, bob] = [&party.players[0], &party.players[1]];
    assert_eq!(turns_told(ada).await + turns_told(bob).await, 1 + movers.len());

    let (waiting, shown) = party.turn().await.unwrap();
    party.send(waiting, &shown).await.ok();
    assert_eq!(unread(waiting).await, [""; 0]);
}

#[tokio::test]
async fn nothing_is_queued_for_one_at_the_table_on_any_node_but_a_hidden_tab_is_not_there() {
    let nodes = two_nodes().await;
    let (ada, bob) = (nodes[0].guest("Ada").await, nodes[1].guest("Bob").await);
    let mut party = Party::host(&ada, json!({ "game": "combat" })).await;
    let (mut adas, mut bobs) = (ada.socket().await, bob.socket().await);
    adas.watch(&party.id).await;
    let sees = |online: usize| {
        move |news: &Value| news["presence"]["online"].as_array().map(Vec::len) == Some(online)
    };
    // Until Bob's node has heard that Ada is at the table, it would call her to the start.
    eventually("Ada", async || sees(1)(&bobs.watch(&party.id).await).then_some(())).await;
    party.join(&bob).await;
    for wire in [&mut adas, &mut bobs] {
        wire.until(sees(2)).await;
    }
    bob.post("/me/notifications/read", Value::Null).await.expect(204);
    let before = turns_told(&ada).await + turns_told(&bob).await;
    party.play(4).await;
    assert_eq!(turns_told(&ada).await + turns_told(&bob).await, before);
    assert_eq!(ada.get("/me/notifications").await.ok()["notifications"], json!([]));

    bobs.ok(json!({ "type": "watch", "match": party.id, "away": true })).await;
    adas.until(sees(1)).await;
    party.play(if party.turn().await.unwrap().0.id == ada.id { 1 } else { 2 }).await;
    assert_eq!(unread(&bob).await, ["your_turn"]);
    bobs.watch(&party.id).await;
    eventually("the table to count as read", async || unread(&bob).await.is_empty().then_some(()))
        .await;
}

#[tokio::test]
async fn low_time_is_told_once_and_then_the_loss() {
    let server = Server::setup().with("LOZENGE_ABANDON_SECS", 8).start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    let idler = party.turn().await.unwrap().0;
    let mut wire = follow(idler, Value::Null).await.0;
    wire.until(|news| news["notices"][0]["kind"] == "time_low").await;
    wire.until(|news| news["notices"][0]["kind"] == "match_ended").await;
    let inbox = idler.get("/me/notifications").await.ok()["notifications"].take();
    assert_eq!(
        each(&inbox, "/kind").as_array().unwrap()[..3],
        ["match_ended", "time_low", "your_turn"]
    );
    assert!(inbox[0]["text"].as_str().unwrap().starts_with("You have lost Diamond Combat with "));
    assert_eq!(unread(idler).await, ["match_ended"]);
}

#[tokio::test]
async fn a_player_picks_kinds_and_what_they_read_is_read_in_their_other_tabs() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    for _ in 0..2 {
        Party::host(&bob, challenge(&[&ada])).await;
    }
    ada.put("/me/preferences", json!({ "inbox": ["your_turn"] })).await.ok();
    assert_eq!(unread(&ada).await, [""; 0]);
    ada.put("/me/preferences", json!({ "inbox": ["gossip"] })).await.refused(
        422,
        "invalid",
        "kinds are",
    );
    ada.put("/me/preferences", json!({ "inbox": ["challenge"] })).await.ok();

    let mut tab = follow(&ada, Value::Null).await.0;
    ada.post("/me/notifications/read", json!({ "through": 1 })).await.expect(204);
    assert_eq!(tab.message("notices").await["notices"][0]["kind"], "read");
    assert_eq!(unread(&ada).await, ["challenge"]);
}

#[tokio::test]
async fn a_host_who_has_left_is_called_back_when_the_table_waits_for_them() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let request = json!({ "game": "combat", "wait_for_all": true, "invite": [bob.id] });
    assert_eq!(Party::host(&ada, request).await.join(&bob).await["status"], "waiting");
    let inbox = ada.get("/me/notifications").await.ok()["notifications"].take();
    assert_eq!(
        each(&inbox, "/text"),
        json!(["Diamond Combat with Bob is waiting for you to come"])
    );
    assert_eq!(turns_told(&bob).await, 0);
}

#[tokio::test]
async fn a_call_to_a_lobby_is_answered_by_the_start() {
    let server = Server::start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    let request = json!({ "game": "combat", "wait_for_all": true, "invite": [bob.id] });
    let mut party = Party::host(&ada, request).await;
    party.join(&bob).await;
    let _wires = party.sit_down().await;
    assert_eq!(party.show().await["status"], "playing");
    let inbox = ada.get("/me/notifications").await;
    assert!(inbox.text.contains("waiting for you to come"), "{}", inbox.text);
    assert_eq!(unread(&ada).await, [""; 0]);
}

#[tokio::test]
async fn a_takeback_that_leaves_the_turn_where_it_was_tells_of_it_anew() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.play(4).await;
    let mover = party.turn().await.unwrap().0;
    let asker = party.players.iter().position(|player| player.id == mover.id).unwrap();
    party.offer(asker, "takeback").await.ok();
    party.offer(1 - asker, "takeback").await.ok();
    assert_eq!(party.turn().await.unwrap().0.id, mover.id);
    assert_eq!(unread(mover).await, ["your_turn"]);
}
