//! What a game gets by implementing `Game` and nothing more.

use lozenge_rules::{GameId, Proof, Record, View};
use lozenge_tests::{Party, each, eventually};
use serde_json::{Value, json};

use super::{keystone, own_game, test_games};
use crate::accounts::registered;
use crate::tournaments::Event;

fn hands(shown: &Value) -> Vec<&Value> {
    let areas = shown["view"]["table"]["areas"].as_array().unwrap();
    areas.iter().filter(|area| area["type"] == "hand").map(|hand| &hand["cards"]).collect()
}

#[tokio::test]
async fn a_rated_match_on_a_clock_keeps_its_secrets_outlives_a_crash_and_can_be_replayed() {
    let mut server = own_game().await;
    let (ada, bob) = (registered(&server, "Ada").await, registered(&server, "Bob").await);
    let clock = json!({ "type": "live", "base_secs": 600, "increment_secs": 5 });
    let request =
        json!({ "game": " Keystone", "rated": true, "clock": clock, "options": { "Hand": 4 } });
    let party = Party::between(&[&ada, &bob], request).await;

    let (adas, bobs) = (party.show().await, bob.get(&party.path("")).await.ok());
    let strangers = server.anyone().get(&party.path("")).await.ok();
    let sizes = |shown| Vec::from_iter(hands(shown).iter().map(|it| it.as_array().unwrap().len()));
    assert_eq!([&adas, &bobs, &strangers].map(sizes), [[4, 0], [0, 4], [0, 0]]);
    assert_eq!(each(&adas["view"]["table"]["choices"], "/move"), adas["legal"]);
    for card in hands(&adas)[0].as_array().unwrap() {
        assert!(!format!("{bobs}{strangers}").contains(&card.to_string()), "{card}");
    }
    assert_eq!(bobs["view"]["table"]["choices"], json!([]));

    let card = hands(&adas)[0][0].as_str().unwrap();
    let send =
        async |mv: String| ada.post(&party.path("/moves"), json!({ "ply": 0, "move": mv })).await;
    send(format!("{card}@c3")).await.refused(422, "illegal_move", "both its lower sides");
    send("lay it".into()).await.refused(422, "illegal_move", "like 7H@b2");
    send(format!(" {} B2\r\n", card.to_lowercase())).await.ok();
    let log = bob.get(&party.path("/log")).await.ok()["entries"].take();
    let event = &log.as_array().unwrap().last().unwrap()["event"];
    assert_eq!(event["detail"]["touches"], json!([card, "b2"]));
    assert!(event["text"].as_str().unwrap().starts_with("Lays "), "{event}");

    server.restart().await;
    let ended = party.play_out().await;
    assert_eq!(json!([ended["ending"], ended["ply"]]), json!(["played_out", 16]));
    let profile = ada.get("/players/Ada?games=all").await.ok();
    assert_eq!(profile["games"][0]["rating"]["matches"], 1);
    assert_eq!(ada.get("/leaderboards/keystone").await.ok()["rows"].as_array().unwrap().len(), 2);

    let (client, at) = (server.client(), party.id.parse().unwrap());
    let Record { game, seed, proof, moves, .. } = client.record(&at).await.unwrap().record;
    assert_eq!((game, moves.len()), (GameId::named("keystone").unwrap(), 16));
    assert_eq!(proof.as_ref().map(Proof::seed), Some(seed));
    let replay = client.positions(&at, Default::default()).await.unwrap().positions;
    let View::Outside(first) = &replay[0].view else { panic!("{replay:?}") };
    assert!(first.table.choices.iter().any(|choice| choice.mv == moves[0]));
}

#[tokio::test]
async fn it_has_a_bot_hints_a_review_and_practice() {
    let server = own_game().await;
    let ada = server.guest("Ada").await;
    let party = Party::host(&ada, json!({ "game": "keystone", "bots": ["hard"] })).await;
    let hint = ada.post(&party.path("/hint"), Value::Null).await.ok();
    assert!(party.show().await["legal"].as_array().unwrap().contains(&hint["move"]));
    assert_eq!(party.play_out().await["status"], "finished");

    ada.post(&party.path("/review"), Value::Null).await;
    let done = async || {
        Some(ada.get(&party.path("/review")).await.ok()).filter(|it| it["status"] == "done")
    };
    let moves = eventually("the review", done).await["moves"].take();
    let chances: Vec<[f64; 2]> = serde_json::from_value(each(&moves, "/chances")).unwrap();
    assert_eq!(chances.len(), 16);
    assert!(chances.iter().all(|[a, b]| (a + b - 1.0).abs() < 0.001), "{chances:?}");
    assert!(chances[0][0] > 0.0 && chances[0][0] < 1.0, "{chances:?}");
    let practice = ada.post(&party.path("/practice"), json!({ "ply": 4 })).await.expect(201);
    assert_eq!(json!([practice["game"], practice["ply"]]), json!(["keystone", 4]));
}

#[tokio::test]
async fn it_has_quick_match_and_tournaments() {
    let server = own_game().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    ada.put("/me/seek", keystone()).await.ok();
    assert!(bob.put("/me/seek", keystone()).await.ok()["match"].is_string());

    let event = Event::started(&server, 2, json!({ "game": "keystone", "rounds": 1 })).await;
    event.round(1).await[0].play_out().await;
    let points = each(&event.finished().await["standings"], "/points");
    assert_eq!(points[0].as_f64().unwrap() + points[1].as_f64().unwrap(), 1.0);
}

#[tokio::test]
async fn an_open_game_shows_everyone_its_moves_and_a_patience_has_winnable_deals() {
    let server = test_games().await;
    let party = Party::start(&server, 2, json!({ "game": "mill" })).await;
    let watched = server.anyone().get(&party.path("")).await.ok();
    assert_eq!(each(&watched["view"]["table"]["choices"], "/move"), party.show().await["legal"]);
    party.play(1).await;
    party.offer(0, "takeback").await.ok();
    assert_eq!(party.offer(1, "takeback").await.ok()["ply"], 0);

    let request = json!({ "game": "tomb-table", "preset": "relaxed", "deal": "winnable" });
    let solo = Party::start(&server, 1, request).await;
    assert_eq!(solo.turn().await.expect("a deal is found").1["deal"], "winnable");
}
