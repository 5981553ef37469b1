//! Several nodes on one database, with the players of a match on different ones.

use futures_util::StreamExt;
use futures_util::future::join_all;
use lozenge_tests::faults::{Commit, Nats, Relay};
use lozenge_tests::{Party, Server, User, Wire, eventually, new_database};
use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::notices::{brief, follow, heard};

/// Two nodes, with Ada on the first and Bob on the second.
pub struct Pair {
    pub nodes: [Server; 2],
    pub ada: User,
    pub bob: User,
    pub nats: Option<Nats>,
}

impl Pair {
    pub async fn start(with_nats: bool) -> Self {
        let nats = if with_nats { Some(Nats::start().await) } else { None };
        let url = nats.as_ref().map(Nats::url).unwrap_or_default();
        let setup = Server::setup().database(&new_database()).with("NATS_URL", url);
        let setup = setup.with("LOZENGE_BOT_PACE_MS", 300);
        let nodes: [_; 2] = tokio::join!(setup.clone().start(), setup.start()).into();
        let (ada, bob) = (nodes[0].guest("Ada").await, nodes[1].guest("Bob").await);
        Self { nodes, ada, bob, nats }
    }

    pub async fn duel(&self, request: Value) -> Party {
        Party::between(&[&self.ada, &self.bob], request).await
    }

    /// Waits until a move reaches the other node by the bus. The check of heads, which makes up for
    /// lost signals, reads the chat too, and so cannot deliver it while that is locked.
    async fn bus_carries_a_move(&self) {
        let party = Party::host(&self.ada, json!({ "game": "tomb" })).await;
        let mut watcher = watch(&self.bob, &party).await;
        let mut db = self.nodes[0].database().await;
        // Watching has the node read the log once more, which must not be what brings the move.
        self.bob.get(&party.path("")).await.ok();
        sqlx::raw_sql("BEGIN; LOCK chat").execute(&mut db).await.unwrap();
        eventually("the bus to carry a move", async || {
            party.play(1).await;
            self.ada.put(&party.path("/offers/takeback"), Value::Null).await.ok();
            watcher.drain().await.into_iter().find(|news| news["entry"]["type"] == "moved")
        })
        .await;
    }
}

pub async fn watch(user: &User, party: &Party) -> Wire {
    let mut wire = user.socket().await;
    wire.ok(json!({ "type": "watch", "match": party.id })).await;
    wire
}

