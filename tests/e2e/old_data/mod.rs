//! What earlier versions stored. Each folder in `tests/fixtures/stored` is one version's, and is
//! never changed: a dump of a database, what the server answered from it, and its records.

mod writing;

use std::fs;
use std::path::{Path, PathBuf};

use futures_util::future::join_all;
use lozenge_rules::{GameId, Record};
use lozenge_tests::{Party, Server, new_database};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

const PASSWORD: &str = "correct horse";

/// Moves every time in the database back by `YEARS`, as if the dump had lain in a drawer.
const YEARS_PASS: &str = "DO $$ DECLARE c record; BEGIN
    FOR c IN SELECT table_name, column_name FROM information_schema.columns
             WHERE table_schema = 'public' AND data_type IN ('timestamp with time zone', 'date') LOOP
        EXECUTE format('UPDATE public.%I SET %2$I = %2$I - interval ''YEARS years''', c.table_name, c.column_name);
    END LOOP;
END $$";

fn stored() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/stored")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty(), "{} is empty", folder.display());
    files
}

fn read_json(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// An answer without what the passing of time changes, or what may be reworded or reordered.
fn lasting(answer: &Value) -> Value {
    let fleeting = |name: &str| {
        name.ends_with("_at") || ["at", "seq", "clocks", "deadline_ms", "legal"].contains(&name)
    };
    match answer {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, value)| !fleeting(name) && !value.is_null());
            kept.map(|(name, value)| (name.clone(), lasting(value))).collect()
        }
        Value::Array(items) => items.iter().map(lasting).collect(),
        plain => plain.clone(),
    }
}

/// Checks that `now` says all that `then` did. It may have more fields.
fn still_says(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter()
                .for_each(|(name, then)| still_says(&now[name], then, &format!("{place}.{name}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| still_says(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

async fn opens_and_plays_on(version: &Path, years: i32) {
    let url = new_database();
    let mut db = PgConnection::connect(&url).await.unwrap();
    let dump = fs::read_to_string(version.join("database.sql")).unwrap();
    sqlx::raw_sql(AssertSqlSafe(dump)).execute(&mut db).await.unwrap();
    let ageing = YEARS_PASS.replace("YEARS", &years.to_string());
    sqlx::raw_sql(AssertSqlSafe(ageing)).execute(&mut db).await.unwrap();
    let server = Server::setup().database(&url).start().await;

    let (anyone, then) = (server.anyone(), read_json(&version.join("answers.json")));
    let log_in = json!({ "name": "Ada", "password": PASSWORD });
    let ada = anyone.with_session(&anyone.post("/sessions", log_in).await.expect(201));
    let bob = anyone.with_token(then["bobs_token"].as_str().unwrap());
    for (path, answer) in then["answers"].as_object().unwrap() {
        still_says(&ada.get(path).await.ok(), answer, path);
    }
    for file in files_in(&version.join("records")) {
        let record = read_json(&file);
        let path = format!("/matches/{}/record", record["id"].as_str().unwrap());
        still_says(&ada.get(&path).await.ok(), &lasting(&record), &path);
    }

    let running = then["answers"].as_object().unwrap().values();
    for shown in running.filter(|answer| answer["status"] == "playing") {
        let party = Party::of(shown, vec![ada.clone(), bob.clone()]);
        party.play(2).await;
        assert!(party.show().await["ply"].as_u64() > shown["ply"].as_u64(), "{}", party.id);
        ada.post(&party.path("/resign"), Value::Null).await;
        bob.post(&party.path("/resign"), Value::Null).await;
        // A daily deal's record may still be closed.
        if shown["deal"] != "daily" {
            let record = ada.get(&party.path("/record")).await;
            Record::read(record.text.as_bytes()).unwrap().verify().unwrap();
        }
    }
}

#[tokio::test]
async fn every_versions_database_opens_whole_and_is_played_on_whatever_the_date() {
    for version in files_in(&stored()) {
        join_all([0, 10, -1].map(|years| opens_and_plays_on(&version, years))).await;
    }
}

#[test]
fn every_versions_records_verify_and_end_as_they_did() {
    let mut games = Vec::new();
    for file in files_in(&stored()).iter().flat_map(|version| files_in(&version.join("records"))) {
        let record = Record::read(&fs::read(&file).unwrap()).unwrap();
        let (last, outcome) = (record.verify().unwrap(), read_json(&file)["outcome"].take());
        assert_eq!(json!(last.scores()), outcome["scores"], "{}", file.display());
        if outcome["ending"] == "played_out" {
            assert_eq!(json!(last.winners()), outcome["winners"], "{}", file.display());
            games.push(record.game);
        }
    }
    assert!(
        GameId::ALL.iter().all(|game| games.contains(game)),
        "a game has no fixture: {games:?}"
    );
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
