//! Quick match.

use std::collections::HashMap;

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, User, eventually};
use serde_json::{Value, json};

async fn seek(user: &User, request: &Value) -> Value {
    user.put("/me/seek", request.clone()).await.ok()
}

async fn matched(user: &User, request: &Value) -> String {
    eventually("a match", async || seek(user, request).await["match"].as_str().map(str::to_owned))
        .await
}

#[tokio::test]
async fn asking_twice_never_gives_two_matches_or_pairs_you_with_yourself() {
    let server = Server::start().await;
    let (ada, bob, request) =
        (server.guest("Ada").await, server.guest("Bob").await, json!({ "game": "combat" }));
    for asked in join_all((0..5).map(|_| seek(&ada, &request))).await {
        assert_eq!((&asked["match"], &asked["others"]), (&Value::Null, &json!(0)));
    }
    let ids =
        join_all([&bob, &ada, &bob, &ada, &bob, &ada].map(|user| matched(user, &request))).await;
    assert!(ids.iter().all(|id| *id == ids[0]));
    assert_eq!(seek(&server.guest("Cy").await, &request).await["match"], Value::Null);
    assert_eq!(matched(&ada, &request).await, ids[0]);
    assert_eq!(ada.get("/matches").await.ok()["matches"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_crowd_is_seated_once_each_at_fantans_spine_tables_to_100() {
    let server = Server::start().await;
    let (crowd, request) = (
        join_all((0..12).map(|_| server.guest("Guest"))).await,
        json!({ "game": "fantan", "rated": true }),
    );
    let mut tables = HashMap::<_, u8>::new();
    for id in join_all(crowd.iter().map(|guest| matched(guest, &request))).await {
        *tables.entry(id).or_default() += 1;
    }
    assert_eq!(tables.values().collect::<Vec<_>>(), [&4; 3]);
    let table = crowd[0].get("/me/matches").await.ok()["matches"][0].take();
    assert_eq!(
        json!([
            table["status"],
            table["rated"],
            table["options"]["branches"],
            table["options"]["target"]
        ]),
        json!(["playing", true, "spine", 100])
    );
}

#[tokio::test]
async fn only_those_who_want_the_same_clock_and_still_wait_are_matched() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let days = |days: u32| json!({ "game": "combat", "clock": { "type": "days", "days": days } });
    seek(&ada, &days(1)).await;
    assert_eq!(seek(&bob, &days(2)).await["match"], Value::Null);
    assert_eq!(ada.delete("/me/seek").await.ok()["match"], Value::Null);
    assert_eq!(seek(&bob, &days(1)).await["match"], Value::Null);

    let id = matched(&ada, &days(1)).await;
    assert_eq!(bob.delete("/me/seek").await.ok()["match"], id, "it is too late to cancel");
    ada.put("/me/seek", json!({ "game": "tomb" })).await.refused(422, "invalid", "played alone");
}

#[tokio::test]
async fn distant_ratings_meet_only_after_a_wait_when_bots_are_offered_too() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
    party.lose(1).await;
    let (ada, bob, request) = (&party.players[0], &party.players[1], json!({ "game": "combat" }));
    let mut db = server.database().await;
    sqlx::query("UPDATE ratings SET mu = mu * 3 - 20 WHERE mu > 25")
        .execute(&mut db)
        .await
        .unwrap();
    assert_eq!(seek(ada, &request).await["offer_bots"], false);
    let asked = seek(bob, &request).await;
    assert_eq!((&asked["match"], &asked["others"]), (&Value::Null, &json!(1)));

    let wait = "UPDATE seeks SET since = since - interval '15 seconds', seen_at = now()";
    sqlx::query(wait).execute(&mut db).await.unwrap();
    assert_eq!(seek(ada, &request).await["offer_bots"], true);
    sqlx::query(wait).execute(&mut db).await.unwrap();
    assert!(seek(ada, &request).await["match"].is_string());
}

#[tokio::test]
async fn a_seeker_who_takes_the_bots_plays_at_once_and_unrated() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let ask = json!({ "type": "seek", "game": "fantan", "rated": true, "bots": "easy" });
    let id = ada.socket().await.ok(ask).await["seek"]["match"].take();
    let table = ada.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok();
    let bots = table["players"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|seated| seated["bot"] == "easy")
        .count();
    assert_eq!((&table["status"], &table["rated"], bots), (&json!("playing"), &json!(false), 3));
}
