//! A name can be seen, is nobody else's, can be found, and is told to the table when it changes.

use lozenge_tests::{Party, Server, each};
use serde_json::json;

use crate::accounts::{PASSWORD, registered};

#[tokio::test]
async fn the_products_own_and_invisible_names_are_refused_on_every_road() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for (name, cause) in [
        ("\u{1d173}", "empty"),
        ("Deleted player", "kept for"),
        ("hard BOT", "kept for"),
        ("..", "dots"),
    ] {
        for reply in [
            ada.post("/guests", json!({ "name": name })).await,
            ada.put("/me/name", json!({ "name": name })).await,
            ada.post("/me/register", json!({ "name": name, "password": PASSWORD })).await,
        ] {
            reply.refused(422, "invalid", cause);
        }
    }
}

#[tokio::test]
async fn ordinary_names_that_share_a_look_are_different_peoples() {
    let server = Server::start().await;
    let guest = server.guest("Amie").await;
    for name in ["Ian", "Lan", "Arnie"] {
        assert_eq!(registered(&server, name).await.get("/me").await.ok()["name"], name);
    }
    assert_eq!(guest.get("/me").await.ok()["name"], "Amie");
    guest.put("/me/name", json!({ "name": "Ιan" })).await.refused(409, "name_taken", "looks like");
}

#[tokio::test]
async fn names_are_offered_from_their_start_and_a_guests_only_to_those_who_met_them() {
    let server = Server::start().await;
    let (ada, sam) = (server.guest("Ada").await, server.guest("Šamuel").await);
    for name in ["šamal", "Sam", "Ša%"] {
        registered(&server, name).await;
    }
    Party::between(&[&ada, &sam], json!({ "game": "combat" })).await;
    for (user, start, found) in [
        (&ada, "ŠAM", json!(["Šamuel", "šamal"])),
        (&server.anyone(), "s\u{30c}am", json!(["šamal"])),
        (&ada, "ša%25", json!(["Ša%"])),
        (&ada, "%00", json!([])),
    ] {
        let players = user.get(&format!("/players?name={start}")).await.ok();
        assert_eq!(each(&players["players"], "/name"), found, "{start}");
    }
}

#[tokio::test]
async fn a_table_is_told_of_a_new_name_and_of_a_namesakes() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "seats": 3 })).await;
    let mut wire = server.anyone().socket().await;
    wire.watch(&party.id).await;
    party.players[1].put("/me/name", json!({ "name": "Sam" })).await.ok();
    let told = wire.entry("renamed").await;
    assert_eq!(each(&told["info"]["players"], "/player/name"), json!(["Ada", "Sam"]));

    registered(&server, "Sam").await;
    let name = wire.entry("renamed").await["info"]["players"][1]["player"]["name"].take();
    assert!(name.as_str().unwrap().starts_with("Sam (guest "), "{name}");
}
