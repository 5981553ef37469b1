//! Clients that are slow to send, fall silent, or stop reading.

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use lozenge_tests::{Party, Server, User, Wire};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

use super::{begin, capped, rest};

#[tokio::test]
async fn headers_a_body_and_a_first_message_must_come_in_time_even_if_they_trickle() {
    let server = capped().with("LOZENGE_READ_TIMEOUT_MS", 1500).start().await;
    let trickle = async |head: &str| {
        let (reader, mut writer) = begin(&server, head).await.into_split();
        let drip = async {
            while writer.write_all(b" ").await.is_ok() {
                tokio::time::sleep(std::time::Duration::from_millis(200)).await;
            }
        };
        tokio::join!(rest(reader), drip).0
    };
    let post = "POST /api/v1/guests HTTP/1.1\r\nHost: x\r\n";
    let (headers, body) =
        (format!("{post}X-Slow: a"), format!("{post}Content-Length: 9999\r\n\r\n"));
    let mut wire = Wire::open(&server.anyone()).await;
    let (headers, _, hello) = tokio::join!(trickle(&headers), trickle(&body), wire.next());
    assert_eq!(headers, "");
    assert_eq!(hello.unwrap()["problem"]["detail"], "the `hello` message took too long to arrive");
    server.metric(r#"lozenge_refusals_total{code="too_slow"} 2"#).await;
}

#[tokio::test]
async fn a_socket_that_answers_pings_lives_and_one_that_does_not_is_closed() {
    let server = capped().with("LOZENGE_HEARTBEAT_MS", 1000).start().await;
    let (mut lively, mut vanished) =
        (server.anyone().socket().await, server.anyone().socket().await);
    // A socket sends its pongs as it is read.
    for _ in 0..3 {
        assert!(lively.stream.next().await.unwrap().unwrap().is_ping());
    }
    lively.ok(json!({ "type": "ping" })).await;
    let farewell = rest(vanished.stream.get_mut()).await;
    assert!(farewell.contains("the answer to a ping took too long"), "{farewell}");
}

#[tokio::test]
async fn a_flood_of_pings_that_are_never_read_is_stopped_even_with_the_limits_off() {
    let server = capped().with("LOZENGE_RATE_LIMITS", "off").start().await;
    let mut wire = server.anyone().socket().await;
    let ping = || Message::Ping(vec![0; 125].into());
    for _ in 0..1000 {
        wire.stream.feed(ping()).await.unwrap();
    }
    wire.stream.flush().await.unwrap();
    server.metric(r#"lozenge_refusals_total{code="limit_reached"} 1"#).await;
    server.metric("lozenge_sockets 0").await;
}

/// A match whose snapshot is 400 kB, most of it chat.
async fn talkative(server: &Server) -> Party {
    let party = Party::combat(server).await;
    let chat = "INSERT INTO chat (match_id, number, player_id, text)
                SELECT id, number, players[1], repeat('🂡', 500) FROM matches, generate_series(1, 200) AS number";
    sqlx::query(chat).execute(&mut server.database().await).await.unwrap();
    party
}

/// A socket that has asked for 100 MB of snapshots, and reads none.
async fn stalled(user: &User, party: &Party) -> Wire {
    let mut wire = user.socket().await;
    for id in 100..350 {
        wire.send(&json!({ "id": id, "type": "watch", "match": party.id }).to_string()).await;
    }
    wire
}

#[tokio::test]
async fn asking_much_and_reading_nothing_takes_little_memory() {
    let server = capped().with("LOZENGE_HEARTBEAT_MS", 500).start().await;
    let (party, anyone) = (talkative(&server).await, server.anyone());
    let _stalled = join_all((0..4).map(|_| stalled(&anyone, &party))).await;
    server.metric(r#"lozenge_refusals_total{code="too_slow"} 4"#).await;
    party.play(2).await;
}

#[tokio::test]
async fn a_client_that_stops_reading_slows_nobody_is_dropped_and_can_resume() {
    let server = capped().with("LOZENGE_SOCKET_BACKLOG", 8).start().await;
    let (party, anyone) = (talkative(&server).await, server.anyone());
    let mut slow = stalled(&anyone, &party).await;
    while !server.probe("/metrics").await.text.contains(r#"{code="limit_reached"} 1"#) {
        let (mover, shown) = party.turn().await.expect("the match outlasts the client");
        party.send(mover, &shown).await.ok();
    }

    let mut seen = 0;
    while let Some(message) = slow.next().await {
        if let Some(seq) = message["entry"]["seq"].as_u64() {
            assert_eq!(seq, seen + 1, "an update was skipped");
        }
        seen =
            message["entry"]["seq"].as_u64().or(message["match"]["seq"].as_u64()).unwrap_or(seen);
    }
    let watch = json!({ "type": "watch", "match": party.id, "since": seen });
    let resumed = anyone.socket().await.ok(watch).await;
    let seq = |entry: &Value| entry["seq"].as_u64().unwrap();
    let missed: Vec<_> = resumed["entries"].as_array().unwrap().iter().map(seq).collect();
    assert!(!missed.is_empty());
    assert_eq!(missed, (seen + 1..=seq(&party.show().await)).collect::<Vec<_>>());
}
