//! Guests, passwords, tokens, and leaving with one's data.

use lozenge_tests::{Party, Server, User};
use serde_json::{Value, json};

pub const PASSWORD: &str = "correct hörse";

pub async fn registered(server: &Server, name: &str) -> User {
    let guest = server.guest(name).await;
    guest.post("/me/register", json!({ "password": PASSWORD })).await.ok();
    guest
}

pub async fn log_in(server: &Server, name: &str, password: &str) -> lozenge_tests::Reply {
    server.anyone().post("/sessions", json!({ "name": name, "password": password })).await
}

#[tokio::test]
async fn a_guest_registers_keeps_their_history_and_logs_in_on_another_device() {
    let server = Server::start().await;
    let party = Party::combat(&server).await;
    party.lose(1).await;
    let mut me = party.players[0]
        .post("/me/register", json!({ "name": "Zoë", "password": PASSWORD }))
        .await
        .ok();
    me.as_object_mut().unwrap().remove("recovery_code").unwrap();
    assert_eq!(me, json!({ "id": party.players[0].id, "name": "Zoë", "kind": "registered" }));

    let session = log_in(&server, " ZOE\u{308} ", "correct ho\u{308}rse").await.expect(201);
    let phone = server.anyone().with_session(&session);
    let history = phone.get("/matches?player=zoë").await.ok();
    assert_eq!(history["matches"][0]["players"][0]["player"], me);
    assert_eq!(party.show().await["players"][0]["player"], me);
    phone.post("/me/register", json!({ "password": PASSWORD })).await.refused(
        409,
        "wrong_state",
        "already",
    );

    phone.delete("/sessions/current").await.expect(204);
    phone.get("/me").await.refused(401, "unauthorized", "revoked");
    party.players[0].get("/me").await.ok();
}

#[tokio::test]
async fn a_failed_log_in_does_not_say_whether_the_name_or_the_password_was_wrong() {
    let server = Server::start().await;
    registered(&server, "Ada").await;
    server.guest("Bob").await;
    let wrong = log_in(&server, "Ada", "wrong password").await;
    wrong.refused(401, "wrong_credentials", "the name or the password");
    for name in ["Nobody", "Bob", "\u{0}"] {
        assert_eq!(log_in(&server, name, PASSWORD).await.text, wrong.text);
    }
}

#[tokio::test]
async fn nobody_can_pass_for_a_registered_player() {
    let server = Server::start().await;
    let earlier = server.guest("BOB").await;
    registered(&server, "Bob").await;
    assert!(earlier.get("/me").await.ok()["name"].as_str().unwrap().starts_with("BOB (guest "));
    for name in ["bob", "Ｂｏｂ", "Воb", "B\u{200b}ob", "B0b"] {
        server.anyone().post("/guests", json!({ "name": name })).await.refused(
            409,
            "name_taken",
            "looks like",
        );
        earlier.put("/me/name", json!({ "name": name })).await.refused(
            409,
            "name_taken",
            "looks like",
        );
        let register =
            earlier.post("/me/register", json!({ "name": name, "password": PASSWORD })).await;
        register.refused(409, "name_taken", "looks like");
    }
    assert_eq!(earlier.get("/me").await.ok()["kind"], "guest");
}

#[tokio::test]
async fn of_two_who_register_one_name_at_once_one_gets_it() {
    let server = Server::start().await;
    let (first, second) = (server.guest("A").await, server.guest("B").await);
    let request = |name| json!({ "name": name, "password": PASSWORD });
    let replies = tokio::join!(
        first.post("/me/register", request("Ada")),
        second.post("/me/register", request("ADA"))
    );
    let mut statuses = [replies.0.status, replies.1.status];
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409]);
}

#[tokio::test]
async fn a_bad_name_or_password_is_refused_with_its_cause() {
    let server = Server::start().await;
    for (name, cause) in [
        ("", "empty"),
        ("a\u{202e}b", "U+202E"),
        ("\u{1b}[2J", "U+001B"),
        (&"a".repeat(33), "at most 32"),
    ] {
        server
            .anyone()
            .post("/guests", json!({ "name": name }))
            .await
            .refused(422, "invalid", cause);
    }
    let guest = server.guest("Robert'); DROP TABLE players;--").await;
    guest
        .post("/me/register", json!({ "password": "short" }))
        .await
        .refused(422, "invalid", "8 to 256");
    assert_eq!(guest.get("/me").await.ok()["name"], "Robert'); DROP TABLE players;--");
}

#[tokio::test]
async fn changing_the_password_logs_other_devices_out_and_closes_their_sockets() {
    let server = Server::start().await;
    let ada = registered(&server, "Ada").await;
    let phone = ada.with_session(&log_in(&server, "Ada", PASSWORD).await.expect(201));
    let mut wire = phone.socket().await;
    ada.put("/me/password", json!({ "old": "a wrong one", "new": "battery staple" }))
        .await
        .refused(403, "forbidden", "wrong");
    phone.get("/me").await.ok();

    ada.put("/me/password", json!({ "old": PASSWORD, "new": "battery staple" })).await.expect(204);
    assert_eq!(wire.message("error").await["problem"]["code"], "unauthorized");
    assert_eq!((phone.get("/me").await.status, ada.get("/me").await.status), (401, 200));
    assert_eq!(log_in(&server, "Ada", PASSWORD).await.status, 401);
    assert_eq!(log_in(&server, "Ada", "battery staple").await.status, 201);
}

