//! Playing on from a position of a finished match.

use lozenge_rules::Record;
use lozenge_tests::{Party, Server, User, each};
use serde_json::{Value, json};

use crate::backup::said;
use crate::exports::cells;

async fn practise(user: &User, source: &Party, request: Value) -> Party {
    Party::of(&user.post(&source.path("/practice"), request).await.expect(201), vec![user.clone()])
}

async fn record(party: &Party) -> Record {
    let text = party.players[0].get(&party.path("/record")).await.text;
    let record = Record::read(text.as_bytes()).unwrap();
    record.verify().unwrap();
    record
}

#[tokio::test]
async fn a_practice_has_the_deal_and_first_moves_of_its_source_and_a_record_that_verifies() {
    let mut server = Server::start().await;
    let [ada, bob, cy, eve] = server.guests(["Ada", "Bob", "Cy", "Eve"]).await;
    let clock = json!({ "type": "days", "days": 1 });
    let request = json!({ "game": "fantan", "seats": 4, "rated": true, "clock": clock });
    let source = Party::between(&[&ada, &bob, &cy], request).await;
    bob.post(&source.path("/nonce"), json!({ "nonce": "bobs" })).await.ok();
    ada.post(&source.path("/start"), Value::Null).await.ok();
    source.play(6).await;
    source.resign(1).await;
    source.resign(2).await;
    let original = record(&source).await;
    bob.post("/me/delete", Value::Null).await.expect(204);

    let practice = practise(&eve, &source, json!({ "ply": 4, "seat": 1, "step": 3 })).await;
    server.restart().await;
    let shown = practice.turn().await.unwrap().1;
    assert_eq!(shown["practice"], json!({ "match": source.id, "ply": 4 }));
    let terms = ["seats", "seat", "private", "rated", "assisted", "clock"].map(|it| &shown[it]);
    assert_eq!(json!(terms), json!([3, 1, true, false, true, null]));
    assert_eq!(each(&shown["players"], "/step"), json!([3, null, 3]));
    assert_eq!(each(&shown["players"], "/forfeit"), json!([null, null, null]));
    assert!(
        eve.get(&practice.path("/log")).await.text.contains("after 4 moves of an earlier match")
    );
    ada.get(&practice.path("")).await.refused(404, "not_found", "no such match");
    practice.lose(0).await;
    let own = record(&practice).await;
    assert_eq!((&own.proof, &own.moves[..4]), (&original.proof, &original.moves[..4]));

    let again = practise(&eve, &practice, json!({ "ply": own.moves.len() })).await;
    let shown = again.show().await;
    assert_eq!(
        json!([shown["practice"]["match"], shown["seat"]]),
        json!([practice.id, shown["to_move"]])
    );
    again.lose(0).await;
    assert_eq!(record(&again).await.seed, original.seed);

    let rematch = again.offer(0, "rematch").await.ok()["rematch"].take();
    let rematch = eve.get(&format!("/matches/{}", rematch.as_str().unwrap())).await.ok();
    assert!(rematch.get("practice").is_none() && rematch["commitment"] != shown["commitment"]);
    assert_eq!(rematch["status"], "playing");
}

#[tokio::test]
async fn a_takeback_stops_where_the_practice_began() {
    let server = Server::start().await;
    let source = Party::combat(&server).await;
    source.play(4).await;
    source.resign(0).await;
    let practice = practise(&source.players[0], &source, json!({ "ply": 3 })).await;
    practice.offer(0, "takeback").await.refused(409, "wrong_state", "no move to take back");
    practice.play(1).await;
    practice.turn().await.unwrap();
    assert_eq!(practice.offer(0, "takeback").await.ok()["ply"], 3);
    practice.offer(0, "takeback").await.refused(409, "wrong_state", "no move to take back");
}

#[tokio::test]
async fn a_patience_that_is_won_in_practice_counts_for_nothing() {
    let server = Server::start().await;
    let source = Party::start(&server, 1, json!({ "game": "tomb", "deal": "winnable" })).await;
    let [ada, eve] = [source.players[0].clone(), server.guest("Eve").await];
    let mut shown = source.turn().await.unwrap().1;
    let follow_hint = async |user: &User, party: &Party| {
        let hint = user.post(&party.path("/hint"), Value::Null).await.ok();
        user.post(&party.path("/moves"), hint).await.ok()
    };
    while shown["status"] == "playing" {
        shown = follow_hint(&ada, &source).await;
    }
    let last = shown["ply"].as_u64().unwrap();
    let ask = async |request| eve.post(&source.path("/practice"), request).await;
    ask(json!({ "ply": last })).await.refused(422, "invalid", "game is over at that ply");
    ask(json!({ "ply": last + 1 })).await.refused(422, "invalid", &format!("from 0 to {last}"));
    ask(json!({ "ply": 0, "seat": 1 })).await.refused(422, "invalid", "`seat` must be from 0 to 0");
    ask(json!({ "ply": 0, "step": 0 })).await.refused(422, "invalid", "the ladder has steps");

    let practice = practise(&eve, &source, json!({ "ply": last - 1 })).await;
    assert_eq!(follow_hint(&eve, &practice).await["winners"], json!([0]));
    assert_eq!(eve.get(&format!("/players/{}", eve.id)).await.ok()["games"], json!([]));
    assert_eq!(eve.get("/me/notifications").await.ok()["notifications"], json!([]));
    let csv = eve.get(&format!("/exports/seats.csv?player={}", eve.id)).await;
    assert_eq!(
        cells(&csv, ["practice_of", "practice_ply"]),
        json!([[source.id, (last - 1).to_string()]])
    );
}

#[tokio::test]
async fn a_practice_passes_the_door() {
    let setup = Server::setup().with("LOZENGE_RATE_LIMITS", "on");
    let server = setup.with("LOZENGE_PLAYER_BOT_MATCHES", 1).start().await;
    let source = Party::combat(&server).await;
    source.lose(0).await;
    let (ada, path) = (&source.players[0], source.path("/practice"));
    practise(ada, &source, json!({ "ply": 1 })).await;
    ada.post(&path, json!({ "ply": 1 })).await.refused(429, "limit_reached", "with bots");
    said(&server.operator(&["ban", &ada.id]).await, true, "is banned");
    assert_eq!(ada.post(&path, json!({ "ply": 1 })).await.json()["code"], "banned");
}
