//! When the database or a match goes wrong: nothing is lost, and the server recovers by itself.

mod connections;
mod damage;
mod disk;

use std::time::{Duration, Instant};

use lozenge_postgres::Scratch;
use lozenge_tests::{Party, Reply, Server, Wire, eventually};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

/// Longer than the stalls that the server lets pass.
const DOWNTIME: Duration = Duration::from_secs(2);

/// A match under a clock, with a socket of the seat to move watching it.
struct Timed {
    party: Party,
    wire: Wire,
    shown: Value,
    shown_at: Instant,
}

impl Timed {
    async fn start(server: &Server) -> Self {
        let clock = json!({ "type": "live", "base_secs": 600, "increment_secs": 0 });
        let party = Party::start(server, 2, json!({ "game": "combat", "clock": clock })).await;
        // The deal decides who begins, and the host is to be the one whose clock runs.
        let host_began = party.show().await["to_move"] == 0;
        party.play(if host_began { 2 } else { 3 }).await;
        let (mut wire, shown_at) = (party.players[0].socket().await, Instant::now());
        let shown = wire.ok(json!({ "type": "watch", "match": party.id })).await["match"].take();
        Self { party, wire, shown, shown_at }
    }

    fn next_move(&self) -> Value {
        let Self { party, shown, .. } = self;
        json!({ "type": "move", "match": party.id, "ply": shown["ply"], "move": shown["legal"][0] })
    }

    /// Checks that the seat to move has paid for no more than the time outside `down`.
    async fn was_not_charged(&self, down: Duration) {
        let left = |shown: &Value| Duration::from_millis(shown["clocks"][0].as_u64().unwrap());
        let now = served(async || self.party.players[0].get(&self.party.path("")).await).await;
        let charged = left(&self.shown).saturating_sub(left(&now));
        assert!(charged + down <= self.shown_at.elapsed(), "{charged:?} was charged");
    }
}

/// Asks again for as long as the answer is "try again".
async fn served(ask: impl AsyncFn() -> Reply) -> Value {
    eventually("an answer", async || Some(ask().await).filter(|reply| reply.status != 503))
        .await
        .ok()
}

#[tokio::test]
async fn while_the_database_is_down_all_say_try_again_and_then_play_goes_on() {
    let postgres = Scratch::start().unwrap();
    // No alarm rings meanwhile, which would bring the credit too.
    let setup = Server::setup().with("LOZENGE_FIRST_MOVE_SECS", 600);
    let server = setup.database(postgres.url()).start().await;
    let mut timed = Timed::start(&server).await;
    postgres.crash();
    let down = Instant::now();

    let (command, request) =
        (timed.next_move(), timed.party.send(&timed.party.players[0], &timed.shown));
    let (answer, reply, ()) = tokio::join!(timed.wire.ask(command), request, server.readiness(503));
    assert_eq!(
        json!([answer["problem"]["code"], answer["problem"]["retry_after"]]),
        json!(["unavailable", 1])
    );
    reply.refused(503, "unavailable", "try again");
    assert_eq!(reply.headers["retry-after"], "1");
    assert_eq!(server.probe("/healthz").await.status, 200);
    server.metric("lozenge_ready 0").await;

    tokio::time::sleep_until((down + DOWNTIME).into()).await;
    let down = down.elapsed();
    postgres.restart().unwrap();
    // On the same socket, and without asking.
    let told = timed.wire.entry("credited").await;
    assert!(told["entry"]["text"].as_str().unwrap().contains("the server was away"), "{told}");
    server.readiness(200).await;
    timed.was_not_charged(down).await;
    timed.wire.ok(timed.next_move()).await;
    assert_eq!(timed.party.show().await["to_move"], 1);
}

#[tokio::test]
async fn the_time_in_which_no_server_ran_is_given_back() {
    let mut server = Server::start().await;
    let timed = Timed::start(&server).await;
    server.kill();
    tokio::time::sleep(DOWNTIME).await;
    server.restart().await;
    timed.was_not_charged(DOWNTIME).await;
    let watch = json!({ "type": "watch", "match": timed.party.id, "since": timed.shown["seq"] });
    let resumed = timed.party.players[0].socket().await.ok(watch).await;
    assert_eq!(resumed["entries"][0]["type"], "credited");
}

#[tokio::test]
async fn a_private_postgres_that_is_killed_is_started_again() {
    let server = Server::setup().private_postgres().start().await;
    let mut timed = Timed::start(&server).await;
    let first_line = "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)::int";
    let pid = sqlx::query_scalar(first_line).fetch_one(&mut server.database().await).await.unwrap();
    kill(Pid::from_raw(pid), Signal::SIGKILL).unwrap();

    let is_back = async || server.log().contains("the private Postgres is back").then_some(());
    eventually("Postgres to be started again", is_back).await;
    let Timed { party, shown, wire, .. } = &mut timed;
    assert_eq!(served(async || party.send(&party.players[0], shown).await).await["to_move"], 1);
    wire.entry("moved").await;
}
