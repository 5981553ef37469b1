//! The WebSocket: playing over it, resuming, and surviving the server's death.

use lozenge_tests::{Party, Server, Wire};
use serde_json::{Value, json};

/// Plays the first legal move of `state`, and returns the answer.
async fn play(wire: &mut Wire, id: &Value, state: &Value) -> Value {
    wire.ok(json!({ "type": "move", "match": id, "ply": state["ply"], "move": state["legal"][0] }))
        .await
}

#[tokio::test]
async fn a_whole_match_is_played_and_watched_over_sockets() {
    let server = Server::start().await;
    let mut seats =
        [server.guest("Ada").await.socket().await, server.guest("Bob").await.socket().await];
    let create = json!({ "type": "create", "game": "combat", "seating": "in_order", "options": { "max_turns": 10 } });
    let lobby = seats[0].ok(create).await["match"].take();
    let mut watcher = server.anyone().socket().await;
    watcher.ok(json!({ "type": "watch", "match": lobby["code"] })).await;
    let joined = seats[1].ok(json!({ "type": "join", "match": lobby["code"] })).await;
    let story: Vec<_> =
        joined["entries"].as_array().unwrap().iter().map(|entry| &entry["text"]).collect();
    assert_eq!(story, ["Ada takes a seat", "Bob takes a seat", "The match begins"]);

    let mut states = [seats[0].entry("started").await["state"].take(), joined["match"].clone()];
    while let Some(seat) = states[0]["to_move"].as_u64().map(|seat| seat as usize) {
        assert_eq!(states[1 - seat]["legal"], json!([]));
        let answer = play(&mut seats[seat], &lobby["id"], &states[seat]).await;
        let seen = watcher.entry("moved").await;
        assert_eq!(seen["entry"]["event"]["move"], states[seat]["legal"][0]);
        assert_eq!((&seen["state"]["seq"], &seen["state"]["legal"]), (&answer["seq"], &json!([])));
        assert_eq!(seen["info"].is_null(), seen["state"]["status"] == "playing");
        for (wire, state) in seats.iter_mut().zip(&mut states) {
            *state = wire.entry("moved").await["state"].take();
        }
    }
    assert_eq!((&states[1]["status"], &states[1]["ply"]), (&json!("finished"), &json!(20)));
}

#[tokio::test]
async fn a_moves_update_comes_before_its_answer() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let mut wire = party.turn().await.unwrap().0.socket().await;
    let shown = wire.ok(json!({ "type": "watch", "match": party.id })).await["match"].take();
    play(&mut wire, &shown["id"], &shown).await;
    assert!(wire.transcript.iter().any(|frame| frame.contains(r#""type":"moved""#)));
}

#[tokio::test]
async fn a_client_resumes_from_the_last_entry_that_it_saw() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    let seen = party.show().await["seq"].as_u64().unwrap();
    party.play(3).await;

    let mut wire = party.players[0].socket().await;
    let resumed = wire.ok(json!({ "type": "watch", "match": party.id, "since": seen })).await;
    let missed = resumed["entries"].as_array().unwrap();
    assert_eq!(
        missed.iter().map(|entry| entry["event"]["ply"].clone()).collect::<Vec<_>>(),
        [2, 3, 4]
    );
    assert_eq!(resumed["match"]["seq"], seen + 3);
    let over_http = party.players[0].get(&party.path(&format!("/log?since={seen}"))).await.ok();
    assert_eq!(over_http["entries"], resumed["entries"]);

    party.play(1).await;
    assert_eq!(wire.message("update").await["entry"]["seq"], seen + 4);
}

#[tokio::test]
async fn watching_twice_sends_each_update_once_and_unwatching_none() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let mut wire = server.anyone().socket().await;
    let updates =
        |news: Vec<Value>| news.iter().filter(|message| message["type"] == "update").count();
    for _ in 0..2 {
        wire.ok(json!({ "type": "watch", "match": party.id })).await;
    }
    party.play(1).await;
    assert_eq!(updates(wire.drain().await), 1);
    wire.ok(json!({ "type": "unwatch", "match": party.id })).await;
    party.play(1).await;
    assert_eq!(updates(wire.drain().await), 0);
}

#[tokio::test]
async fn commands_sent_all_at_once_are_each_answered_in_order() {
    let server = Server::start().await;
    let mut wire = server.anyone().socket().await;
    for id in 100..1100 {
        wire.send(&json!({ "id": id, "type": "ping" }).to_string()).await;
    }
    for id in 100..1100 {
        assert_eq!(wire.next().await.unwrap(), json!({ "type": "ok", "id": id }));
    }
}

#[tokio::test]
async fn a_long_poll_returns_when_the_log_grows() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (anyone, path) =
        (server.anyone(), party.path(&format!("?after={}", party.show().await["seq"])));
    let (polled, ()) = tokio::join!(anyone.get(&path), party.play(1));
    assert_eq!(polled.ok()["ply"], 1);
}

#[tokio::test]
async fn no_acknowledged_move_is_lost_when_the_server_is_killed() {
    let mut server = Server::setup().private_postgres().start().await;
    assert!(
        server.output().contains("a private Postgres") && server.output().contains("host combat")
    );
    let party =
        Party::start(&server, 2, json!({ "game": "combat", "options": { "max_turns": 10 } })).await;
    party.play(6).await;
    let (mover, shown) = party.turn().await.unwrap();
    let before = party.send(mover, &shown).await.ok();

    server.restart().await;
    let after = party.send(mover, &shown).await.ok();
    assert_eq!((&after["seq"], &after["view"]), (&before["seq"], &before["view"]));
    assert_eq!(party.play_out().await["ply"], 20);
    assert!(server.stop().await.success());
    assert!(!server.log().contains("ERROR"), "an orderly stop is no fault");
}

#[tokio::test]
async fn the_log_can_be_json_and_names_the_request_and_the_match() {
    let server = Server::setup().with("LOZENGE_LOG_FORMAT", "json").start().await;
    let party = Party::start(&server, 1, json!({ "game": "combat" })).await;
    let joined = server.guest("Bob").await.post(&party.path("/join"), Value::Null).await;
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let started = lines.iter().find(|line| line["status"] == "playing").unwrap();
    assert_eq!(started["spans"][0]["id"], joined.headers["x-request-id"].to_str().unwrap());
    assert_eq!(started["id"], party.id);
}
