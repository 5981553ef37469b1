//! Connections to the database that break, stall or fall silent.

use std::time::Duration;

use futures_util::future::join_all;
use lozenge_tests::faults::{Commit, Relay};
use lozenge_tests::{Party, Server, eventually, new_database};
use serde_json::{Value, json};
use sqlx::{Connection, PgConnection};
use tokio::task::JoinSet;

use super::served;

/// A server with a pool of two, the relay that it goes through, and a connection that does not.
async fn behind_a_relay() -> (Server, Relay, PgConnection) {
    let url = new_database();
    let relay = Relay::to(&url).await;
    let setup = Server::setup().database(relay.url()).with("LOZENGE_DATABASE_CONNECTIONS", 2);
    (setup.start().await, relay, PgConnection::connect(&url).await.unwrap())
}

async fn until_waiting_for_locks(db: &mut PgConnection, count: i64) {
    let waiting = "SELECT count(*) FROM pg_locks
                   WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))";
    eventually("queries to wait", async || {
        let waiting: i64 = sqlx::query_scalar(waiting).fetch_one(&mut *db).await.unwrap();
        (waiting >= count).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_move_and_a_result_whose_answers_are_lost_are_stored_and_rated_once() {
    let (server, relay, mut db) = behind_a_relay().await;
    let party = Party::start(&server, 2, json!({ "game": "combat", "rated": true })).await;
    let mut wires = Vec::new();
    // The first move has a notification with it.
    for (ply, commit) in [(1, Commit::Alone), (2, Commit::Shared)] {
        let ((mover, shown), caught) = (party.turn().await.unwrap(), relay.catch(commit));
        let (reply, ()) = tokio::join!(party.send(mover, &shown), async { drop(caught.await) });
        assert_eq!(reply.ok()["ply"], ply);
        wires.extend(party.sit_down().await);
    }
    let turns = "SELECT count(*) FROM notices WHERE news ->> 'kind' = 'your_turn' AND entry > 3";
    assert_eq!(sqlx::query_scalar::<_, i64>(turns).fetch_one(&mut db).await.unwrap(), 1);
    let (mover, shown) = party.turn().await.unwrap();

    let (caught, resign) = (relay.catch(Commit::Alone), party.path("/resign"));
    let (reply, ()) = tokio::join!(mover.post(&resign, Value::Null), async { drop(caught.await) });
    let seat = shown["seat"].as_u64().unwrap() as usize;
    assert!(reply.ok()["players"][seat]["rating_change"].as_i64().unwrap() < 0);
    let counts = "SELECT (SELECT count(move) FROM match_log), (SELECT sum(matches) FROM ratings)";
    assert_eq!(sqlx::query_as::<_, (i64, i64)>(counts).fetch_one(&mut db).await.unwrap(), (2, 2));
}

#[tokio::test]
async fn a_stored_move_that_was_answered_try_again_reaches_the_watchers_without_a_retry() {
    let (server, relay, _) = behind_a_relay().await;
    let party = Party::combat(&server).await;
    let mut watchers = party.sit_down().await;
    let (mover, shown) = party.turn().await.unwrap();

    let (_never_answered, reply) =
        tokio::join!(relay.catch(Commit::Shared), party.send(mover, &shown));
    reply.refused(503, "unavailable", "try again");
    assert_eq!(watchers[1].entry("moved").await["state"]["ply"], 1);
    assert_eq!(party.send(mover, &shown).await.ok()["ply"], 1);
}

#[tokio::test]
async fn a_match_that_a_frozen_node_has_locked_holds_up_no_other() {
    let server = Server::start().await;
    let (locked, other) = tokio::join!(Party::combat(&server), Party::combat(&server));
    let ((mover, shown), mut frozen) = (locked.turn().await.unwrap(), server.database().await);
    sqlx::query("BEGIN").execute(&mut frozen).await.unwrap();
    let half_done = "INSERT INTO match_log (match_id, seq, at, other)
                     SELECT id, seq + 1, now(), '{}' FROM matches WHERE code = $1";
    sqlx::query(half_done).bind(&locked.code).execute(&mut frozen).await.unwrap();

    tokio::select! {
        reply = locked.send(mover, &shown) => panic!("the other match waited for {}", reply.text),
        () = async {
            until_waiting_for_locks(&mut frozen, 1).await;
            other.play(1).await;
        } => {}
    }
    drop(frozen);
    assert_eq!(served(async || locked.send(mover, &shown).await).await["ply"], 1);
}

#[tokio::test]
async fn after_a_failover_that_closes_no_connection_the_node_opens_new_ones() {
    let (server, relay, mut db) = behind_a_relay().await;
    let party = Party::combat(&server).await;
    let (mover, shown) = party.turn().await.unwrap();

    // The whole pool is in mid-query.
    sqlx::raw_sql("BEGIN; LOCK players").execute(&mut db).await.unwrap();
    let (replies, ()) = tokio::join!(join_all([mover.get("/me"), mover.get("/me")]), async {
        until_waiting_for_locks(&mut db, 2).await;
        relay.strand();
        sqlx::query("COMMIT").execute(&mut db).await.unwrap();
    });
    replies.iter().for_each(|reply| reply.refused(503, "unavailable", "try again"));

    assert_eq!(served(async || party.send(mover, &shown).await).await["ply"], 1);
    server.readiness(200).await;
    let listener = "SELECT FROM pg_stat_activity
                    WHERE datname = current_database() AND (query LIKE 'LISTEN%' OR query = 'SELECT')";
    let listens = async || sqlx::query(listener).fetch_optional(&mut db).await.unwrap();
    eventually("the node to listen again", listens).await;
}

#[tokio::test]
async fn a_crowd_that_never_stops_retrying_does_not_keep_a_node_from_recovering() {
    let (server, relay, _) = behind_a_relay().await;
    relay.slow_connecting(Duration::from_secs(60));
    relay.strand();

    let (anyone, mut crowd, mut refused) = (server.anyone(), JoinSet::new(), 0);
    eventually("someone to be served", async || {
        let anyone = anyone.clone();
        crowd.spawn(async move { anyone.get("/lobbies").await.status });
        while let Some(status) = crowd.try_join_next() {
            if status.unwrap() == 200 && refused > 0 {
                return Some(());
            }
            refused += 1;
            // The queue is full, and the database is back, but as far off as a real one can be.
            relay.slow_connecting(Duration::from_millis(400));
        }
        None
    })
    .await;
}
