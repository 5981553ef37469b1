//! Bad input gets an error that names the cause, changes nothing, and disturbs nobody.

use std::process::Output;

use lozenge_tests::{Party, Reply, Server, Wire, program};
use reqwest::Method;
use serde_json::{Value, json};

#[tokio::test]
async fn a_bad_request_for_a_match_names_its_fault() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    for (request, cause) in [
        (json!({ "game": "chess" }), "the games are combat, fantan, cornerstones, baseball, tomb"),
        (json!({ "seats": 2 }), "missing field `game`"),
        (json!({ "game": "combat", "seats": 7 }), "is for 2 to 6 seats, not 7"),
        (json!({ "game": "combat", "seats": "two" }), "`seats`"),
        (json!({ "game": "combat", "privat": true }), "unknown field `privat`"),
        (json!({ "game": "combat", "options": { "bord": "classic" } }), "options board, max_turns"),
        (json!({ "game": "combat", "options": { "max_turns": 5 } }), "from 10 to 1000"),
        (json!({ "game": "combat", "options": { "board": ["x"] } }), "`options.board`"),
        (json!({ "game": "combat", "bots": ["easy", "easy"] }), "more bots than seats"),
        (json!({ "game": "combat", "bots": ["easy"], "rated": true }), "cannot seat bots"),
        (json!({ "game": "combat", "deal": "daily" }), "only a patience"),
        (json!({ "game": "combat", "clock": { "type": "days", "days": 0 } }), "1 to 14 days"),
        (json!({ "game": "baseball", "seats": 1, "rated": true }), "cannot be rated"),
    ] {
        ada.post("/matches", request).await.refused(422, "invalid", cause);
    }
    assert_eq!(ada.get("/matches").await.ok()["matches"], json!([]));
}

#[tokio::test]
async fn what_people_really_send_works_like_the_clean_form() {
    let server = Server::start().await;
    let ada = server.guest("Ada").await;
    let body = "\u{feff}{\r\n \"game\": \" Fantan\", \"options\": {\"Deck\": 500, \"jokers\": \"yes\", \"target\": null}}\r\n";
    let form = ada
        .request(Method::POST, "/api/v1/matches")
        .header("content-type", "application/x-www-form-urlencoded");
    let lobby = Reply::to(form.body(body)).await.expect(201);
    assert_eq!(
        json!([lobby["options"]["deck"], lobby["options"]["jokers"], lobby["seats"]]),
        json!(["500", true, 4])
    );

    let code = lobby["code"].as_str().unwrap().to_lowercase();
    assert_eq!(
        ada.get(&format!("/matches/{}%20{}", &code[..3], &code[3..])).await.ok()["id"],
        lobby["id"]
    );
    assert_eq!(
        ada.get("/matches?game=FANTAN&status=Waiting%20").await.ok()["matches"][0]["id"],
        lobby["id"]
    );
    let shouted = format!("bearer  {}", ada.token.as_ref().unwrap());
    Reply::to(server.anyone().request(Method::GET, "/api/v1/me").header("authorization", shouted))
        .await
        .ok();
}

#[tokio::test]
async fn a_body_that_is_not_a_json_object_or_is_too_large_is_refused() {
    let server = Server::start().await;
    let post = async |body: Vec<u8>| {
        Reply::to(server.anyone().request(Method::POST, "/api/v1/guests").body(body)).await
    };
    post(b"{\"name\": \"Ada\"".into()).await.refused(400, "malformed", "line 1 column 14");
    post(b"name=Ada".into()).await.refused(400, "malformed", "expected an object");
    post(b"[\"Ada\"]".into()).await.refused(400, "malformed", "expected an object");
    post(b"{\"name\": \"\xff\"}".into()).await.refused(400, "malformed", "unicode");
    post(Vec::new()).await.refused(422, "invalid", "missing field `name`");
    post(json!({ "name": "a".repeat(20_000) }).to_string().into()).await.refused(
        413,
        "too_large",
        "16384 bytes",
    );
}

#[tokio::test]
async fn a_bad_token_route_or_match_is_a_problem() {
    let server = Server::start().await;
    let (anyone, party) = (server.anyone(), Party::combat(&server).await);
    let forged = anyone.with_token("lz_0000").get(&party.path("")).await;
    forged.refused(401, "unauthorized", "unknown or has been revoked");
    assert_eq!(forged.headers["www-authenticate"], "Bearer");
    anyone.get("/nowhere").await.refused(404, "not_found", "route");
    anyone.delete("/games").await.refused(405, "method_not_allowed", "method");
    anyone.get("/matches/ZZZZZZ").await.refused(404, "not_found", "invite code");
    anyone.get("/matches/nonsense!").await.refused(404, "not_found", "6 or 8 letters");
    anyone.get("/matches/01900000-0000-7000-8000-000000000000").await.refused(
        404,
        "not_found",
        "match",
    );
    anyone.get("/ws").await.refused(400, "malformed", "WebSocket");
}

