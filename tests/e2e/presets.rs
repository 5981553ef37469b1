//! Presets, in lobbies, quick match and tournaments.

use lozenge_tests::{Party, Server, User};
use serde_json::{Value, json};

use crate::tournaments::Event;

async fn games(user: &User) -> Vec<Value> {
    serde_json::from_value(user.get("/games").await.ok()["games"].take()).unwrap()
}

async fn baseball(user: &User) -> Value {
    games(user).await.into_iter().find(|game| game["id"] == "baseball").unwrap()
}

#[track_caller]
fn assert_plays(shown: &Value, preset: &Value) {
    assert_eq!((&shown["preset"], &shown["rules"]), (&preset["id"], &preset["rules"]));
    for (name, value) in preset["options"].as_object().unwrap() {
        assert_eq!(&shown["options"][name], value);
    }
}

#[tokio::test]
async fn a_lobby_plays_the_preset_that_it_names_but_for_options_beside_it() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let open = async |request: Value| ada.post("/matches", request).await;
    for game in games(&ada).await {
        for preset in game["presets"].as_array().unwrap() {
            let typed = format!(" {} ", preset["id"].as_str().unwrap().to_uppercase());
            assert_plays(
                &open(json!({ "game": game["id"], "preset": typed })).await.expect(201),
                preset,
            );
        }
        assert_eq!(open(json!({ "game": game["id"] })).await.expect(201)["rules"], 1);
    }

    let best = baseball(&ada).await["presets"][0].take();
    let (id, rules) = (&best["id"], best["rules"].as_u64().unwrap());
    let changed =
        json!({ "game": "baseball", "preset": id, "rules": rules, "options": { "Innings": 2 } });
    let changed = open(changed).await.expect(201);
    assert_eq!(json!([changed["options"]["innings"], changed["rules"]]), json!([2, rules]));
    assert!(changed.get("preset").is_none());
    let other_rules = json!({ "game": "baseball", "preset": id, "rules": rules + 1 });
    open(other_rules).await.refused(422, "invalid", "leave out `rules`");
    let unknown = json!({ "game": "baseball", "preset": "blitz" });
    open(unknown).await.refused(422, "invalid", id.as_str().unwrap());
}

#[tokio::test]
async fn seeks_meet_when_they_come_to_the_same_rules_and_options() {
    let server = Server::start().await;
    let [ada, bob, cy] = server.guests(["Ada", "Bob", "Cy"]).await;
    let seek = async |user: &User, game: &str, preset: &Value| {
        user.put("/me/seek", json!({ "game": game, "preset": preset })).await.ok()["match"].take()
    };
    let presets = baseball(&ada).await["presets"].take();
    assert!(seek(&ada, "baseball", &presets[0]["id"]).await.is_null());
    assert!(seek(&bob, "baseball", &presets[1]["id"]).await.is_null());
    let id = seek(&cy, "baseball", &presets[0]["id"].as_str().unwrap().to_uppercase().into()).await;
    assert_eq!(seek(&ada, "baseball", &presets[0]["id"]).await, id);
    assert_plays(&cy.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok(), &presets[0]);

    let plain = Party::host(&ada, json!({ "game": "combat" })).await.show().await["preset"].take();
    assert!(plain.is_string() && seek(&ada, "combat", &plain).await.is_null());
    assert!(seek(&bob, "combat", &Value::Null).await.is_string(), "it is what no preset plays");
    let unknown = json!({ "game": "combat", "preset": "blitz" });
    cy.put("/me/seek", unknown).await.refused(422, "invalid", "blitz");
}

#[tokio::test]
async fn a_tournament_and_its_matches_play_its_preset() {
    let server = Server::start().await;
    let best = baseball(&server.anyone()).await["presets"][0].take();
    let event =
        Event::started(&server, 2, json!({ "game": "baseball", "preset": best["id"] })).await;
    assert_plays(&event.show().await, &best);
    assert_plays(&server.anyone().get("/tournaments").await.ok()["tournaments"][0], &best);
    assert_plays(&event.round(1).await[0].show().await, &best);
}
