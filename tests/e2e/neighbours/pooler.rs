//! PgBouncer, in session mode and in transaction mode.

use futures_util::future::join_all;
use lozenge_tests::faults::Nats;
use lozenge_tests::{PATIENCE, Party, Pooler, Server, User, eventually, new_database};
use nix::sys::signal::Signal;
use serde_json::json;
use sqlx::migrate::Migrate;
use sqlx::{Connection, PgConnection, Row};

use super::{ask, execute, logged};
use crate::accounts::registered;
use crate::backup::said;
use crate::settings::bare_server;
use crate::tournaments::Event;

/// Far fewer sessions than two nodes have connections, and the next for each transaction.
const SCARCE: &str = "pool_mode = transaction\ndefault_pool_size = 4\nserver_round_robin = 1";

/// Notes the settings under which each write to each table commits.
const SPY: &str = "
    CREATE TABLE seen (name text, settings text);
    CREATE FUNCTION spy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO seen SELECT TG_TABLE_NAME, string_agg(current_setting(name), ' ') FROM unnest(
            '{synchronous_commit, idle_in_transaction_session_timeout, enable_seqscan, lock_timeout}'::text[]
        ) AS name;
        RETURN NULL;
    END $$";
/// One table at a time, since the nodes are running.
const SPY_ON_ALL: &str = "
    DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'seen' LOOP
            EXECUTE format('CREATE CONSTRAINT TRIGGER spy AFTER INSERT OR UPDATE OR DELETE ON %I
                            INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION spy()', name);
            COMMIT;
        END LOOP;
    END $$";

/// What the pooler's sessions would hand to another program. Each is held, so that all are seen.
async fn leftovers(pooler: &Pooler) -> Vec<String> {
    let all = "BEGIN; SELECT name FROM pg_settings WHERE source = 'session'
                   AND name NOT IN ('application_name', 'client_encoding', 'DateStyle', 'TimeZone')
               UNION ALL SELECT statement FROM pg_prepared_statements
               UNION ALL SELECT pg_listening_channels()
               UNION ALL SELECT 'a lock' FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()";
    let (mut held, mut found) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        let mut db = connect(pooler.url()).await;
        let rows = sqlx::raw_sql(all).fetch_all(&mut db).await.unwrap();
        found.extend(rows.iter().map(|row| row.get::<String, _>(0)));
        held.push(db);
    }
    found
}

async fn connect(url: &str) -> PgConnection {
    let options: sqlx::postgres::PgConnectOptions = url.parse().unwrap();
    PgConnection::connect_with(&options.extra_float_digits(None)).await.unwrap()
}

async fn quick_match(user: &User) -> String {
    let seek = async || user.put("/me/seek", json!({ "game": "combat" })).await.ok();
    eventually("a match", async || seek().await["match"].as_str().map(str::to_owned)).await
}

#[tokio::test]
async fn session_mode_serves_signals_backs_up_and_restores() {
    let pooler = Pooler::start(&new_database(), "").await;
    let server = Server::setup().database(pooler.url()).start().await;
    let party = Party::combat(&server).await;
    party.play(2).await;
    server.metric("lozenge_bus_up 1").await;
    said(&server.operator(&["abort", &party.id]).await, true, "is aborted");
    logged(&server, &format!("abort {}", party.id)).await;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup");
    let file = file.to_str().unwrap();
    said(&server.operator(&["backup", file]).await, true, "is saved in");
    let empty = Pooler::start(&new_database(), "").await;
    let restore = ["restore", file, "--database-url", empty.url()];
    said(&server.operator(&restore).await, true, "is restored");
}

