//! What releases stored and promised. Each folder in `tests/fixtures/stored` was written by one
//! build, and is never changed: see `docs/releases.md`.

mod answers;
mod api;
mod command_lines;
mod completeness;
mod corrections;
mod fixture;
mod pinning;
mod shapes;
mod terminal;

use std::fs;

use lozenge_rules::{GameId, Record};
use lozenge_tests::{Party, Server};
use serde_json::{Value, json};

use self::answers::{Answer, differences};
use self::fixture::{Fixture, Opened, Source, read_json};

/// Asks all that the release was asked, and plays every open match on.
async fn says_the_same_and_plays_on(fixture: &Fixture, source: Source, days_later: i64) {
    let opened = fixture.open(Server::setup(), source, days_later).await;
    let mut wrong = Vec::new();
    for then in corrections::right_answers(fixture) {
        let now = opened.ask(then.question.clone()).await;
        let place = format!("{} as {:?}: ", then.question.request, then.question.by);
        wrong.extend(differences(&json!(now), &json!(then), &place));
    }
    let (count, name) = (wrong.len(), fixture.name());
    wrong.truncate(40);
    assert!(wrong.is_empty(), "{count} differences from {name}:\n{}", wrong.join("\n"));

    let mut open: Vec<_> = fixture.answers().into_iter().filter(Answer::is_open_match).collect();
    open.dedup_by(|one, other| one.answer["id"] == other.answer["id"]);
    // A live lobby that fills would unseat whoever has a live match running, so lobbies come last.
    open.sort_by_key(|open| open.answer["status"] == "waiting");
    assert!(!open.is_empty());
    for Answer { answer, .. } in open {
        plays_on(&opened, &answer).await;
    }
}

async fn plays_on(opened: &Opened, stored: &Value) {
    let seated = stored["players"].as_array().unwrap().iter().filter(|s| s["forfeit"].is_null());
    let people = seated.filter_map(|seated| seated["player"]["id"].as_str());
    let mut party = Party::of(stored, people.map(|id| opened.player(id)).collect());
    while party.show().await["status"] == "waiting" {
        let lobby = party.show().await;
        if lobby["seats"] == lobby["players"].as_array().unwrap().len() {
            for player in &party.players {
                player.post(&party.path("/nonce"), json!({ "nonce": "late" })).await;
            }
        } else {
            party.join(&opened.server.guest("Newcomer").await).await;
        }
    }

    party.play(3).await;
    assert!(party.show().await["ply"].as_u64() > stored["ply"].as_u64(), "{}", party.id);
    for player in &party.players {
        player.post(&party.path("/resign"), Value::Null).await;
    }
    let record = party.players[0].get(&party.path("/record")).await;
    assert_eq!(record.status, 200, "{}: {}", party.id, record.text);
    Record::read(record.text.as_bytes()).unwrap().verify().unwrap();
}

#[tokio::test]
async fn every_releases_backup_is_restored_says_the_same_and_is_played_on() {
    for fixture in Fixture::releases() {
        says_the_same_and_plays_on(&fixture, Source::Backup, 2).await;
    }
}

#[tokio::test]
async fn every_stored_database_says_the_same_and_is_played_on_ten_years_later() {
    for fixture in Fixture::all() {
        says_the_same_and_plays_on(&fixture, Source::Statements, 3653).await;
    }
}

#[test]
fn every_stored_record_verifies_and_ends_as_it_did() {
    for fixture in Fixture::all() {
        let mut games = Vec::new();
        for file in fixture.files_in("records") {
            let record = Record::read(&fs::read(&file).unwrap()).unwrap();
            let (last, export) = (record.verify().unwrap(), read_json(&file));
            let (outcome, seats) = (&export["outcome"], export["players"].as_array().unwrap());
            assert_eq!(json!(last.scores()), outcome["scores"], "{}", file.display());
            if outcome["ending"] == "played_out" && seats.iter().all(|s| s["forfeit"].is_null()) {
                assert_eq!(json!(last.winners()), outcome["winners"], "{}", file.display());
                games.push(record.game);
            }
        }
        assert!(GameId::ALL.iter().all(|game| games.contains(game)), "only {games:?} have one");
    }
}

#[tokio::test]
async fn a_database_from_a_newer_server_is_refused_with_the_reason() {
    let mut server = Server::start().await;
    server.stop().await;
    let upgrade =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                   VALUES (9999, 'from the future', true, '', 0)";
    sqlx::query(upgrade).execute(&mut server.database().await).await.unwrap();

    let refusal =
        tokio::time::timeout(lozenge_tests::PATIENCE, server.operator(&[])).await.unwrap();
    let reason = String::from_utf8_lossy(&refusal.stderr);
    assert_eq!(refusal.status.code(), Some(1));
    assert!(reason.contains("newer than this server") && reason.contains("9999"), "{reason}");
}
