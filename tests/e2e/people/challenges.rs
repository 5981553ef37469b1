//! Seats that are kept for someone, and hosts who take none.

use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

use super::{challenge, two_nodes};
use crate::accounts::registered;
use crate::notices::{follow, heard};

#[tokio::test]
async fn a_program_on_another_node_hears_of_a_challenge_and_of_its_turns_on_one_stream() {
    let nodes = two_nodes().await;
    let (ada, bot) = (nodes[0].guest("Ada").await, registered(&nodes[1], "Zoë Bot").await);
    assert_eq!(bot.put("/me/bot", Value::Null).await.ok()["bot"], true);
    let mut stream = follow(&bot, Value::Null).await.0;

    let request = json!({ "game": "combat", "private": true, "invite": [" ZOE\u{308} bot "] });
    let mut party = Party::host(&ada, request).await;
    assert_eq!(heard(&mut stream, 1).await, json!([["challenge", party.id]]));
    assert_eq!(each(&bot.get("/me/invitations").await.ok()["matches"], "/id"), json!([party.id]));
    // The id is enough for one who is invited.
    bot.post(&party.path("/join"), Value::Null).await.ok();
    party.players.push(bot.clone());
    assert_eq!(each(&party.show().await["players"], "/player/bot"), json!([null, true]));
    assert_eq!(bot.get("/me/invitations").await.ok()["matches"], json!([]));
    assert!(ada.get(&party.path("/log")).await.text.contains("Zoë Bot [bot] takes a seat"));

    party.play(2).await;
    assert!(ada.get("/me/notifications").await.text.contains("with Zoë Bot [bot]"));
    stream.until(|news| news["notices"].to_string().contains("your_turn")).await;
    let kinds = each(&bot.get("/me/notices").await.ok()["notices"], "/kind");
    assert_eq!(kinds.as_array().unwrap()[1..4], ["challenge_gone", "match_began", "your_turn"]);
}

#[tokio::test]
async fn a_kept_seat_is_nobody_elses_until_it_is_declined_or_withdrawn() {
    let server = Server::start().await;
    let [ada, bob, cy, eve] = server.guests(["Ada", "Bob", "Cy", "Eve"]).await;
    let mut party = Party::host(&ada, challenge(&[&bob, &cy])).await;
    eve.post(&party.path("/join"), Value::Null).await.refused(409, "full", "kept for others");
    assert_eq!(eve.get("/lobbies").await.ok()["matches"], json!([]));
    eve.post(&party.path("/decline"), Value::Null).await.refused(
        403,
        "forbidden",
        "no seat is kept",
    );

    party.join(&bob).await;
    bob.post(&party.path("/decline"), Value::Null).await.refused(409, "wrong_state", "accepted");
    for _ in 0..2 {
        let shown = cy.post(&party.path("/decline"), Value::Null).await.ok();
        assert_eq!((&shown["status"], &shown["invited"]), (&json!("waiting"), &json!([])));
    }
    let inbox = ada.get("/me/notifications").await.ok()["notifications"].take();
    assert_eq!(each(&inbox, "/text"), json!(["Cy has declined your challenge to Diamond Combat"]));

    let eves = party.path(&format!("/invitations/{}", eve.id));
    assert_eq!(each(&ada.put(&eves, Value::Null).await.ok()["invited"], "/name"), json!(["Eve"]));
    ada.delete(&eves).await.ok();
    assert_eq!(each(&eve.get("/lobbies").await.ok()["matches"], "/id"), json!([party.id]));
    assert_eq!(party.join(&eve).await["status"], "playing");
}

#[tokio::test]
async fn a_stale_or_impossible_invitation_is_refused_with_its_cause_and_leaves_nothing() {
    let server = Server::start().await;
    let [ada, bob, cy] = server.guests(["Ada", "Bob", "Cy"]).await;
    for (invite, status, code, cause) in [
        (json!(["Nobody"]), 404, "not_found", "no such player"),
        (json!([ada.id]), 422, "invalid", "yourself"),
        (json!([bob.id, cy.id]), 422, "invalid", "the 2 seats"),
    ] {
        let request = json!({ "game": "combat", "seats": 2, "invite": invite });
        ada.post("/matches", request).await.refused(status, code, cause);
    }
    assert_eq!(ada.get("/me/matches").await.ok()["matches"], json!([]));

    let party = Party::host(&ada, challenge(&[&bob])).await;
    let shown = ada.delete(&party.path(&format!("/invitations/{}", bob.id))).await.ok();
    assert_eq!(shown["ending"], "declined");
    bob.post(&party.path("/join"), Value::Null).await.refused(409, "wrong_state", "no longer open");
    assert_eq!(bob.get("/me/notifications").await.ok()["unread"], 0);
}

