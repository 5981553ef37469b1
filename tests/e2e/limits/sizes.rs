//! The size and nesting of what a client sends.

use futures_util::SinkExt;
use lozenge_tests::Reply;
use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::{begin, capped, rest};

#[tokio::test]
async fn a_body_or_a_message_may_reach_the_limit_but_not_pass_it() {
    let server = capped().with("LOZENGE_MAX_MESSAGE_BYTES", 1000).start().await;
    let anyone = server.anyone();
    let post = async |size: usize| {
        let body = format!("{:size$}", r#"{"name": "Ada"}"#);
        Reply::to(anyone.request(Method::POST, "/api/v1/guests").body(body)).await
    };
    post(1000).await.expect(201);
    post(1001).await.refused(413, "too_large", "1000 bytes");

    let mut wire = anyone.socket().await;
    for (size, answer) in [(1000, "ok"), (1001, "error")] {
        wire.send(&format!("{:size$}", r#"{"id": 7, "type": "ping"}"#)).await;
        assert_eq!(wire.next().await.unwrap()["type"], answer);
    }
    assert_eq!(wire.next().await, None);
}

#[tokio::test]
async fn headers_or_a_body_without_an_end_are_cut_short() {
    let server = capped().start().await;
    let post = "POST /api/v1/guests HTTP/1.1\r\nHost: x\r\n";
    let chunk = format!("400\r\n{}\r\n", " ".repeat(0x400));
    for (head, filler, status) in [
        (format!("{post}X-Long: "), "a".repeat(1024), 431),
        (format!("{post}Content-Length: 1000000000000\r\n\r\n"), " ".repeat(1024), 413),
        (format!("{post}Transfer-Encoding: chunked\r\n\r\n"), chunk, 413),
    ] {
        let (reader, mut writer) = begin(&server, &head).await.into_split();
        let flood = async { while writer.write_all(filler.as_bytes()).await.is_ok() {} };
        let (answer, ()) = tokio::join!(rest(reader), flood);
        // Hanging up on a sender resets the connection, which may overtake the answer.
        assert!(answer.is_empty() || answer.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
    }
    server.metric(r#"lozenge_refusals_total{code="too_large"} 2"#).await;
}

#[tokio::test]
async fn a_frame_that_claims_a_terabyte_or_a_message_in_many_parts_is_refused() {
    let server = capped().start().await;
    let mut boastful = server.anyone().socket().await;
    let header = [&[0x81, 0xff][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    boastful.stream.get_mut().write_all(&header).await.unwrap();

    let mut piecemeal = server.anyone().socket().await;
    for kind in [Data::Text, Data::Continue, Data::Continue] {
        let part = Frame::message(vec![b' '; 8000], OpCode::Data(kind), false);
        piecemeal.stream.send(Message::Frame(part)).await.unwrap();
    }
    for mut wire in [boastful, piecemeal] {
        assert_eq!(wire.next().await.unwrap()["problem"]["code"], "too_large");
    }
}

#[tokio::test]
async fn deep_nesting_is_refused_and_overflows_no_stack() {
    let server = capped().start().await;
    let (ada, nest) = (server.guest("Ada").await, "[".repeat(8000) + &"]".repeat(8000));
    let fields = format!(r#""game": "combat", "options": {{"board": {nest}}}"#);
    let request = ada.request(Method::POST, "/api/v1/matches").body(format!("{{{fields}}}"));
    Reply::to(request).await.refused(400, "malformed", "recursion limit");

    let mut wire = ada.socket().await;
    wire.send(&format!(r#"{{"id": 9, "type": "create", {fields}}}"#)).await;
    let refusal = wire.next().await.unwrap();
    assert_eq!(json!([refusal["id"], refusal["problem"]["code"]]), json!([9, "malformed"]));
    wire.ok(json!({ "type": "ping" })).await;
}
