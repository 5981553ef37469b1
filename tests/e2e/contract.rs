//! The routes and answers that outside programs rely on, as bare JSON.

use futures_util::future::join_all;
use lozenge_rules::Record;
use lozenge_tests::{Party, Reply, Server};
use reqwest::Method;
use serde_json::{Value, json};

#[tokio::test]
async fn a_match_is_hosted_joined_played_listed_and_replayed() {
    let server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let request = json!({ "game": "combat", "seats": 2, "options": { "max_turns": 10 } });
    let lobby = ada.post("/matches", request).await.expect(201);
    assert_eq!(
        (&lobby["status"], &lobby["rated"], &lobby["clock"]),
        (&json!("waiting"), &json!(false), &Value::Null)
    );
    let mut party = Party::of(&lobby, vec![ada.clone()]);

    let joined = party.join(&bob).await;
    assert_eq!((&joined["status"], &joined["scores"]), (&json!("playing"), &json!([208, 208])));
    assert_eq!(party.show().await["seat"], lobby["seat"], "a seat is kept from the lobby on");
    let watched = server.anyone().get(&party.path("")).await.ok();
    assert_eq!((&watched["seat"], &watched["legal"]), (&Value::Null, &json!([])));
    ada.get(&party.path("/record")).await.refused(409, "wrong_state", "has not finished");

    let finished = party.play_out().await;
    assert_eq!(
        (&finished["status"], &finished["ply"], &finished["to_move"]),
        (&json!("finished"), &json!(20), &Value::Null)
    );
    let filter = format!("/matches?player={}&game=combat&status=finished&limit=&cursor=", bob.id);
    let page = server.anyone().get(&filter).await.ok();
    assert_eq!((&page["matches"][0]["id"], &page["next"]), (&json!(party.id), &Value::Null));

    let record = server.anyone().get(&party.path("/record")).await;
    let last = Record::read(record.text.as_bytes()).unwrap().verify().unwrap();
    assert_eq!(
        json!([last.scores(), last.winners()]),
        json!([finished["scores"], finished["winners"]])
    );
}

#[tokio::test]
async fn joining_again_changes_nothing_and_a_full_match_is_409() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let before = party.show().await["seq"].clone();
    let again = party.players[1].post(&party.path("/join"), Value::Null).await.ok();
    assert_eq!((&again["seat"], &again["seq"]), (&json!(1), &before));
    let late = server.guest("Cy").await.post(&party.path("/join"), Value::Null).await;
    late.refused(409, "full", "every seat is taken");
}

#[tokio::test]
async fn of_many_who_join_at_once_only_as_many_sit_as_there_are_seats() {
    let server = Server::start().await;
    let party = Party::start(&server, 1, json!({ "game": "combat", "seats": 3 })).await;
    let crowd = join_all((0..12).map(|_| server.guest("Guest"))).await;
    let path = party.path("/join");
    let replies = join_all(crowd.iter().map(|guest| guest.post(&path, Value::Null))).await;
    let mut seats: Vec<_> =
        replies.iter().filter_map(|reply| reply.json()["seat"].as_u64()).collect();
    seats.sort_unstable();
    assert_eq!(seats, [1, 2]);
    assert_eq!(replies.iter().filter(|reply| reply.status == 409).count(), 10);
}

#[tokio::test]
async fn a_repeated_move_is_answered_as_before_and_stored_once() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (mover, shown) = party.turn().await.unwrap();
    for reply in join_all((0..8).map(|_| party.send(mover, &shown))).await {
        assert_eq!(reply.ok()["ply"], 1);
    }
    party.play(2).await;
    let typed = shown["legal"][0].as_str().unwrap().to_uppercase().replace('-', " ");
    let late = mover.post(&party.path("/moves"), json!({ "ply": 0, "move": typed })).await;
    assert_eq!(late.ok()["ply"], 3);
    let stored = sqlx::query_scalar::<_, i64>("SELECT count(move) FROM match_log");
    assert_eq!(stored.fetch_one(&mut server.database().await).await.unwrap(), 3);
}

#[tokio::test]
async fn each_bad_move_gets_its_status_and_changes_nothing() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    let (mover, shown) = party.turn().await.unwrap();
    let waiter = party.players.iter().find(|player| player.id != mover.id).unwrap();
    let (path, legal) = (party.path("/moves"), &shown["legal"][0]);
    let at = |ply: u32, mv: &Value| json!({ "ply": ply, "move": mv });

    mover.post(&path, at(1, legal)).await.refused(
        409,
        "stale",
        "for ply 1, but the match is at ply 2",
    );
    mover.post(&path, at(3, legal)).await.refused(409, "stale", "for ply 3");
    waiter.post(&path, at(2, legal)).await.refused(422, "not_your_turn", "not your turn");
    mover.post(&path, at(2, &json!("i9-i8"))).await.refused(422, "illegal_move", "i9");
    mover.post(&path, at(2, &json!("dance"))).await.refused(
        422,
        "illegal_move",
        "\"dance\" is not a move",
    );
    server.guest("Cy").await.post(&path, at(2, legal)).await.refused(403, "no_seat", "no seat");
    server.anyone().post(&path, at(2, legal)).await.refused(401, "unauthorized", "needs a token");
    assert_eq!(party.show().await["seq"], shown["seq"]);
}

#[tokio::test]
async fn the_probes_the_metrics_and_the_document_are_served() {
    let server = Server::start().await;
    Party::combat(&server).await.play(2).await;
    let get = async |path| Reply::to(server.anyone().request(Method::GET, path)).await;
    assert_eq!(get("/healthz").await.status, 200);
    lozenge_tests::eventually("readiness", async || {
        (get("/readyz").await.status == 200).then_some(())
    })
    .await;
    let metrics = get("/metrics").await.text;
    assert!(metrics.contains("\nlozenge_move_seconds_count 2\n"), "{metrics}");
    assert!(
        metrics.contains("lozenge_matches_total{game=\"combat\",status=\"playing\"} 1"),
        "{metrics}"
    );
    let document = get("/api/v1/openapi.json").await.ok();
    assert!(document["components"]["schemas"]["ServerMessage"]["oneOf"].is_array());
}
