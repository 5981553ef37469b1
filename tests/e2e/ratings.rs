//! Ratings, profiles and leaderboards.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

#[tokio::test]
async fn a_rated_result_is_written_once_and_shown_everywhere() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
    let (ada, bob) = (&party.players[0], &party.players[1]);
    let ended = party.lose(1).await;
    let change = |seat: usize| {
        json!([ended["players"][seat]["rating"], ended["players"][seat]["rating_change"]])
    };
    assert_eq!((change(0), change(1)), (json!([1500, 79]), json!([1500, -79])));

    // Neither a repeated resignation nor an entry after the end rates it again.
    bob.post(&party.path("/resign"), Value::Null).await.ok();
    ada.put(&party.path("/offers/rematch"), Value::Null).await.ok();
    let board = ada.get("/leaderboards/combat").await.ok()["rows"].take();
    let row = |n: usize| {
        json!([
            board[n]["player"]["name"],
            board[n]["rating"],
            board[n]["matches"],
            board[n]["provisional"]
        ])
    };
    assert_eq!((row(0), row(1)), (json!(["Ada", 1579, 1, true]), json!(["Bob", 1421, 1, true])));
    let points =
        bob.get(&format!("/players/{}/ratings/combat", ada.id)).await.ok()["points"].take();
    assert_eq!(points, json!([{ "at": ended["ended_at"], "rating": 1579, "match": party.id }]));

    assert_eq!(
        Party::host(ada, json!({ "game": "combat" })).await.show().await["players"][0]["rating"],
        1579
    );
    assert_eq!(ada.get("/leaderboards/baseball").await.ok()["rows"], json!([]));
}

#[tokio::test]
async fn matches_that_finish_together_each_count() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let mut parties = Vec::new();
    for n in 0..8 {
        let players = if n % 2 == 0 { [&ada, &bob] } else { [&bob, &ada] };
        parties.push(Party::between(&players, json!({ "game": "combat", "rated": true })).await);
    }
    let ends = join_all(parties.iter().map(|party| party.lose(0))).await;
    let changes = ends
        .iter()
        .enumerate()
        .map(|(n, end)| end["players"][n % 2]["rating_change"].as_i64().unwrap());
    let rating = ada.get(&format!("/players/{}", ada.id)).await.ok()["games"][0]["rating"].take();
    assert_eq!(
        (&rating["rating"], &rating["matches"]),
        (&json!(1500 + changes.sum::<i64>()), &json!(8))
    );
    assert_eq!(rating["provisional"], false);

    // Each point follows from the one before, whichever match ended first.
    server.sql("UPDATE matches SET ended_at = ended_at - random() * interval '1 second'").await;
    let history = ada.get(&format!("/players/{}/ratings/combat", ada.id)).await.ok();
    let (mut before, mut at) = (1500, chrono::DateTime::UNIX_EPOCH.fixed_offset());
    for point in history["points"].as_array().unwrap() {
        let n = parties.iter().position(|party| point["match"] == party.id).unwrap();
        assert_eq!(ends[n]["players"][n % 2]["rating"], before);
        before = point["rating"].as_i64().unwrap();
        let next = point["at"].as_str().unwrap().parse().unwrap();
        assert!(std::mem::replace(&mut at, next) <= next);
    }
    assert_eq!(rating["rating"], before);
}

#[tokio::test]
async fn a_strangers_view_of_a_rating_gives_away_no_private_match() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let mut ends = Vec::new();
    for private in [true, false, true, true] {
        let request = json!({ "game": "combat", "rated": true, "private": private });
        ends.push(Party::between(&[&ada, &bob], request).await.lose(1).await);
    }
    let path = format!("/players/{}/ratings/combat", ada.id);
    let (own, seen) = (bob.get(&path).await.ok(), server.anyone().get(&path).await.ok());
    assert_eq!(each(&own["points"], "/match"), each(&json!(ends), "/id"));
    let [public, present] = [1, 3].map(|n| &own["points"][n]);
    assert_eq!(each(&seen["points"], "/rating"), json!([public["rating"], present["rating"]]));
    assert_eq!(each(&seen["points"], "/match"), json!([public["match"], null]));
    assert_ne!(seen["points"][1]["at"].as_str().unwrap(), ends[3]["ended_at"]);
}

#[tokio::test]
async fn a_profile_counts_results_and_streaks_and_unrated_matches_earn_no_rating() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    for loser in [1, 1, 1, 0, 1, 1] {
        Party::between(&[&ada, &bob], json!({ "game": "combat" })).await.lose(loser).await;
    }
    Party::between(&[&ada, &bob], json!({ "game": "baseball" })).await.lose(0).await;
    let profile = bob.get(&format!("/players/{}", ada.id)).await.ok();
    let combat = json!({ "game": "combat", "wins": 5, "losses": 1, "draws": 0, "streak": 2, "best_streak": 3, "rating": null });
    assert_eq!((&profile["games"][0], &profile["games"][1]["streak"]), (&combat, &json!(0)));

    let versus = bob.get(&format!("/players/{}/versus/{}", bob.id, ada.id)).await.ok();
    assert_eq!(versus["total"], json!({ "wins": 2, "losses": 5, "draws": 0 }));
    assert_eq!(versus["games"]["baseball"], json!({ "wins": 1, "losses": 0, "draws": 0 }));
    bob.get("/players/nobody").await.refused(404, "not_found", "player");
}
