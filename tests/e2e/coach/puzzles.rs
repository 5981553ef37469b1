//! Puzzles, the rating that first tries give, and the streak.

use futures_util::future::join_all;
use lozenge_tests::{Reply, Server, User, eventually};
use serde_json::{Value, json};

use super::count;
use crate::people::two_nodes;

async fn attempt(user: &User, puzzle: &Value, request: Value) -> Reply {
    user.post(&format!("/puzzles/{}/attempts", puzzle["id"].as_str().unwrap()), request).await
}

/// The moves that solve a puzzle, as a new guest learns them by giving up before each.
async fn solution(server: &Server, puzzle: &Value) -> Vec<Value> {
    let (scout, mut moves) = (server.guest("Scout").await, Vec::new());
    while attempt(&scout, puzzle, json!({ "moves": moves })).await.ok()["outcome"] == "open" {
        let given_up = attempt(&scout, puzzle, json!({ "moves": moves, "give_up": true })).await;
        moves.push(given_up.ok()["answers"][0].take());
    }
    moves
}

#[tokio::test]
async fn only_the_first_try_that_ends_is_rated_even_when_two_race() {
    let nodes = two_nodes().await;
    let ada = nodes[0].guest("Ada").await;
    let puzzle = ada.get("/puzzles/next?game=Combat").await.ok();
    assert_eq!(json!([puzzle["game"], puzzle["tried"]]), json!(["combat", null]));
    let (moves, start) = (solution(&nodes[0], &puzzle).await, ada.get("/me/puzzles").await.ok());

    let open = attempt(&ada, &puzzle, json!({ "moves": moves[..moves.len() - 1] })).await.ok();
    assert_eq!(
        json!([open["outcome"], open["answers"], open["solution"]]),
        json!(["open", [], []])
    );
    attempt(&ada, &puzzle, json!({ "moves": ["dance"] })).await.refused(
        422,
        "illegal_move",
        "dance",
    );
    let long = json!({ "moves": vec!["pass"; 65] });
    attempt(&ada, &puzzle, long).await.refused(422, "invalid", "at most 64 moves");
    assert_eq!(ada.get("/me/puzzles").await.ok(), start);

    // Neither try can be stored until both have come as far as they can.
    let (mut gate, mut db) = (nodes[0].database().await, nodes[0].database().await);
    sqlx::raw_sql("BEGIN; LOCK puzzle_tries IN EXCLUSIVE MODE").execute(&mut gate).await.unwrap();
    let open_gate = async {
        let waiting = "SELECT count(*) FROM pg_stat_activity
                       WHERE datname = current_database() AND wait_event_type = 'Lock'";
        eventually("both to wait", async || (count(&mut db, waiting).await >= 2).then_some(()))
            .await;
        drop(gate);
    };
    let devices = [ada.clone(), ada.on(&nodes[1])];
    let tries = devices.iter().map(|device| attempt(device, &puzzle, json!({ "moves": moves })));
    let tries = Vec::from_iter(tokio::join!(join_all(tries), open_gate).0.iter().map(Reply::ok));
    assert!(tries.iter().all(|tried| tried["outcome"] == "solved"));
    let changes = Vec::from_iter(tries.iter().filter_map(|tried| tried["rating_change"].as_i64()));
    assert!(matches!(changes[..], [change] if change > 0), "{changes:?}");
    let solver = attempt(&ada, &puzzle, json!({ "give_up": true })).await.ok()["solver"].take();
    assert_eq!(
        json!([solver["rating"], solver["tried"], solver["solved"]]),
        json!([start["rating"].as_i64().unwrap() + changes[0], 1, 1])
    );
    let typed = format!("/puzzles/%20{}", puzzle["id"].as_str().unwrap().to_uppercase());
    assert_eq!(ada.get(&typed).await.ok()["tried"], "solved");
}

#[tokio::test]
async fn the_next_puzzle_is_untried_and_follows_the_rating() {
    let server = Server::start().await;
    let (ada, mut seen) = (server.guest("Ada").await, Vec::new());
    for _ in 0..12 {
        let puzzle = ada.get("/puzzles/next").await.ok();
        assert!(puzzle["tried"].is_null() && !seen.contains(&puzzle["id"]));
        let failed = attempt(&ada, &puzzle, json!({ "give_up": true })).await.ok();
        assert!(failed["rating_change"].as_i64().unwrap() <= 0 && failed["solution"] != json!([]));
        seen.push(puzzle["id"].clone());
    }
    server.sql("DELETE FROM puzzle_tries").await;
    let next_at = async |rating: i32| {
        server.sql(&format!("UPDATE solvers SET rating = {rating}")).await;
        ada.get("/puzzles/next").await.ok()["rating"].as_i64().unwrap()
    };
    assert!(next_at(0).await < next_at(4000).await);
    ada.get("/puzzles/next?game=fantan").await.refused(404, "not_found", "no puzzles for");
    ada.get("/puzzles/none").await.refused(404, "not_found", "no such puzzle");
}

#[tokio::test]
async fn the_daily_puzzle_adds_to_a_streak_once_and_by_any_try() {
    let server = Server::start().await;
    let (ada, puzzle) =
        (server.guest("Ada").await, server.anyone().get("/puzzles/daily").await.ok());
    assert!(puzzle["daily"].is_string());
    let moves = solution(&server, &puzzle).await;
    let streak = async |request: Value| {
        let solver = attempt(&ada, &puzzle, request).await.ok()["solver"].take();
        json!([solver["streak"], solver["best_streak"], solver["solved_today"], solver["solved"]])
    };
    let days_pass = async |days: u32| {
        server.sql(&format!("UPDATE solvers SET solved_on = solved_on - {days}")).await;
    };
    assert_eq!(streak(json!({ "give_up": true })).await, json!([0, 0, false, 0]));
    for _ in 0..2 {
        assert_eq!(streak(json!({ "moves": moves })).await, json!([1, 1, true, 0]));
    }
    days_pass(1).await;
    assert_eq!(streak(json!({ "moves": moves })).await, json!([2, 2, true, 0]));
    days_pass(2).await;
    assert_eq!(streak(json!({})).await, json!([0, 2, false, 0]));
}
