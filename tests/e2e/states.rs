//! Stored states: they spare a replay, are written behind play, and never change what is shown.
//!
//! To show that a log is not replayed, these tests spoil one of its first rows.

use lozenge_tests::{Party, Server, each, eventually};
use serde_json::{Value, json};

const SPOIL: &str = "UPDATE match_log SET move = reverse(move) WHERE seq = 10";

/// A running match of two whose log, which the server has yet to read, ends with the entry `last`.
async fn written(server: &Server, last: usize) -> Party {
    let clock = json!({ "type": "days", "days": 1 });
    let request = json!({ "game": "combat", "options": { "max_turns": 1000 }, "clock": clock });
    let party = Party::start(server, 2, request).await;
    party.write_moves(server, last - 3).await;
    party
}

/// Waits until the stored states that meet `condition` are those after the entries `seqs`.
async fn stored(server: &Server, condition: &str, seqs: &[i32]) {
    let mut db = server.database().await;
    let sql = format!("SELECT ARRAY(SELECT seq FROM match_states WHERE {condition} ORDER BY seq)");
    eventually(&format!("states at {seqs:?}"), async || {
        let found = sqlx::query_scalar::<_, Vec<i32>>(sqlx::AssertSqlSafe(sql.clone()));
        (found.fetch_one(&mut db).await.unwrap() == seqs).then_some(())
    })
    .await;
}

async fn listed(server: &Server) -> Value {
    server.anyone().get("/matches").await.ok()["matches"].take()
}

#[tokio::test]
async fn a_long_match_is_loaded_joined_and_listed_without_the_start_of_its_log() {
    let mut server = Server::start().await;
    let party = written(&server, 570).await;
    let ada = &party.players[0];
    party.play(6).await;
    stored(&server, "true", &[512]).await;
    party.offer(0, "takeback").await.ok();
    party.offer(1, "takeback").await.ok();
    let whole = ada.get(&party.path("/log")).await.ok()["entries"].take();
    let view = party.show().await["view"].take();

    server.sql(SPOIL).await;
    server.restart().await;
    assert_eq!(listed(&server).await[0]["view"], view, "the tail has a takeback");
    for kind in ["watch", "join"] {
        let command = json!({ "type": kind, "match": party.id, "since": 578 - 64 });
        let answer = ada.socket().await.ok(command).await;
        assert_eq!(answer["entries"], json!(whole.as_array().unwrap()[578 - 64..]));
        assert_eq!(answer["match"]["view"], view);
    }
    let first = &whole[3]["event"];
    let mover = &party.players[first["seat"].as_u64().unwrap() as usize];
    mover.post(&party.path("/moves"), json!({ "ply": 0, "move": first["move"] })).await.ok();
    assert_eq!(ada.get(&party.path("/log")).await.status, 500);

    assert!(server.operator(&["abort", &party.code]).await.status.success());
    assert_eq!(listed(&server).await[0]["ply"], 6, "what replays of a damaged log is kept");
    server.restart().await;
    assert_eq!(party.show().await["ply"], 6);
}

#[tokio::test]
async fn an_ended_match_is_listed_from_its_state_with_its_people_as_they_now_are() {
    let server = Server::start().await;
    let party = written(&server, 100).await;
    party.resign(0).await;
    stored(&server, "true", &[101]).await;
    party.offer(1, "rematch").await.ok();
    party.players[0].post("/me/delete", json!({})).await.expect(204);

    server.sql(SPOIL).await;
    let shown = server.anyone().get(&party.path("")).await.ok();
    assert_eq!(each(&shown["players"], "/player/name"), json!(["Deleted player", "Bob"]));
    assert_eq!(listed(&server).await, json!([shown]));
}

#[tokio::test]
async fn a_state_that_is_missing_or_unfit_is_replaced_by_whoever_replays_the_log() {
    let mut server = Server::start().await;
    let party = written(&server, 720).await;
    party.resign(0).await;
    stored(&server, "true", &[640, 721]).await;
    let expected = json!([server.anyone().get(&party.path("")).await.ok()]);
    server.sql("CREATE TABLE sound AS TABLE match_states").await;
    let is_sound = "(seq, format, state) IN (SELECT seq, format, state FROM sound)";

    for harm in [
        "DELETE FROM match_states",
        "UPDATE match_states SET format = format # 1",
        "UPDATE match_states SET state = set_byte(state, 40, get_byte(state, 40) # 1)",
        // As if the log had lost its end in a failover.
        "UPDATE match_states SET seq = seq + 500",
    ] {
        server.sql(harm).await;
        assert_eq!(listed(&server).await, expected, "{harm}");
        stored(&server, is_sound, &[640, 721]).await;
    }

    server.stop().await;
    server.sql("UPDATE match_states SET state = 'nonsense' WHERE NOT is_final").await;
    server.restart().await;
    assert_eq!(server.anyone().get(&party.path("")).await.ok(), expected[0]);
    stored(&server, is_sound, &[640, 721]).await;
}

#[tokio::test]
async fn only_a_long_log_is_cut_short_and_only_for_one_who_asks_for_it_in_brief() {
    let server = Server::start().await;
    let party = written(&server, 600).await;
    for kind in ["watch", "join"] {
        for (since, brief, first) in
            [(0, true, 537), (87, true, 537), (88, true, 89), (0, false, 1)]
        {
            let command =
                json!({ "type": kind, "match": party.id, "since": since, "brief": brief });
            let answer = party.players[0].socket().await.ok(command).await;
            assert_eq!(each(&answer["entries"], "/seq"), json!(Vec::from_iter(first..=600)));
        }
    }
}