#[tokio::test]
async fn a_player_chooses_who_may_challenge_them() {
    let server = Server::start().await;
    let [ada, guest, friend] = server.guests(["Ada", "Gus", "Flo"]).await;
    let member = registered(&server, "Mel").await;
    ada.put(&format!("/me/follows/{}", friend.id), Value::Null).await.expect(204);
    for (choice, statuses) in [
        ("anyone", [201, 201, 201]),
        ("registered", [403, 201, 201]),
        ("friends", [403, 403, 201]),
        ("nobody", [403, 403, 403]),
    ] {
        ada.put("/me/preferences", json!({ "challengers": choice })).await.ok();
        for (user, status) in [&guest, &member, &friend].into_iter().zip(statuses) {
            user.post("/matches", challenge(&[&ada])).await.expect(status);
        }
    }
    let unknown = ada.put("/me/preferences", json!({ "challengers": "some" })).await;
    unknown.refused(422, "invalid", "one of anyone");
}

#[tokio::test]
async fn a_host_runs_a_private_table_without_a_seat_and_sees_no_hand() {
    let server = Server::start().await;
    let [teacher, ada, bob] = server.guests(["Tess", "Ada", "Bob"]).await;
    let request =
        json!({ "game": "baseball", "private": true, "host_only": true, "invite": [ada.id] });
    let mut party = Party::host(&teacher, request).await;
    party.players.clear();
    party.join(&ada).await;
    ada.post(&party.path("/bots"), Value::Null).await.refused(403, "not_host", "only the host");
    party.join(&bob).await;

    let own = teacher.get("/me/matches").await.ok()["matches"][0].take();
    assert_eq!((&own["status"], &own["seat"]), (&json!("playing"), &Value::Null));
    assert_eq!(each(&own["view"]["sides"], "/hand"), json!([null, null]));
    party.play(8).await;
    party.resign(0).await;
    let inbox = teacher.get("/me/notifications").await.ok()["notifications"].take();
    assert_eq!(inbox[0]["text"], "Diamond Baseball with Ada and Bob has ended");
    teacher.get(&party.path("/record")).await.ok();
}

#[tokio::test]
async fn nobody_meets_a_program_in_quick_match_unasked() {
    let server = Server::start().await;
    let [ada, bob, bot] = server.guests(["Ada", "Bob", "Botty"]).await;
    bot.put("/me/bot", Value::Null).await.ok();
    for user in [&bot, &ada, &bot] {
        let seek = user.put("/me/seek", json!({ "game": "combat" })).await.ok();
        assert_eq!(seek["match"], Value::Null);
    }
    ada.delete("/me/seek").await.ok();
    let seek = bob.put("/me/seek", json!({ "game": "combat", "programs": true })).await.ok();
    assert!(seek["match"].is_string(), "{seek}");
}

#[tokio::test]
async fn one_who_has_declined_or_was_withdrawn_learns_nothing_more_of_a_private_match() {
    let server = Server::start().await;
    let [ada, bob, cy, dee] = server.guests(["Ada", "Bob", "Cy", "Dee"]).await;
    let request =
        json!({ "game": "combat", "seats": 4, "private": true, "invite": [bob.id, cy.id] });
    let mut party = Party::host(&ada, request).await;
    let by_code = format!("/matches/{}/join", party.show().await["code"].as_str().unwrap());
    bob.post(&party.path("/decline"), Value::Null).await.ok();
    ada.delete(&party.path(&format!("/invitations/{}", cy.id))).await.ok();
    for path in [&by_code, &party.path("/decline")] {
        cy.post(path, Value::Null).await.refused(409, "wrong_state", "no longer open");
    }

    party.join(&dee).await;
    ada.post(&party.path("/start"), Value::Null).await.ok();
    bob.post(&party.path("/decline"), Value::Null).await.refused(409, "wrong_state", "no longer");
}

#[tokio::test]
async fn a_host_without_a_seat_sees_a_table_that_is_closed_to_spectators() {
    let server = Server::start().await;
    let [teacher, ada, bob, eve] = server.guests(["Tess", "Ada", "Bob", "Eve"]).await;
    let request = json!({ "game": "combat", "spectators": "nobody", "host_only": true });
    let mut party = Party::host(&teacher, request).await;
    for pupil in [&ada, &bob] {
        party.join(pupil).await;
    }
    assert_eq!(teacher.get(&party.path("")).await.ok()["status"], "playing");
    eve.get(&party.path("")).await.expect(403);
}
