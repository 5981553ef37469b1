//! At the table: presence, chat, draws, takebacks and rematches.

use lozenge_tests::{Party, Server, User, Wire};
use serde_json::{Value, json};

async fn watching(user: &User, party: &Party) -> Wire {
    let mut wire = user.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;
    wire
}

async fn say(user: &User, party: &Party, text: &str) {
    user.post(&party.path("/chat"), json!({ "text": text })).await.expect(201);
}

fn texts(lines: &Value) -> Vec<&str> {
    lines.as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_seat_has_any_number_of_sockets_and_is_online_until_the_last_closes() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let ada = &party.players[0];
    let (mut first_tab, mut second_tab) =
        (watching(ada, &party).await, watching(ada, &party).await);
    let mut watcher = watching(&server.anyone(), &party).await;
    party.play(1).await;
    assert_eq!(first_tab.entry("moved").await, second_tab.entry("moved").await);

    drop(first_tab);
    let second_watcher = watching(&server.anyone(), &party).await;
    let presence = watcher.until(|message| message["presence"]["spectators"] == 2).await;
    assert_eq!(presence["presence"]["online"], json!([ada.id]));
    drop((second_tab, second_watcher));
    watcher.until(|message| message["presence"] == json!({ "online": [], "spectators": 1 })).await;
}

#[tokio::test]
async fn what_spectators_say_reaches_the_players_only_at_the_end() {
    let server = Server::start().await;
    let (party, eve) = (Party::combat(&server).await, server.guest("Eve").await);
    let (ada, bob) = (&party.players[0], &party.players[1]);
    let (mut player, mut spectator) = (watching(ada, &party).await, watching(&eve, &party).await);
    spectator.ok(json!({ "type": "say", "match": party.id, "text": "Hop the super!" })).await;
    say(bob, &party, " <b>Good   luck</b>\r\n").await;

    assert_eq!(texts(&spectator.message("chat").await["lines"]), ["Hop the super!"]);
    assert_eq!(texts(&player.message("chat").await["lines"]), ["<b>Good luck</b>"]);
    assert_eq!(texts(&ada.get(&party.path("/chat")).await.ok()["lines"]), ["<b>Good luck</b>"]);
    party.lose(1).await;
    assert_eq!(
        texts(&player.message("chat").await["lines"]),
        ["Hop the super!", "<b>Good luck</b>"]
    );
}

#[tokio::test]
async fn chat_is_stored_and_a_muted_player_is_not_heard() {
    let mut server = Server::start().await;
    let party = Party::combat(&server).await;
    let (ada, bob) = (&party.players[0], &party.players[1]);
    let mute = format!("/me/mutes/{}", bob.id);
    ada.put(&mute, Value::Null).await.expect(204);
    let mut wire = watching(ada, &party).await;
    say(bob, &party, "Boo").await;
    say(ada, &party, "Hello").await;
    assert_eq!(texts(&wire.message("chat").await["lines"]), ["Hello"]);
    assert_eq!(ada.get("/me/mutes").await.ok()["players"][0]["name"], "Bob");

    server.restart().await;
    let rewatch = async || {
        ada.socket().await.ok(json!({ "type": "watch", "match": party.id })).await["chat"].take()
    };
    assert_eq!(texts(&rewatch().await), ["Hello"]);
    ada.delete(&mute).await.expect(204);
    assert_eq!(texts(&rewatch().await), ["Boo", "Hello"]);
}

#[tokio::test]
async fn a_bad_chat_line_is_refused_and_not_stored() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (ada, path) = (&party.players[0], party.path("/chat"));
    for (text, cause) in [
        ("語".repeat(501), "at most 500 characters, not 501"),
        ("\u{1b}[2J".into(), "U+001B"),
        (" ".into(), "empty"),
    ] {
        ada.post(&path, json!({ "text": text })).await.refused(422, "invalid", cause);
    }
    assert_eq!(ada.get(&path).await.ok()["lines"], json!([]));
}