#[tokio::test]
async fn a_bad_message_is_answered_under_its_id_and_the_socket_goes_on() {
    let server = Server::start().await;
    let mut wire = server.guest("Ada").await.socket().await;
    for (text, id, code, cause) in [
        ("{\"id\": 7, \"type\": ", Value::Null, "malformed", "JSON"),
        ("{\"id\": 8, \"type\": \"dance\"}", json!(8), "invalid", "unknown variant `dance`"),
        (
            "{\"id\": 9, \"type\": \"move\", \"match\": \"ZZZZZZ\"}",
            json!(9),
            "invalid",
            "missing field `ply`",
        ),
        (
            "{\"id\": 10, \"type\": \"create\", \"game\": \"chess\"}",
            json!(10),
            "invalid",
            "unknown game",
        ),
        ("{\"type\": \"ping\"}", Value::Null, "invalid", "missing field `id`"),
    ] {
        wire.send(text).await;
        let error = wire.message("error").await;
        assert_eq!((&error["id"], &error["problem"]["code"]), (&id, &json!(code)), "{error}");
        assert!(error["problem"]["detail"].as_str().unwrap().contains(cause), "{error}");
    }
    wire.ok(json!({ "type": "ping" })).await;
}

#[tokio::test]
async fn an_oversized_frame_closes_only_its_own_socket_and_says_why() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let (mut loud, mut other) = (party.players[0].socket().await, party.players[1].socket().await);
    other.ok(json!({ "type": "watch", "match": party.id })).await;
    loud.send(
        &json!({ "id": 1, "type": "say", "match": party.id, "text": "a".repeat(100_000) })
            .to_string(),
    )
    .await;
    assert_eq!(loud.message("error").await["problem"]["code"], "too_large");
    assert_eq!(loud.next().await, None);
    party.play(1).await;
    assert_eq!(other.entry("moved").await["state"]["ply"], 1);
}

#[tokio::test]
async fn a_socket_that_does_not_begin_with_a_good_hello_is_told_so_and_closed() {
    let server = Server::start().await;
    for (first, code) in [
        (json!({ "type": "ping" }), "malformed"),
        (json!({ "type": "hello", "version": 2 }), "unsupported_version"),
        (json!({ "type": "hello", "version": 1, "token": "lz_0000" }), "unauthorized"),
    ] {
        let mut wire = Wire::open(&server.anyone()).await;
        assert_eq!(wire.ask(first).await["problem"]["code"], code);
        assert_eq!(wire.next().await, None);
    }
}

async fn failed_start(arguments: &[&str]) -> String {
    let mut command = tokio::process::Command::new(program("lozenge-server"));
    let Output { status, stderr, .. } = command.args(arguments).output().await.unwrap();
    assert_eq!(status.code(), Some(1));
    String::from_utf8(stderr).unwrap()
}

#[tokio::test]
async fn a_taken_port_is_named_and_its_server_is_left_alone() {
    let server = Server::start().await;
    let error =
        failed_start(&["--listen", &server.host(), "--database-url", &server.database_url()]).await;
    assert!(error.contains(&format!("{}: the port is already in use", server.host())), "{error}");
    server.guest("Ada").await;
}

#[tokio::test]
async fn an_unreachable_database_is_named_without_its_password() {
    // The port is ours and stays so, but nothing listens on it.
    let held = tokio::net::TcpSocket::new_v4().unwrap();
    held.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let place = held.local_addr().unwrap();
    let url = format!("postgres://ada:hunter2@{place}/games");
    let error = failed_start(&["--listen", "127.0.0.1:0", "--database-url", &url]).await;
    assert!(error.contains(&format!("cannot reach the database at {place}")), "{error}");
    assert!(!error.contains("hunter2"), "{error}");

    let error = failed_start(&["--listen", "127.0.0.1:0", "--database-url", "games.db"]).await;
    assert!(error.contains("must look like postgres://"), "{error}");
}

#[tokio::test]
async fn every_route_refuses_a_parameter_or_a_field_that_it_does_not_know() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    let ada = &party.players[0];
    let document = ada.get("/openapi.json").await.ok();
    for (route, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let (method, path) = (method.to_uppercase(), route.replace("{match}", &party.id));
            let request = |query| ada.request(method.parse().unwrap(), &format!("{path}{query}"));
            let reply = lozenge_tests::Reply::to(request("?colour=red")).await;
            reply.refused(400, "malformed", "unknown field `colour`");
            if operation["requestBody"].is_null() {
                let reply =
                    lozenge_tests::Reply::to(request("").json(&json!({ "colour": 1 }))).await;
                reply.refused(422, "invalid", "unknown field `colour`");
            }
        }
    }
    let mut answer =
        ada.socket().await.ask(json!({ "type": "watch_lobbies", "game": "tomb" })).await;
    assert_eq!(answer["problem"]["detail"].take(), "unknown field `game` for this command");
    let clock = json!({ "type": "days", "days": 1, "increment_secs": 5 });
    let request = json!({ "game": "combat", "clock": clock });
    ada.post("/matches", request.clone()).await.refused(422, "invalid", "`increment_secs`");
    ada.put("/me/seek", request).await.refused(422, "invalid", "`increment_secs`");
    assert_eq!(ada.post(&party.path("/resign"), json!({})).await.ok()["status"], "aborted");
}
