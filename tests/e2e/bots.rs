//! Bots on the server, and hints.

use chrono::DateTime;
use lozenge_tests::{Party, Server, eventually};
use serde_json::{Value, json};

#[tokio::test]
async fn one_person_plays_each_game_of_several_against_bots() {
    let server = Server::start().await;
    for request in [
        json!({ "game": "combat", "bots": ["hard"], "options": { "max_turns": 10 } }),
        json!({ "game": "fantan", "bots": ["easy", "normal", "hard"] }),
        json!({ "game": "baseball", "bots": ["normal"], "options": { "innings": 1 } }),
    ] {
        let ended = Party::start(&server, 1, request).await.play_out().await;
        assert_eq!(
            (&ended["status"], &ended["ending"]),
            (&json!("finished"), &json!("played_out"))
        );
    }
}

#[tokio::test]
async fn a_bot_takes_its_time_even_over_its_only_move() {
    let server = Server::setup().with("LOZENGE_BOT_PACE_MS", 120).start().await;
    let party = Party::start(&server, 1, json!({ "game": "baseball", "bots": ["hard"] })).await;
    party.play(8).await;
    let log = party.players[0].get(&party.path("/log")).await.ok()["entries"].take();
    let at = |entry: &Value| DateTime::parse_from_rfc3339(entry["at"].as_str().unwrap()).unwrap();
    let by_bot = log.as_array().unwrap().windows(2).filter(|pair| pair[1]["event"]["seat"] == 1);
    let took: Vec<_> =
        by_bot.map(|pair| (at(&pair[1]) - at(&pair[0])).num_milliseconds()).collect();
    assert!(took.len() >= 3 && took.iter().all(|&ms| ms >= 120), "{took:?}");
}

#[tokio::test]
async fn a_bot_carries_on_after_a_restart_with_nobody_looking() {
    let mut slow = Server::setup().with("LOZENGE_BOT_PACE_MS", 2000).start().await;
    let party = Party::start(&slow, 1, json!({ "game": "baseball", "bots": ["easy"] })).await;
    party.play(1).await;
    slow.restart().await;
    let mut db = slow.database().await;
    let moves = "SELECT count(*) FROM match_log WHERE seat = 1";
    let moved = async || {
        Some(sqlx::query_scalar::<_, i64>(moves).fetch_one(&mut db).await.unwrap())
            .filter(|&n| n > 0)
    };
    eventually("the bot's move", moved).await;
}

#[tokio::test]
async fn a_match_with_no_person_left_in_it_ends() {
    let server = Server::start().await;
    let party =
        Party::start(&server, 1, json!({ "game": "combat", "seats": 3, "bots": ["easy", "easy"] }))
            .await;
    let ended = party.lose(0).await;
    assert_eq!(
        (&ended["ending"], &ended["players"][0]["rank"]),
        (&json!("resignation"), &json!(3))
    );
    assert!(!ended["winners"].as_array().unwrap().contains(&json!(0)));
}

#[tokio::test]
async fn with_more_rivals_a_bot_plays_a_resigned_seat_on_and_it_ranks_last() {
    let server = Server::start().await;
    let request =
        json!({ "game": "combat", "seats": 3, "rated": true, "options": { "max_turns": 10 } });
    let party = Party::start(&server, 3, request).await;
    assert_eq!(party.lose(1).await["status"], "playing");
    let ended = party.play_out().await;
    assert_eq!((&ended["ply"], &ended["ending"]), (&json!(30), &json!("played_out")));
    let resigner = &ended["players"][1];
    assert_eq!((&resigner["forfeit"], &resigner["rank"]), (&json!("resigned"), &json!(3)));
    assert!(resigner["rating_change"].as_i64().unwrap() < 0);
}

#[tokio::test]
async fn a_hint_is_a_legal_move_and_marks_the_match_as_assisted() {
    let server = Server::start().await;
    let party = Party::start(&server, 3, json!({ "game": "fantan", "seats": 3 })).await;
    let (mover, shown) = party.turn().await.unwrap();
    let waiter = party.players.iter().find(|player| player.id != mover.id).unwrap();
    waiter.post(&party.path("/hint"), Value::Null).await.refused(422, "not_your_turn", "turn");
    assert_eq!(party.show().await["assisted"], false);

    let hint =
        mover.socket().await.ok(json!({ "type": "hint", "match": party.id })).await["hint"].take();
    assert!(shown["legal"].as_array().unwrap().contains(&hint["move"]));
    assert_eq!(party.show().await["assisted"], true);
    party.send(mover, &shown).await.ok();
}

#[tokio::test]
async fn a_rated_match_has_no_hints_and_no_bots() {
    let server = Server::start().await;
    let mut party = Party::start(&server, 1, json!({ "game": "combat", "rated": true })).await;
    party.players[0].post(&party.path("/bots"), Value::Null).await.refused(
        422,
        "invalid",
        "cannot seat bots",
    );
    party.join(&server.guest("Bob").await).await;
    party.turn().await.unwrap().0.post(&party.path("/hint"), Value::Null).await.refused(
        403,
        "forbidden",
        "no hints",
    );
}
