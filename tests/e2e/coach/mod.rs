//! The ladder of bots, practice, reviews and puzzles.

mod ladder;
mod practice;
mod puzzles;
mod reviews;

use lozenge_tests::{Party, Server, User, eventually};
use serde_json::{Value, json};
use sqlx::PgConnection;

use crate::tournaments::Event;

/// Asks for a match's review, and waits for it.
pub async fn reviewed(user: &User, party: &Party) -> Value {
    assert!(user.post(&party.path("/review"), Value::Null).await.status < 300);
    done(user, party).await
}

async fn done(user: &User, party: &Party) -> Value {
    let read = async || Some(user.get(&party.path("/review")).await.ok());
    eventually("the review", async || read().await.filter(|it| it["status"] == "done")).await
}

async fn count(db: &mut PgConnection, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(db).await.unwrap()
}

/// Checks that neither a review nor a practice is to be had, and that the answer names `cause`.
async fn is_closed(user: &User, party: &Party, cause: &str) {
    let (review, practice) = (party.path("/review"), party.path("/practice"));
    user.post(&review, Value::Null).await.refused(409, "wrong_state", cause);
    user.get(&review).await.refused(409, "wrong_state", cause);
    user.post(&practice, json!({ "ply": 0 })).await.refused(409, "wrong_state", cause);
}

#[tokio::test]
async fn only_a_match_with_a_result_and_a_sound_log_can_be_studied() {
    let server = Server::start().await;
    let mut party = Party::start(&server, 1, json!({ "game": "combat" })).await;
    let ada = party.players[0].clone();
    is_closed(&ada, &party, "has not started").await;
    party.join(&server.guest("Bob").await).await;
    is_closed(&ada, &party, "still being played").await;
    party.resign(0).await;
    is_closed(&ada, &party, "was aborted").await;

    let damaged = Party::combat(&server).await;
    damaged.lose(0).await;
    server.sql("UPDATE match_log SET move = 'a1-a2' WHERE move IS NOT NULL").await;
    is_closed(&ada, &damaged, "log is damaged").await;
    ada.post("/matches/ZZZZZZ/review", Value::Null).await.refused(404, "not_found", "no such");
}

#[tokio::test]
async fn a_deal_that_others_still_play_can_be_studied_only_afterwards() {
    let server = Server::start().await;
    let daily = Party::start(&server, 1, json!({ "game": "tomb", "deal": "daily" })).await;
    let ada = &daily.players[0];
    daily.lose(0).await;
    is_closed(ada, &daily, "until its day is over").await;
    daily.offer(0, "rematch").await.refused(403, "forbidden", "no rematch");
    server.sql("UPDATE matches SET daily_day = daily_day - 1, public_at = public_at - interval '1 day'").await;
    let practice = ada.post(&daily.path("/practice"), json!({ "ply": 0 })).await.expect(201);
    assert_eq!(practice["deal"], "winnable", "it is no try at the daily deal");
    reviewed(ada, &daily).await;

    let event = Event::started(&server, 2, json!({ "game": "tomb", "rounds": 1 })).await;
    let [quick, slow] = event.round(1).await.try_into().unwrap();
    quick.lose(0).await;
    for asker in [&quick.players[0], &slow.players[0]] {
        is_closed(asker, &quick, "still playing this deal").await;
    }
    slow.lose(0).await;
    event.finished().await;
    let practice = slow.players[0].post(&quick.path("/practice"), json!({ "ply": 1 })).await;
    assert!(practice.expect(201).get("tournament").is_none());
}
