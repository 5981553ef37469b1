//! How many of each thing may be open at once. Giving one up makes room for another.

use lozenge_tests::{Party, Server, Wire, eventually};
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio_tungstenite::{connect_async, tungstenite};

use super::{begin, capped, rest};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n";

#[track_caller]
fn at_limit(answer: &Value, limit: &str) {
    assert_eq!(answer["problem"]["code"], "limit_reached", "{answer}");
    assert_eq!(answer["problem"]["detail"], format!("the limit of {limit} is reached"));
}

#[tokio::test]
async fn sockets_are_counted_for_each_address_and_in_all() {
    for limit in ["LOZENGE_ADDRESS_SOCKETS", "LOZENGE_MAX_CONNECTIONS"] {
        let server = capped().with(limit, 2).start().await;
        let anyone = server.anyone();
        let (first, _second) = (anyone.socket().await, anyone.socket().await);
        let third = connect_async(format!("ws://{}/api/v1/ws", server.host())).await;
        assert!(matches!(third, Err(tungstenite::Error::Http(answer)) if answer.status() == 429));
        drop(first);
        server.metric("lozenge_sockets 1").await;
        anyone.socket().await;
    }
}

/// A connection that has been served, and stays open; `None` if it was closed instead.
async fn connection(server: &Server) -> Option<tokio::net::TcpStream> {
    let mut stream = begin(server, HEALTH).await;
    stream.read_u8().await.ok().map(|_| stream)
}

#[tokio::test]
async fn connections_are_counted_for_each_address_but_a_proxys() {
    let setup = capped().with("LOZENGE_ADDRESS_CONNECTIONS", 2);
    let server = setup.clone().start().await;
    let (first, _second) = (connection(&server).await.unwrap(), connection(&server).await.unwrap());
    assert!(connection(&server).await.is_none());
    drop(first);
    eventually("room for another", async || connection(&server).await).await;

    let server = setup.with("LOZENGE_TRUSTED_PROXIES", "127.0.0.0/8").start().await;
    let open = [connection(&server).await, connection(&server).await, connection(&server).await];
    assert!(open.iter().all(Option::is_some));
}

#[tokio::test]
async fn a_connection_past_the_nodes_limit_waits_until_an_idle_one_is_closed() {
    let setup = capped().with("LOZENGE_MAX_CONNECTIONS", 1).with("LOZENGE_READ_TIMEOUT_MS", 1000);
    let server = setup.start().await;
    let idle = begin(&server, "").await;
    let _next = connection(&server).await.unwrap();
    let closed = idle.into_std().unwrap().peek(&mut [0]);
    assert_eq!(closed.unwrap(), 0, "both were open at once");
    assert_eq!(rest(begin(&server, "").await).await, "");
}

#[tokio::test]
async fn a_players_sockets_and_subscriptions_are_counted_over_all_their_devices() {
    let setup = capped().with("LOZENGE_PLAYER_SOCKETS", 2).with("LOZENGE_PLAYER_SUBSCRIPTIONS", 2);
    let server = setup.start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (mut laptop, mut phone) = (ada.socket().await, ada.socket().await);
    let hello = json!({ "type": "hello", "version": 1, "token": ada.token });
    at_limit(&Wire::open(&ada).await.ask(hello).await, "2 sockets for one player");

    let mut watches = Vec::new();
    for _ in 0..3 {
        let id = Party::host(&bob, json!({ "game": "tomb" })).await.id;
        watches.push(json!({ "type": "watch", "match": id }));
    }
    laptop.ok(watches[0].clone()).await;
    phone.ok(watches[1].clone()).await;
    phone.ok(watches[1].clone()).await;
    at_limit(&phone.ask(watches[2].clone()).await, "2 watched matches for one player");
    bob.socket().await.ok(watches[2].clone()).await;
    laptop.ok(json!({ "type": "unwatch", "match": watches[0]["match"] })).await;
    phone.ok(watches[2].clone()).await;
}

#[tokio::test]
async fn a_players_lobbies_bot_matches_and_matches_are_counted() {
    let setup = capped().with("LOZENGE_PLAYER_LOBBIES", 2).with("LOZENGE_PLAYER_BOT_MATCHES", 1);
    let server = setup.with("LOZENGE_PLAYER_MATCHES", 3).start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (lobby, with_bot) =
        (json!({ "game": "combat" }), json!({ "game": "combat", "bots": ["easy"] }));
    let refused = async |path: &str, body: &Value, limit: &str| {
        ada.post(path, body.clone()).await.refused(429, "limit_reached", limit);
    };

    let against_bot = Party::host(&ada, with_bot.clone()).await;
    let mut first = Party::host(&ada, lobby.clone()).await;
    refused("/matches", &with_bot, "1 open matches with bots").await;
    refused(&first.path("/bots"), &Value::Null, "1 open matches with bots").await;
    Party::host(&ada, lobby.clone()).await;
    refused("/matches", &lobby, "2 open lobbies").await;

    first.join(&bob).await;
    let bobs = Party::host(&bob, lobby.clone()).await;
    refused("/matches", &lobby, "3 open matches").await;
    refused(&bobs.path("/join"), &Value::Null, "3 open matches").await;
    ada.put("/me/seek", lobby).await.refused(429, "limit_reached", "3 open matches");
    ada.post(&first.path("/join"), Value::Null).await.ok();
    against_bot.lose(0).await;
    ada.post(&bobs.path("/join"), Value::Null).await.ok();
    let rematch = ada.put(&against_bot.path("/offers/rematch"), Value::Null).await;
    rematch.refused(429, "limit_reached", "3 open matches");
}

#[tokio::test]
async fn a_player_has_fifty_api_tokens_and_a_thousand_mutes() {
    let server = capped().start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    ada.post("/me/register", json!({ "password": "correct horse" })).await.ok();
    let token = async || ada.post("/me/tokens", json!({ "label": "a bot" })).await;
    for _ in 0..50 {
        token().await.expect(201);
    }
    token().await.refused(429, "limit_reached", "50 API tokens");

    let crowd = "WITH crowd AS (
            INSERT INTO players (id, name) SELECT gen_random_uuid(), 'Loud' FROM generate_series(1, 1000)
            RETURNING id
         ) INSERT INTO mutes SELECT $1::uuid, id FROM crowd";
    sqlx::query(crowd).bind(&ada.id).execute(&mut server.database().await).await.unwrap();
    let one_more = ada.put(&format!("/me/mutes/{}", bob.id), Value::Null).await;
    one_more.refused(429, "limit_reached", "1000 muted players");
}
