//! Quick match under a crowd and on two nodes: asks that race, and what one of them reads.

use std::collections::HashMap;

use futures_util::future::join_all;
use lozenge_tests::{Server, User, eventually};
use serde_json::{Value, json};
use sqlx::Executor;

/// Keeps seeks from lapsing, however slow the machine is.
const LASTING: &str = "
    CREATE FUNCTION lasting() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN NEW.seen_at = now() + interval '1 hour'; RETURN NEW; END $$;
    CREATE TRIGGER lasting BEFORE INSERT OR UPDATE ON seeks FOR EACH ROW EXECUTE FUNCTION lasting()";

async fn two_nodes() -> [Server; 2] {
    let first = Server::start().await;
    first.sql(LASTING).await;
    let second = Server::setup().database(&first.database_url()).start().await;
    [first, second]
}

async fn guests(nodes: &[Server; 2], count: usize) -> Vec<User> {
    join_all(nodes.iter().cycle().take(count).map(|node| node.guest("Guest"))).await
}

async fn seek(user: &User, request: &Value) -> Value {
    user.put("/me/seek", request.clone()).await.ok()
}

async fn number(server: &Server, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(&mut server.database().await).await.unwrap()
}

/// The commit of a first ask waits for as long as the test holds a lock.
const GATE: &str = "
    CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(19); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER gate AFTER INSERT ON seeks INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION gate()";

#[tokio::test]
async fn first_asks_that_commit_together_make_one_table_without_being_repeated() {
    let nodes = two_nodes().await;
    let mut db = nodes[0].database().await;
    db.execute(GATE).await.unwrap();
    for (game, seats) in [("combat", 2), ("fantan", 4)] {
        let (all, request) = (guests(&nodes, seats).await, json!({ "game": game }));
        db.execute("SELECT pg_advisory_lock(19)").await.unwrap();
        let open = async {
            let at_gate = "SELECT count(*) FROM pg_locks JOIN pg_database ON database = oid
                           WHERE datname = current_database() AND objid = 19 AND NOT granted";
            let all_there =
                async || (number(&nodes[0], at_gate).await == seats as i64).then_some(());
            eventually("every ask to reach its commit", all_there).await;
            db.execute("SELECT pg_advisory_unlock(19)").await.unwrap();
        };
        let ask_all = || join_all(all.iter().map(|user| seek(user, &request)));
        let (first, ()) = tokio::join!(ask_all(), open);
        let made = Vec::from_iter(first.iter().filter_map(|answer| answer["match"].as_str()));
        assert_eq!(made.len(), 1, "{first:?}");
        assert!(ask_all().await.iter().all(|answer| answer["match"] == made[0]));
    }
}

#[tokio::test]
async fn a_seeker_whom_another_transaction_holds_is_passed_over_and_keeps_their_place() {
    let (nodes, request) = (two_nodes().await, json!({ "game": "combat" }));
    let [ada, bob, cy, di] = &guests(&nodes, 4).await[..] else { unreachable!() };
    seek(ada, &request).await;
    let mut db = nodes[0].database().await;
    db.execute("BEGIN; SELECT FROM players WHERE id IN (SELECT player_id FROM seeks) FOR UPDATE")
        .await
        .unwrap();
    let alone = seek(bob, &request).await;
    assert_eq!(json!([alone["match"], alone["others"]]), json!([null, 1]));
    let id = seek(cy, &request).await["match"].take();
    assert!(id.is_string() && seek(bob, &request).await["match"] == id);

    db.execute("COMMIT").await.unwrap();
    let id = seek(di, &request).await["match"].take();
    assert!(id.is_string() && seek(ada, &request).await["match"] == id);
}

#[tokio::test]
async fn a_crowd_that_asks_on_both_nodes_in_two_live_pools_gets_one_match_each() {
    let nodes = two_nodes().await;
    let crowd = guests(&nodes, 24).await;
    let clock = json!({ "type": "live", "base_secs": 600, "increment_secs": 0 });
    let pools =
        ["combat", "fantan"].map(|it| json!({ "game": it, "clock": clock, "rated": false }));
    // All wait in both before any is matched, since what is asked for during a match goes ahead.
    let enter = "INSERT INTO seeks (player_id, pool, rating, nonce_follows, since, seen_at)
                 SELECT id, pool, 1500, false, now(), now()
                 FROM players, jsonb_array_elements($1) AS pool";
    sqlx::query(enter).bind(json!(pools)).execute(&mut nodes[0].database().await).await.unwrap();

    let told = async |user: User, pool: &Value| {
        let ask = async || {
            let reply = user.put("/me/seek", pool.clone()).await;
            // A node that is behind says so, and a client asks again.
            let answer = (reply.status != 503).then(|| reply.ok())?;
            answer["match"].as_str().or(answer["playing"].as_str()).map(str::to_owned)
        };
        eventually("a match", ask).await
    };
    let asks = crowd.iter().map(async |user| {
        let ids =
            tokio::join!(told(user.on(&nodes[0]), &pools[0]), told(user.on(&nodes[1]), &pools[1]));
        assert_eq!(ids.0, ids.1);
        ids.0
    });
    let mut tables = HashMap::<_, usize>::new();
    join_all(asks).await.into_iter().for_each(|id| *tables.entry(id).or_default() += 1);
    for (id, people) in tables {
        let table = crowd[0].get(&format!("/matches/{id}")).await.ok();
        assert_eq!(table["seats"], people);
    }
    assert_eq!(number(&nodes[0], "SELECT count(*) FROM match_players").await, 24);
    assert!(nodes.iter().all(|node| !node.log().contains("deadlock")));
}

