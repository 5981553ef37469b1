//! Clocks, as the running server keeps them. Their arithmetic is tested beside the referee.

use lozenge_tests::{Party, Server, eventually};
use serde_json::{Value, json};

fn live(base_secs: u32, increment_secs: u32) -> Value {
    json!({ "type": "live", "base_secs": base_secs, "increment_secs": increment_secs })
}

#[tokio::test]
async fn a_seat_that_runs_out_of_time_loses_with_nobody_asking() {
    let server = Server::start().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "clock": live(6, 0) })).await;
    party.play(2).await;
    let (late, shown) = party.turn().await.unwrap();
    let mut wire = late.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;

    let update = wire.entry("forfeited").await;
    let seat = shown["seat"].as_u64().unwrap() as usize;
    assert_eq!(
        (&update["info"]["ending"], &update["state"]["winners"]),
        (&json!("time_out"), &json!([1 - seat]))
    );
    assert_eq!(update["state"]["clocks"][seat], 0);
    party.send(late, &shown).await.refused(409, "wrong_state", "over");
    assert_eq!(late.get(&party.path("/record")).await.ok()["moves"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_match_in_which_someone_never_moves_is_aborted_and_unrated() {
    let server = Server::setup().with("LOZENGE_FIRST_MOVE_SECS", 1).start().await;
    let party =
        Party::start(&server, 2, json!({ "game": "combat", "rated": true, "clock": live(600, 0) }))
            .await;
    let ended = eventually("the end", async || {
        Some(party.show().await).filter(|shown| shown["status"] != "playing")
    })
    .await;
    assert_eq!(
        (&ended["status"], &ended["ending"], &ended["winners"]),
        (&json!("aborted"), &json!("no_first_move"), &Value::Null)
    );
    assert_eq!(server.anyone().get("/leaderboards/combat").await.ok()["rows"], json!([]));
}

#[tokio::test]
async fn an_abandoned_match_with_no_clock_ends_too() {
    let server = Server::setup().with("LOZENGE_ABANDON_SECS", 4).start().await;
    Party::start(&server, 1, json!({ "game": "tomb" })).await.play(1).await;
    let finished = async || {
        server.anyone().get("/matches?status=finished").await.ok()["matches"].get(0).cloned()
    };
    let ended = eventually("the end", finished).await;
    assert_eq!((&ended["ending"], &ended["winners"]), (&json!("time_out"), &json!([])));
}

#[tokio::test]
async fn my_matches_begin_with_those_where_it_is_my_turn_the_most_pressing_first() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let baseball =
        |days: u32| json!({ "game": "baseball", "clock": { "type": "days", "days": days } });
    // Side 0 bats first.
    let pressing = Party::between(&[&ada, &bob], baseball(1)).await;
    let leisurely = Party::between(&[&ada, &bob], baseball(3)).await;
    let theirs = Party::between(&[&bob, &ada], baseball(1)).await;
    let lobby = Party::host(&ada, baseball(1)).await;
    Party::between(&[&ada, &bob], baseball(1)).await.lose(0).await;

    let mine = ada.get("/me/matches").await.ok()["matches"].take();
    let ids: Vec<_> = mine.as_array().unwrap().iter().map(|one| &one["id"]).collect();
    assert_eq!(ids, [&pressing.id, &leisurely.id, &lobby.id, &theirs.id]);
    assert_eq!(mine[1]["clocks"][1], 3 * 86_400_000);
}
