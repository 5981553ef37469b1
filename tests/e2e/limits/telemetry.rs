//! What the log and the metrics must never hold.

use lozenge_rules::GameId;
use lozenge_tests::Party;
use lozenge_tests::faults::Nats;
use reqwest::Url;
use serde_json::{Value, json};

use super::capped;

#[tokio::test]
async fn no_token_password_or_secret_is_logged_at_any_level() {
    let nats = Nats::start().await;
    let everything = "trace,async_nats::connection=trace,tungstenite::protocol=trace";
    let setup = capped().with("RUST_LOG", everything).with("NATS_URL", nats.url());
    let mut server = setup.start().await;
    let (ada, password, wrong) = (server.guest("Ada").await, "correct horse", "battery staple");
    ada.post("/me/register", json!({ "password": password })).await.ok();
    let log_in = async |password: Value| {
        server.anyone().post("/sessions", json!({ "name": "Ada", "password": password })).await
    };
    let session = log_in(password.into()).await.expect(201);
    log_in(wrong.into()).await.expect(401);
    log_in(json!([wrong])).await.expect(422);
    let api = ada.post("/me/tokens", json!({ "label": "a bot" })).await.expect(201);
    ada.with_token("a-mistyped-token").get("/me").await.expect(401);

    let party = Party::host(&ada, json!({ "game": "tomb", "private": true })).await;
    ada.socket().await.ok(json!({ "type": "watch", "match": party.code })).await;
    ada.get(&format!("/matches/{}", party.code)).await.ok();
    party.lose(0).await;
    let record = ada.get(&party.path("/record")).await.ok();
    server.stop().await;

    let (log, database) = (server.log() + &server.output(), Url::parse(&server.database_url()));
    assert!(log.contains("DEBUG") && log.contains(&party.id), "the log is not at its fullest");
    let given = [&session["token"], &api["token"], &record["seed"], &record["proof"]["secret"]];
    let database = database.unwrap();
    let passwords = [password, wrong, &nats.password, database.password().unwrap(), "$argon2"];
    let others = [ada.token.as_deref().unwrap(), "a-mistyped-token", &party.code];
    for secret in given.map(|text| text.as_str().unwrap()).iter().chain(&passwords).chain(&others) {
        assert_eq!(log.lines().find(|line| line.contains(secret)), None);
    }
}

#[tokio::test]
async fn nothing_that_a_client_chooses_becomes_a_label() {
    let server = capped().start().await;
    let party = Party::combat(&server).await;
    let mut wires = party.sit_down().await;
    party.play(2).await;
    for junk in ["junk-1", "junk-2"] {
        party.players[0].get(&format!("/{junk}")).await.expect(404);
        party.players[0].post("/matches", json!({ "game": junk })).await.expect(422);
        wires[0].ask(json!({ "type": junk })).await;
    }

    let metrics = server.probe("/metrics").await.text;
    for name in ["move_seconds_count 2", "commit_batch_moves_sum 2", "sockets 2"] {
        assert!(metrics.contains(&format!("\nlozenge_{name}\n")), "{metrics} lacks {name}");
    }
    let labels = metrics.lines().filter_map(|line| line.split_once('{')?.1.split_once('}'));
    for label in labels.flat_map(|(labels, _)| labels.split(',')) {
        let (name, value) = label.trim_end_matches('"').split_once("=\"").unwrap();
        let fixed = match name {
            "le" => value.parse::<f64>().is_ok(),
            "game" => GameId::ALL.iter().any(|game| game.text() == value),
            "status" => ["waiting", "playing"].contains(&value),
            "code" => ["not_found", "invalid"].contains(&value),
            _ => false,
        };
        assert!(fixed, "{label}");
    }
}
