//! Rates, and whose they are. Every request here comes from loopback, and only names another address.

use std::time::Duration;

use lozenge_tests::{Party, Reply, Server, User};
use reqwest::Method;
use serde_json::{Value, json};

use super::capped;
use crate::notifications::mail::Postbox;
use crate::people::challenge;

const SCHOOL: &str = "192.0.2.1";
const HOME: &str = "192.0.2.2";

/// A server behind a proxy, with one rate lowered to three a minute.
async fn with_three(rate: &str) -> Server {
    capped().with("LOZENGE_TRUSTED_PROXIES", "127.0.0.1").with(rate, 3).start().await
}

/// Sends a request as a proxy would for someone at `address`. A null body makes it a `GET`.
async fn from(address: &str, user: &User, path: &str, body: Value) -> Reply {
    let method = if body.is_null() { Method::GET } else { Method::POST };
    let request =
        user.request(method, &format!("/api/v1{path}")).header("x-forwarded-for", address);
    Reply::to(if body.is_null() { request } else { request.json(&body) }).await
}

/// Checks that `ask` is allowed `allowed` times at once, and no more than one more every 20 seconds.
async fn runs_out(allowed: u64, what: &str, mut ask: impl AsyncFnMut() -> Reply) {
    let (began, mut granted) = (std::time::Instant::now(), 0);
    let refusal = loop {
        match ask().await {
            reply if reply.status == 429 => break reply,
            reply => assert!(reply.status < 300 || reply.status == 401, "{}", reply.text),
        }
        granted += 1;
        assert!(granted <= 3 + began.elapsed().as_secs() / 20, "{what} were not limited");
    };
    assert!(granted >= allowed, "only {granted} {what} were allowed");
    refusal.refused(429, "rate_limited", what);
    let wait = refusal.json()["retry_after"].as_u64().unwrap();
    assert!((1..=21).contains(&wait) && refusal.headers["retry-after"] == wait.to_string());
}

#[tokio::test]
async fn each_address_has_its_own_rates() {
    let log_in = json!({ "name": "Ada", "password": "a wrong guess" });
    for (rate, what, path, body) in [
        ("LOZENGE_ADDRESS_RATE", "requests from this address", "/games", Value::Null),
        ("LOZENGE_GUEST_RATE", "new guests", "/guests", json!({ "name": "Ada" })),
        ("LOZENGE_PASSWORD_RATE", "passwords from this address", "/sessions", log_in),
        ("LOZENGE_EXPORT_RATE", "exports", "/exports/matches.csv", Value::Null),
    ] {
        let server = with_three(rate).await;
        let anyone = server.anyone();
        runs_out(3, what, async || from(SCHOOL, &anyone, path, body.clone()).await).await;
        assert_ne!(from(HOME, &anyone, path, body).await.status, 429);
    }
}

#[tokio::test]
async fn a_players_rate_covers_requests_and_commands_and_spares_their_neighbour() {
    let server = with_three("LOZENGE_PLAYER_RATE").await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let mut wire = ada.socket().await;
    runs_out(2, "requests by this player", async || ada.get("/me").await).await;
    let refusal = wire.ask(json!({ "type": "ping" })).await["problem"].take();
    assert!(refusal["code"] == "rate_limited" && refusal["retry_after"].is_u64(), "{refusal}");
    bob.get("/me").await.ok();
}

#[tokio::test]
async fn chat_and_hints_have_rates_of_their_own() {
    let setup = capped().with("LOZENGE_CHAT_RATE", 3).with("LOZENGE_HINT_RATE", 3);
    let server = setup.start().await;
    let party = Party::combat(&server).await;
    let (mover, chat, hint) =
        (party.turn().await.unwrap().0, party.path("/chat"), party.path("/hint"));
    runs_out(3, "chat lines", async || mover.post(&chat, json!({ "text": "Hi" })).await).await;
    runs_out(3, "hints", async || mover.post(&hint, Value::Null).await).await;
    let winnable = mover.post("/matches", json!({ "game": "tomb", "deal": "winnable" })).await;
    winnable.refused(429, "rate_limited", "winnable deals");
    server.guest("Cy").await.post(&chat, json!({ "text": "Hi" })).await.expect(201);
    party.play(2).await;
}

#[tokio::test]
async fn reviews_practice_and_puzzles_have_rates_of_their_own() {
    let setup = capped().with("LOZENGE_REVIEW_RATE", 1).with("LOZENGE_PRACTICE_RATE", 3);
    let server = setup.with("LOZENGE_PUZZLE_RATE", 3).start().await;
    let [first, second] = [Party::combat(&server).await, Party::combat(&server).await];
    tokio::join!(first.lose(0), second.lose(0));
    let (ada, practice) = (&first.players[0], first.path("/practice"));
    runs_out(3, "practice", async || ada.post(&practice, json!({ "ply": 0 })).await).await;
    let puzzle = ada.get("/puzzles/daily").await.ok()["id"].take();
    let attempts = format!("/puzzles/{}/attempts", puzzle.as_str().unwrap());
    runs_out(3, "puzzles", async || ada.post(&attempts, Value::Null).await).await;
    let ask = async |party: &Party| ada.post(&party.path("/review"), Value::Null).await;
    ask(&first).await.expect(202);
    ask(&second).await.refused(429, "rate_limited", "reviews");
    assert!(ask(&first).await.status < 300, "one that is under way costs nothing");
}