/// Runs each of these on both buses.
macro_rules! on_each_bus {
    ($($test:ident),* $(,)?) => {
        mod on_postgres {
            $(#[tokio::test] async fn $test() { super::$test(super::Pair::start(false).await).await })*
        }
        mod on_nats {
            $(#[tokio::test] async fn $test() { super::$test(super::Pair::start(true).await).await })*
        }
    };
}

on_each_bus! {
    a_lobby_its_moves_its_chat_and_who_is_there_reach_every_node,
    quick_match_and_a_revoked_token_reach_every_node,
    clocks_and_bots_outlive_their_node,
    a_players_notices_reach_every_node_and_outlive_their_own,
}

async fn a_lobby_its_moves_its_chat_and_who_is_there_reach_every_node(pair: Pair) {
    let Pair { ada, bob, .. } = &pair;
    let mut bobs = bob.socket().await;
    bobs.ok(json!({ "type": "watch_lobbies" })).await;
    let mut party = Party::host(ada, json!({ "game": "combat" })).await;
    bobs.until(|news| news["matches"][0]["id"] == party.id).await;

    let mut adas = watch(ada, &party).await;
    bobs.ok(json!({ "type": "join", "match": party.code })).await;
    party.players.push(bob.clone());
    let online = |count| {
        move |news: &Value| news["presence"]["online"].as_array().map(Vec::len) == Some(count)
    };
    adas.until(online(2)).await;
    bobs.until(|news| news["matches"] == json!([])).await;

    party.play(4).await;
    for wire in [&mut adas, &mut bobs] {
        for ply in 0..4 {
            assert_eq!(wire.entry("moved").await["entry"]["event"]["ply"], ply);
        }
    }
    bobs.ok(json!({ "type": "say", "match": party.id, "text": "Good luck" })).await;
    assert_eq!(adas.message("chat").await["lines"][0]["text"], "Good luck");
    drop(bobs);
    assert_eq!(adas.until(online(1)).await["presence"]["online"], json!([ada.id]));
    pair.bus_carries_a_move().await;
}

async fn a_players_notices_reach_every_node_and_outlive_their_own(mut pair: Pair) {
    let mut adas = follow(&pair.ada, Value::Null).await.0;
    let party = pair.duel(json!({ "game": "combat" })).await;
    assert_eq!(heard(&mut adas, 1).await, json!([["match_began", party.id]]));

    // The check that makes up for lost signals begins with the chat, so cannot be what brings this.
    let mut db = pair.nodes[0].database().await;
    let far = pair.ada.on(&pair.nodes[1]);
    sqlx::raw_sql("BEGIN; LOCK chat").execute(&mut db).await.unwrap();
    eventually("the bus to carry a notice", async || {
        Party::host(&far, json!({ "game": "tomb" })).await;
        adas.drain().await.into_iter().find(|news| news["type"] == "notices")
    })
    .await;
    drop(db);

    let seq = far.get("/me/notices").await.ok()["seq"].as_u64().unwrap();
    party.lose(0).await;
    pair.nodes[0].kill();
    let (_, answer) = follow(&far, seq.into()).await;
    assert_eq!(brief(&answer), json!([["match_ended", party.id]]));
}

async fn quick_match_and_a_revoked_token_reach_every_node(pair: Pair) {
    let matched = async |user: &User| {
        let seek = async || user.put("/me/seek", json!({ "game": "combat" })).await.ok();
        eventually("a match", async || seek().await["match"].as_str().map(str::to_owned)).await
    };
    let (adas, bobs) = tokio::join!(matched(&pair.ada), matched(&pair.bob));
    assert_eq!(adas, bobs);

    let elsewhere = pair.ada.on(&pair.nodes[1]);
    let mut wire = elsewhere.socket().await;
    pair.ada.delete("/sessions/current").await.expect(204);
    elsewhere.get("/me").await.refused(401, "unauthorized", "revoked");
    assert_eq!(wire.message("error").await["problem"]["code"], "unauthorized");
    assert_eq!(wire.next().await, None);
}

async fn clocks_and_bots_outlive_their_node(mut pair: Pair) {
    let clock = json!({ "type": "live", "base_secs": 3, "increment_secs": 0 });
    let timed = Party::host(&pair.ada, json!({ "game": "tomb", "clock": clock })).await;
    let request = json!({ "game": "combat", "seats": 3, "bots": ["easy", "easy"] });
    let with_bots = Party::host(&pair.ada, request).await;
    let (ada, shown) = with_bots.turn().await.unwrap();
    with_bots.send(ada, &shown).await.ok();
    pair.nodes[0].kill();

    // Nobody asks the other node about either match: it must find them by itself.
    let mut db = pair.nodes[1].database().await;
    let done =
        "SELECT count(move) = $1 + 3 AND bool_or(other->>'how' = 'timed_out') FROM match_log";
    eventually("the bots' moves and the time-out", async || {
        let done: Option<bool> =
            sqlx::query_scalar(done).bind(shown["ply"].as_i64()).fetch_one(&mut db).await.unwrap();
        done?.then_some(())
    })
    .await;
    assert_eq!(pair.bob.get(&timed.path("")).await.ok()["ending"], "no_first_move");
    assert_eq!(pair.bob.get(&with_bots.path("")).await.ok()["to_move"], 0);
}

#[tokio::test]
async fn without_nats_news_is_late_but_comes_and_the_bus_mends_itself() {
    let mut pair = Pair::start(true).await;
    let party = pair.duel(json!({ "game": "combat" })).await;
    let mut bobs = watch(&pair.bob, &party).await;
    pair.nats.as_mut().unwrap().kill();
    let _adas = watch(&pair.ada, &party).await;
    bobs.until(|news| news["presence"]["online"][1].is_string()).await;
    let on_adas_node = vec![pair.ada.clone(), pair.bob.on(&pair.nodes[0])];
    Party { players: on_adas_node, ..party }.play(1).await;
    bobs.entry("moved").await;
    pair.nats.as_mut().unwrap().restart().await;
    pair.bus_carries_a_move().await;
}

#[tokio::test]
async fn of_two_moves_sent_to_two_nodes_at_once_one_is_stored() {
    let pair = Pair::start(false).await;
    let party = pair.duel(json!({ "game": "combat" })).await;
    for ply in 0..10 {
        let (mover, shown) = party.turn().await.unwrap();
        let sends = pair.nodes.iter().enumerate().map(async |(which, node)| {
            let request = json!({ "ply": ply, "move": shown["legal"][which] });
            mover.on(node).post(&party.path("/moves"), request).await.status
        });
        let statuses = join_all(sends).await;
        assert!(statuses == [200, 409] || statuses == [409, 200], "{statuses:?}");
        let log = pair.bob.get(&party.path("/log?since=0")).await.ok();
        let stored = &log["entries"].as_array().unwrap().last().unwrap()["event"]["move"];
        assert_eq!(*stored, shown["legal"][usize::from(statuses[1] == 200)]);
    }
}

#[tokio::test]
async fn nodes_that_start_together_on_an_empty_database_all_serve() {
    let setup = Server::setup().database(&new_database());
    let nodes = join_all((0..5).map(|_| setup.clone().start())).await;
    let ada = nodes[0].guest("Ada").await;
    for node in &nodes {
        assert_eq!(ada.on(node).get("/me").await.ok()["name"], "Ada");
    }
}

#[tokio::test]
async fn a_rolling_restart_ends_no_match() {
    let mut pair = Pair::start(false).await;
    let clock = json!({ "type": "live", "base_secs": 60, "increment_secs": 0 });
    let mut parties = [
        pair.duel(json!({ "game": "combat", "rated": true, "clock": clock })).await,
        Party::host(&pair.ada, json!({ "game": "combat", "seats": 2, "bots": ["easy"] })).await,
    ];
    for (going, staying) in [(0, 1), (1, 0)] {
        // The node goes with a bot's move in hand.
        join_all(parties.iter().map(|party| party.play(1))).await;
        assert!(pair.nodes[going].stop().await.success());
        for player in parties.iter_mut().flat_map(|party| &mut party.players) {
            *player = player.on(&pair.nodes[staying]);
        }
        join_all(parties.iter().map(|party| party.play(1))).await;
        pair.nodes[going].restart().await;
        pair.nodes[going].readiness(200).await;
    }
    for (party, ply) in parties.iter().zip([4, 8]) {
        assert!(party.turn().await.expect("the match has ended").1["ply"].as_u64() >= Some(ply));
    }
}

#[tokio::test]
async fn a_node_that_stops_answers_the_move_in_hand_and_then_says_to_reconnect() {
    let relay = Relay::to(&new_database()).await;
    let mut server = Server::setup().database(relay.url()).start().await;
    let party = Party::combat(&server).await;
    let (mover, shown) = party.turn().await.unwrap();
    let (mut wire, _others) = (mover.socket().await, party.sit_down().await);

    let caught = relay.catch(Commit::Shared);
    let command = json!({ "type": "move", "match": party.id, "ply": 0, "move": shown["legal"][0] });
    tokio::join!(wire.ok(command), async {
        let answer = caught.await;
        server.signal(Signal::SIGTERM);
        eventually("the drain", async || server.log().contains("stopping").then_some(())).await;
        answer.release();
    });
    let Some(Ok(Message::Close(Some(close)))) = wire.stream.next().await else {
        panic!("no close")
    };
    assert_eq!(u16::from(close.code), 1012);
    assert!(server.stop().await.success());
}
