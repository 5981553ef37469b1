//! Reading long matches: a tail is replayed from close by, and a refusal needs no replay.
//!
//! To show what is not read, these tests spoil a row that must not be.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, each};
use serde_json::{Value, json};

const MOVES: usize = 700;
/// Two joins and the start come before the moves.
const LAST: usize = MOVES + 3;

/// A running match whose moves are written straight into its log.
async fn long_match(server: &Server) -> Party {
    let request = json!({ "game": "combat", "options": { "max_turns": 1000 } });
    let party = Party::start(server, 2, request).await;
    party.write_moves(server, MOVES).await;
    assert_eq!(party.show().await["seq"], LAST);
    party
}

#[tokio::test]
async fn a_tail_is_told_without_the_start_of_its_log_and_a_refusal_without_any() {
    let server = Server::start().await;
    let (party, anyone) = (long_match(&server).await, server.anyone());
    let since = async |seq: usize| anyone.get(&party.path(&format!("/log?since={seq}"))).await;
    let whole = since(0).await.ok()["entries"].take();
    let tail = |seq: usize| Value::from(&whole.as_array().unwrap()[seq..]);
    for seq in [300, LAST - 1, 500, LAST - 64, LAST] {
        assert_eq!(since(seq).await.ok()["entries"], tail(seq), "since {seq}");
    }

    server.sql("UPDATE match_log SET move = 'a1-a1' WHERE seq = 10").await;
    assert_eq!(since(0).await.status, 500);
    assert_eq!(since(LAST - 60).await.ok()["entries"], tail(LAST - 60));
    let join = json!({ "type": "join", "match": party.id, "since": LAST - 2 });
    assert_eq!(party.players[0].socket().await.ok(join).await["entries"], tail(LAST - 2));
    party.play(70).await;
    assert_eq!(each(&since(LAST + 69).await.ok()["entries"], "/seq"), json!([LAST + 70]));
    for path in ["/positions/0", "/positions", "/record"] {
        anyone.get(&party.path(path)).await.refused(409, "wrong_state", "not finished");
    }
}

#[tokio::test]
async fn those_who_resume_while_moves_are_made_get_every_entry_once_and_in_order() {
    let server = Server::start().await;
    let (party, anyone) = (long_match(&server).await, server.anyone());
    let resume = async |since: usize| {
        let mut wire = anyone.socket().await;
        wire.send(
            &json!({ "id": 9, "type": "watch", "match": party.id, "since": since }).to_string(),
        )
        .await;
        let welcome = wire.next().await.unwrap();
        let mut seqs = each(&welcome["entries"], "/seq").as_array().unwrap().clone();
        while seqs.last() != Some(&json!(LAST + 20)) {
            seqs.push(wire.message("update").await["entry"]["seq"].take());
        }
        assert_eq!(json!(seqs), json!(Vec::from_iter(since + 1..=LAST + 20)));
    };
    tokio::join!(join_all([0, LAST - 1, 0, 400, 0, LAST].map(resume)), party.play(20));
}

#[tokio::test]
async fn a_list_of_long_matches_is_read_in_turns_and_keeps_its_order() {
    let server = Server::start().await;
    let mut ids = Vec::new();
    for _ in 0..7 {
        ids.insert(0, long_match(&server).await.id);
    }
    let listed = server.anyone().get("/matches").await.ok()["matches"].take();
    assert_eq!((each(&listed, "/id"), each(&listed, "/ply")), (json!(ids), json!(vec![MOVES; 7])));
}