#[tokio::test]
async fn an_api_token_plays_but_cannot_manage_the_account_and_can_be_revoked() {
    let server = Server::start().await;
    let ada = registered(&server, "Ada").await;
    let made = ada.post("/me/tokens", json!({ "label": "my bot" })).await.expect(201);
    let bot = ada.with_token(made["token"].as_str().unwrap());
    Party::host(&bot, json!({ "game": "tomb" })).await.play(1).await;
    for reply in [
        bot.get("/me/tokens").await,
        bot.get("/me/export").await,
        bot.post("/me/delete", Value::Null).await,
    ] {
        reply.refused(403, "forbidden", "API token");
    }
    let listed = ada.get("/me/tokens").await.ok()["tokens"].take();
    assert_eq!((&listed[0], &listed[1]["current"]), (&made["info"], &json!(true)));

    let path = format!("/me/tokens/{}", made["info"]["id"].as_str().unwrap());
    server.guest("Eve").await.delete(&path).await.refused(404, "not_found", "token");
    ada.delete(&path).await.expect(204);
    assert_eq!(bot.get("/me").await.status, 401);
}

#[tokio::test]
async fn tokens_and_passwords_are_stored_only_as_hashes() {
    let server = Server::start().await;
    let token = registered(&server, "Ada").await.token.unwrap();
    let rows =
        "SELECT tokens::text || encode(hash, 'escape') || players::text FROM tokens, players";
    let stored: String =
        sqlx::query_scalar(rows).fetch_one(&mut server.database().await).await.unwrap();
    assert!(
        stored.contains("$argon2id$")
            && !stored.contains(PASSWORD)
            && !stored.contains(&token[3..])
    );
}

#[tokio::test]
async fn a_player_exports_their_data_and_deletes_the_account_but_the_matches_stay() {
    let server = Server::start().await;
    let (ada, bob) = (registered(&server, "Ada").await, server.guest("Bob").await);
    let request = json!({ "game": "combat", "rated": true });
    let (old, running) = (
        Party::between(&[&ada, &bob], request.clone()).await,
        Party::between(&[&ada, &bob], request).await,
    );
    old.lose(1).await;
    running.play(2).await;
    ada.post(&old.path("/chat"), json!({ "text": "I am Ada" })).await.expect(201);

    let export = ada.get("/me/export").await.text;
    let lines: Vec<Value> =
        export.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines.iter().map(|line| &line["type"]).collect::<Vec<_>>(),
        ["account", "match", "chat"]
    );
    assert_eq!((&lines[1]["id"], &lines[2]["line"]["text"]), (&json!(old.id), &json!("I am Ada")));

    ada.post("/me/delete", Value::Null).await.refused(422, "invalid", "`password`");
    ada.post("/me/delete", json!({ "password": PASSWORD })).await.expect(204);
    assert_eq!(ada.get("/me").await.status, 401);
    assert_eq!(bob.get(&running.path("")).await.ok()["winners"], json!([1]));
    for path in [
        "/matches".to_owned(),
        "/leaderboards/combat".to_owned(),
        old.path(""),
        old.path("/log"),
        old.path("/chat"),
    ] {
        assert!(!bob.get(&path).await.ok().to_string().contains("Ada"), "{path}");
    }
    let gone = bob.get(&old.path("/record")).await.ok()["players"][0].take();
    assert_eq!(json!([gone["player"]["kind"], gone["rating_change"]]), json!(["deleted", null]));
    let history = bob.get(&format!("/players/{}/ratings/combat", ada.id)).await.ok();
    assert_eq!(history["points"], json!([]));
    registered(&server, "Ada").await;
}

#[tokio::test]
async fn a_cookie_brings_a_session_back_and_opens_nothing_else() {
    let server = Server::start().await;
    let (ada, anyone) = (server.guest("Ada").await, server.anyone());
    let keep = ada.request(reqwest::Method::PUT, "/api/v1/sessions/cookie");
    let kept = lozenge_tests::Reply::to(keep.header("origin", "https://lozenge.test")).await;
    let (cookie, terms) = kept.headers["set-cookie"].to_str().unwrap().split_once("; ").unwrap();
    assert_eq!(terms, "Max-Age=34560000; HttpOnly; SameSite=Strict; Secure");

    let get = |path| {
        let request = anyone.request(reqwest::Method::GET, path);
        lozenge_tests::Reply::to(request.header("cookie", format!("other=1; {cookie}")))
    };
    assert_eq!(get("/api/v1/sessions/cookie").await.ok()["token"], json!(ada.token));
    assert_eq!(get("/api/v1/me").await.status, 401);
    anyone.get("/sessions/cookie").await.expect(204);
    ada.delete("/sessions/current").await.expect(204);
    get("/api/v1/sessions/cookie").await.expect(204);
}