#[tokio::test]
async fn challenges_reports_and_mails_have_rates_of_their_own() {
    let postbox = Postbox::start().await;
    let setup = postbox.serving(capped()).with("LOZENGE_CHALLENGE_RATE", 3);
    let setup = setup.with("LOZENGE_REPORT_RATE", 1).with("LOZENGE_MAIL_RATE", 1);
    let server = setup.with("LOZENGE_ADDRESS_MAIL_RATE", 3).start().await;
    let [ada, bob] = server.guests(["Ada", "Bob"]).await;
    runs_out(3, "challenges", async || ada.post("/matches", challenge(&[&bob])).await).await;

    let report = json!({ "subject": "name", "player": bob.id });
    ada.post("/reports", report.clone()).await.expect(201);
    ada.post("/reports", report).await.refused(429, "rate_limited", "reports");
    // The second is one too many for its recipient, and the last for the address that asks.
    for (to, status) in [("a", 202), ("A", 429), ("b", 202), ("c", 429)] {
        let request = json!({ "address": format!("{to}@example.org") });
        server.anyone().post("/reset-links", request).await.expect(status);
    }
}

#[tokio::test]
async fn guessing_at_a_password_is_stopped_without_locking_its_owner_out() {
    let server = with_three("LOZENGE_LOGIN_RATE").await;
    let (anyone, password) = (server.anyone(), "correct horse");
    server.guest("Ada").await.post("/me/register", json!({ "password": password })).await.ok();
    let log_in = async |address, name: &str, password: &str| {
        from(address, &anyone, "/sessions", json!({ "name": name, "password": password })).await
    };
    let mut spellings = ["Ada", "ADA", " ada "].into_iter().cycle();
    let guess = async || log_in(SCHOOL, spellings.next().unwrap(), "a wrong guess").await;
    runs_out(3, "attempts at this name's password", guess).await;
    log_in(SCHOOL, "Bob", "a wrong guess").await.expect(401);
    log_in(HOME, "Ada", password).await.expect(201);
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_as_far_as_trusted_proxies_wrote_it() {
    let open = capped().with("LOZENGE_ADDRESS_RATE", 3).start().await;
    for (server, proxys_part) in
        [(open, ""), (with_three("LOZENGE_ADDRESS_RATE").await, ", 192.0.2.1")]
    {
        let (anyone, mut forgeries) = (server.anyone(), 10..);
        runs_out(3, "requests from this address", async || {
            let chain = format!("192.0.2.{}{proxys_part}", forgeries.next().unwrap());
            from(&chain, &anyone, "/games", Value::Null).await
        })
        .await;
        assert_eq!(server.probe("/healthz").await.status, 200, "a probe is never limited");
    }
}

#[tokio::test]
async fn a_socket_past_its_addresss_rate_stays_open_and_is_served_after_retry_after() {
    let server = capped().with("LOZENGE_ADDRESS_RATE", 60).start().await;
    let (mut wire, ping) = (server.anyone().socket().await, json!({ "type": "ping" }));
    let wait = loop {
        if let Some(wait) = wire.ask(ping.clone()).await["problem"]["retry_after"].as_u64() {
            break wait;
        }
        assert!(wire.transcript.len() < 1000, "commands were not limited");
    };
    tokio::time::sleep(Duration::from_secs(wait)).await;
    wire.ok(ping).await;
}

#[tokio::test]
async fn with_the_limits_off_no_rate_or_count_applies() {
    let setup = capped().with("LOZENGE_ADDRESS_RATE", 1).with("LOZENGE_PLAYER_MATCHES", 1);
    let server = setup.with("LOZENGE_RATE_LIMITS", "off").start().await;
    let ada = server.guest("Ada").await;
    for _ in 0..3 {
        ada.post("/matches", json!({ "game": "tomb" })).await.expect(201);
    }
}

#[tokio::test]
async fn a_player_who_floods_does_not_use_up_the_rate_of_their_address() {
    let setup = capped().with("LOZENGE_ADDRESS_RATE", 20).with("LOZENGE_PLAYER_RATE", 3);
    let server = setup.start().await;
    let (flooder, classmate) = (server.guest("Ada").await, server.guest("Bob").await);
    for _ in 0..60 {
        flooder.get("/me").await;
    }
    classmate.get("/me").await.ok();
}
