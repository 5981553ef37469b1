//! A review is a stored job: made once, on any node, whatever befalls the first to try.

use futures_util::future::join_all;
use lozenge_tests::{Party, Server, eventually};
use serde_json::{Value, json};

use super::{count, done, reviewed};
use crate::people::two_nodes;

#[tokio::test]
async fn a_review_is_made_once_for_all_who_ask_and_outlives_its_node() {
    let [mut first, mut second] = two_nodes().await;
    let party = Party::combat(&first).await;
    party.play(6).await;
    party.resign(0).await;
    let (ada, path) = (party.players[0].clone(), party.path("/review"));
    ada.get(&path).await.refused(404, "not_found", "nobody has asked");

    // Until this lock is let go, whoever has made the review waits to store it, and then does not.
    let mut db = first.database().await;
    count(&mut db, "SELECT count(pg_advisory_lock(17))").await;
    let hold = "CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_advisory_xact_lock(17); RETURN NULL; END';
                CREATE TRIGGER hold BEFORE UPDATE OF review ON reviews
                FOR EACH ROW EXECUTE FUNCTION hold()";
    first.sql(hold).await;
    let askers = [ada.clone(), ada.on(&second), party.players[1].on(&second)];
    for asked in join_all(askers.iter().map(|asker| asker.post(&path, Value::Null))).await {
        assert_eq!(asked.expect(202)["status"], "working");
    }
    assert_eq!(count(&mut db, "SELECT count(*) FROM jobs WHERE kind = 'review'").await, 1);
    let held = "SELECT count(*) FROM jobs WHERE kind = 'review' AND holder IS NOT NULL";
    eventually("a node to begin", async || (count(&mut db, held).await == 1).then_some(())).await;
    first.kill();
    second.kill();
    drop(db);
    first.sql("DROP TRIGGER hold ON reviews; UPDATE jobs SET held_until = now()").await;

    second.restart().await;
    let review = done(&second.anyone(), &party).await;
    assert_eq!(review["moves"].as_array().unwrap().len(), 6);
    assert_eq!(ada.on(&second).post(&path, Value::Null).await.ok(), review);
}

#[tokio::test]
async fn a_review_that_cannot_be_made_says_why_and_can_be_asked_for_again() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.lose(0).await;
    let (ada, path, id) = (&party.players[0], party.path("/review"), &party.id);
    // Another node has come a quarter of the way.
    server
        .sql(&format!(
            r#"INSERT INTO reviews VALUES ('{id}', 0.25);
               INSERT INTO jobs (kind, key, payload, held_until)
               VALUES ('review', '{id}', '{{"id": "{id}"}}', 'infinity')"#
        ))
        .await;
    assert_eq!(ada.get(&path).await.ok()["progress"], 0.25);
    server.sql("UPDATE jobs SET run_at = NULL, held_until = now() WHERE kind = 'review'").await;
    ada.get(&path).await.refused(409, "wrong_state", "was given up");

    let damage = "UPDATE match_log SET move = reverse(move)";
    server.sql(&format!("{damage}; UPDATE jobs SET run_at = now() WHERE kind = 'review'")).await;
    let failed = eventually("the job to fail", async || {
        Some(ada.get(&path).await).filter(|it| it.status != 200)
    });
    failed.await.refused(409, "wrong_state", "could not be made: this match's log is damaged");
    server.sql(damage).await;
    reviewed(ada, &party).await;
}

#[tokio::test]
async fn one_whom_the_host_removed_cannot_read_a_private_matchs_review() {
    let server = Server::start().await;
    let request = json!({ "game": "combat", "seats": 3, "private": true });
    let mut party = Party::start(&server, 2, request).await;
    let (ada, removed) = (party.players[0].clone(), party.players.pop().unwrap());
    ada.delete(&party.path("/seats/1")).await.ok();
    party.join(&server.guest("Cy").await).await;
    ada.post(&party.path("/start"), Value::Null).await.ok();
    party.lose(0).await;
    let review = reviewed(&ada, &party).await;
    let by_code = format!("/matches/{}/review", party.code);
    assert_eq!(server.anyone().get(&by_code).await.ok(), review);
    server.anyone().get(&party.path("/review")).await.refused(404, "not_found", "no such match");
    removed.get(&by_code).await.refused(403, "forbidden", "has removed you");
}