#[tokio::test]
async fn one_who_cancels_as_a_rival_arrives_is_told_of_the_match_or_is_not_in_one() {
    let (nodes, request) = (two_nodes().await, json!({ "game": "combat" }));
    for pair in guests(&nodes, 24).await.chunks(2) {
        seek(&pair[0], &request).await;
        let (asked, left) = tokio::join!(seek(&pair[1], &request), pair[0].delete("/me/seek"));
        assert_eq!(asked["match"], left.ok()["match"]);
        pair[1].delete("/me/seek").await.ok();
    }
}

/// A thousand wait far above a newcomer's rating, as many far below, and as many at it under a hold.
/// `reads` gets the rows of `seeks` that each first ask reads between entering and its commit.
const CROWD: &str = r#"
    CREATE TABLE crowd AS SELECT gen_random_uuid() AS id, n FROM generate_series(1, 3000) AS n;
    INSERT INTO players (id, name) SELECT id, 'Guest' FROM crowd;
    INSERT INTO seeks (player_id, pool, rating, nonce_follows, since, seen_at, held_until)
    SELECT id, '{"game": "combat", "clock": null, "rated": false}', 1500 + (n % 3 - 1) * (1000 + n),
           false, now() + interval '1 hour', now() + interval '1 hour',
           now() + CASE WHEN n % 3 = 1 THEN interval '2 hours' ELSE '0' END
    FROM crowd;
    CREATE TABLE reads (count bigint);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO reads SELECT TG_ARGV[0]::bigint * (seq_tup_read + idx_tup_fetch)
        FROM pg_stat_xact_user_tables WHERE relname = 'seeks';
        RETURN NULL;
    END $$;
    CREATE TRIGGER entered AFTER INSERT ON seeks FOR EACH ROW EXECUTE FUNCTION note('-1');
    CREATE CONSTRAINT TRIGGER done AFTER INSERT ON seeks INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION note('1')"#;

#[tokio::test]
async fn an_ask_reads_only_its_neighbours_and_seeks_that_have_lapsed_are_dropped() {
    let mut server = Server::start().await;
    server.sql(CROWD).await;
    let asked = seek(&server.guest("Ada").await, &json!({ "game": "combat" })).await;
    assert_eq!(json!([asked["match"], asked["others"]]), json!([null, 50]));
    let read = number(&server, "SELECT sum(count)::bigint FROM reads").await;
    assert!((50..200).contains(&read), "it read {read} seeks");

    let lapse = "UPDATE seeks SET seen_at = now() - interval '6 seconds',
                 held_until = now() - interval '6 seconds' WHERE rating >= 1500";
    server.sql(lapse).await;
    server.stop().await;
    server.restart().await;
    let left = async || (number(&server, "SELECT count(*) FROM seeks").await == 1000).then_some(());
    eventually("the lapsed seeks to go", left).await;
}

#[tokio::test]
async fn of_a_crowd_at_one_lower_rating_the_one_who_has_waited_longest_is_matched() {
    let (server, request) = (Server::start().await, json!({ "game": "combat" }));
    server.sql(LASTING).await;
    let [oldest, asker] = server.guests(["Ada", "Bob"]).await;
    seek(&oldest, &request).await;
    let crowd = "UPDATE seeks SET rating = rating - 1;
                 WITH more AS (
                    INSERT INTO players (id, name) SELECT gen_random_uuid(), 'Guest'
                    FROM generate_series(1, 60) RETURNING id
                 )
                 INSERT INTO seeks (player_id, pool, rating, nonce_follows, since, seen_at)
                 SELECT id, pool, rating, false, now(), now() FROM more, seeks";
    server.sql(crowd).await;
    let id = seek(&asker, &request).await["match"].take();
    assert!(id.is_string() && seek(&oldest, &request).await["match"] == id);
}