#[tokio::test]
async fn a_draw_needs_both_and_can_be_declined() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (ada, bob, draw) = (&party.players[0], &party.players[1], party.path("/offers/draw"));
    party.play(2).await;
    for _ in 0..2 {
        assert_eq!(
            ada.put(&draw, Value::Null).await.ok()["offers"],
            json!([{ "offer": "draw", "seats": [0] }])
        );
    }
    assert_eq!(bob.delete(&draw).await.ok()["offers"], json!([]));
    assert_eq!(bob.put(&draw, Value::Null).await.ok()["status"], "playing");
    let drawn = ada.put(&draw, Value::Null).await.ok();
    assert_eq!((&drawn["ending"], &drawn["winners"]), (&json!("agreement"), &json!([0, 1])));
    assert_eq!(
        ada.get(&format!("/matches?player={}&result=draw", ada.id)).await.ok()["matches"][0]["id"],
        party.id
    );
}

#[tokio::test]
async fn after_a_takeback_a_late_retry_cannot_land() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (asker, before) = party.turn().await.unwrap();
    party.play(2).await;
    let (rival, takeback) = (
        party.players.iter().find(|player| player.id != asker.id).unwrap(),
        party.path("/offers/takeback"),
    );
    assert_eq!(asker.put(&takeback, Value::Null).await.ok()["ply"], 2);
    let back = rival.put(&takeback, Value::Null).await.ok();
    assert_eq!((&back["ply"], &back["view"]), (&json!(0), &before["view"]));

    party.send(asker, &before).await.refused(409, "stale", "taken back");
    asker
        .post(&party.path("/moves"), json!({ "ply": 0, "move": before["legal"][0] }))
        .await
        .refused(409, "stale", "`seq`");
    party.lose(0).await;
    assert_eq!(asker.get(&party.path("/record")).await.ok()["moves"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn there_is_no_takeback_in_a_rated_match_or_one_with_hidden_hands() {
    let server = Server::start().await;
    for (request, cause) in [
        (json!({ "game": "combat", "rated": true }), "rated"),
        (json!({ "game": "baseball" }), "hidden"),
    ] {
        let party = Party::start(&server, 2, request).await;
        party.play(3).await;
        party.players[0].put(&party.path("/offers/takeback"), Value::Null).await.refused(
            403,
            "forbidden",
            cause,
        );
    }
}

#[tokio::test]
async fn an_undo_marks_a_patience_assisted_and_the_same_cards_come_again() {
    let server = Server::start().await;
    let party = Party::start(&server, 1, json!({ "game": "tomb" })).await;
    party.play(3).await;
    let first = party.show().await;
    let undone = party.players[0].put(&party.path("/offers/takeback"), Value::Null).await.ok();
    assert_eq!((&undone["ply"], &undone["assisted"]), (&json!(2), &json!(true)));
    party.play(1).await;
    assert_eq!(party.show().await["view"], first["view"]);
}

#[tokio::test]
async fn rematches_rotate_the_seats_and_keep_a_tally() {
    let server = Server::start().await;
    let mut party =
        Party::start(&server, 2, json!({ "game": "baseball", "options": { "innings": 3 } })).await;
    let players = party.players.clone();
    players[0].put(&party.path("/offers/rematch"), Value::Null).await.refused(
        409,
        "wrong_state",
        "has ended",
    );
    for (loser, number, adas_seat, wins) in
        [(1, 2, 1, [0, 1]), (1, 3, 0, [2, 0]), (0, 4, 1, [1, 2])]
    {
        party.lose(loser).await;
        let (path, mut wire) = (party.path("/offers/rematch"), watching(&players[0], &party).await);
        assert_eq!(players[0].put(&path, Value::Null).await.ok()["rematch"], Value::Null);
        let agreed = players[1].put(&path, Value::Null).await.ok()["rematch"].take();
        assert_eq!(
            players[1].put(&path, Value::Null).await.ok()["rematch"],
            agreed,
            "there is only one"
        );
        assert_eq!(wire.entry("rematched").await["entry"]["match"], agreed);

        let next = players[0].get(&format!("/matches/{}", agreed.as_str().unwrap())).await.ok();
        assert_eq!(
            (&next["status"], &next["seat"], &next["options"]["innings"]),
            (&json!("playing"), &json!(adas_seat), &json!(3))
        );
        assert_eq!(next["series"], json!({ "number": number, "wins": wins, "draws": 0 }));
        party = Party::of(&next, players.clone());
    }
}