#[tokio::test]
async fn two_nodes_serve_in_transaction_mode_commit_to_disk_and_leave_nothing_on_a_session() {
    let (direct, nats) = (new_database(), Nats::start().await);
    let name = ask(&direct, "SELECT current_database()::text").await.unwrap();
    execute(&direct, format!("ALTER DATABASE {name} SET synchronous_commit = off")).await;
    let pooler = Pooler::start(&direct, SCARCE).await;
    let setup = Server::setup().database(pooler.url()).with("NATS_URL", nats.url());

    // Both wait for the lock that an older node would hold, and then migrate at the same moment.
    let mut older = connect(&direct).await;
    older.lock().await.unwrap();
    let (mut near, mut far, ()) = tokio::join!(setup.clone().start(), setup.start(), async {
        let both = "SELECT 'both' FROM pg_stat_activity
                    WHERE datname = current_database() AND wait_event = 'advisory' HAVING count(*) = 2";
        eventually("both nodes to wait", async || ask(&direct, both).await).await;
        older.unlock().await.unwrap();
    });
    for statements in [SPY, SPY_ON_ALL] {
        execute(&direct, statements.to_owned()).await;
    }

    let (ada, bob) = (near.guest("Ada").await, far.guest("Bob").await);
    let duel = async || {
        let party = Party::between(&[&ada, &bob], json!({ "game": "combat", "rated": true })).await;
        let mut wires = party.sit_down().await;
        party.play(4).await;
        party.resign(0).await;
        wires[1].until(|news| news["state"]["status"] == "finished").await;
    };
    join_all([duel(), duel(), duel()]).await;
    let (first, second) = tokio::join!(quick_match(&ada), quick_match(&bob));
    assert_eq!(first, second);
    let history = bob.get(&format!("/matches?player={}&status=finished", ada.id)).await.ok();
    assert_eq!(history["matches"].as_array().unwrap().len(), 3);

    // Each of a tournament's steps is a job.
    let players = [ada, bob, near.guest("Cy").await, far.guest("Di").await];
    let event = Event::of(&registered(&far, "Olga").await, &players, json!({ "rounds": 2 })).await;
    event.order("/start").await.ok();
    event.play(1).await;
    event.play(2).await;
    assert_eq!(event.finished().await["standings"][0]["player"]["id"], players[0].id);

    said(&near.operator(&["abort", &first]).await, true, "is aborted");
    logged(&far, &format!("abort {first}")).await;
    let stopped = tokio::join!(near.stop(), far.stop());
    assert!(stopped.0.success() && stopped.1.success());

    let settings = "SELECT string_agg(DISTINCT settings, ', ') FROM seen";
    assert_eq!(ask(&direct, settings).await.unwrap(), "on 3s off 500ms, on 3s off 5s");
    let tables = "SELECT string_agg(DISTINCT name, ' ') FROM seen
                  WHERE name IN ('jobs', 'match_log', 'nodes', 'players')";
    assert_eq!(ask(&direct, tables).await.unwrap(), "jobs match_log nodes players");
    assert_eq!(leftovers(&pooler).await, [""; 0]);
}

#[tokio::test]
async fn in_transaction_mode_a_node_that_freezes_in_a_shared_commit_loses_its_locks() {
    let (direct, nats) = (new_database(), Nats::start().await);
    let pooler = Pooler::start(&direct, SCARCE).await;
    let setup = Server::setup().database(pooler.url()).with("NATS_URL", nats.url());
    let (frozen, other) = tokio::join!(setup.clone().start(), setup.start());
    let party = Party::combat(&frozen).await;
    let _at_the_table = party.sit_down().await;
    let (mover, shown) = party.turn().await.unwrap();

    // The insert is held up until its node has frozen, and then waits for a `COMMIT`.
    let gate = "CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
                    AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(19); RETURN NULL; END';
                CREATE TRIGGER gate AFTER INSERT ON match_log EXECUTE FUNCTION gate()";
    execute(&direct, gate.to_owned()).await;
    let mut keeper = connect(&direct).await;
    sqlx::raw_sql("SELECT pg_advisory_lock(19)").execute(&mut keeper).await.unwrap();
    let waits = "SELECT 'it' FROM pg_stat_activity
                 WHERE datname = current_database() AND wait_event = 'advisory'";
    tokio::select! {
        reply = party.send(mover, &shown) => panic!("it was answered: {}", reply.text),
        _ = eventually("the insert", async || ask(&direct, waits).await) => {}
    }
    frozen.signal(Signal::SIGSTOP);
    keeper.close().await.unwrap();

    let elsewhere = mover.on(&other);
    let stored = async || (party.send(&elsewhere, &shown).await.status == 200).then_some(());
    eventually("the other node to store the move", stored).await;
}

#[tokio::test]
async fn what_needs_a_session_is_refused_by_name_before_anything_is_set_locked_or_made() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup");
    let file = file.to_str().unwrap();
    for settings in ["pool_mode = transaction", &format!("{SCARCE}\nmin_pool_size = 2")] {
        let direct = new_database();
        let pooler = Pooler::start(&direct, settings).await;
        for (arguments, cure) in [
            (["--listen", "127.0.0.1:0"], "Set NATS_URL"),
            (["backup", file], "--database-url"),
            (["restore", file], "--database-url"),
        ] {
            let mut server = bare_server();
            server.args(arguments).env("DATABASE_URL", pooler.url());
            let ended = tokio::time::timeout(PATIENCE, server.output()).await.unwrap().unwrap();
            said(&ended, false, "pooler in transaction mode");
            said(&ended, false, cure);
        }
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";
        assert_eq!(ask(&direct, tables).await, None);
        assert_eq!(leftovers(&pooler).await, [""; 0]);
    }
}
