//! That a release's fixture has something of every kind, by that release's own schema and API.

use std::collections::BTreeSet;

use lozenge_tests::Server;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::answers::walk;
use super::fixture::{Fixture, Source, read_json};

/// The field of an answer that holds each of these types.
const KINDS: [(&str, &str); 11] = [
    ("type", "Happening"),
    ("type", "Clock"),
    ("ending", "Ending"),
    ("forfeit", "Forfeit"),
    ("offer", "Offer"),
    ("deal", "Deal"),
    ("bot", "BotLevel"),
    ("seating", "Seating"),
    ("spectators", "Spectators"),
    ("kind", "PlayerKind"),
    ("kind", "TokenKind"),
];

/// The values of one of the release's enums, or the tags of one of its unions.
fn members(fixture: &Fixture, name: &str) -> Vec<String> {
    let mut document = read_json(&fixture.folder.join("openapi.json"));
    let mut members = Vec::new();
    walk(&mut document["components"]["schemas"][name], &mut |part| {
        let listed = part["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
        members.extend(listed.filter(|member| *member != "unknown").map(str::to_owned));
    });
    assert!(!members.is_empty(), "{name} has no members");
    members
}

#[test]
fn every_release_has_each_kind_of_entry_ending_setting_and_account() {
    for fixture in Fixture::releases() {
        let mut missing = BTreeSet::new();
        for (field, name) in KINDS {
            missing.extend(members(&fixture, name).into_iter().map(|member| (field, member)));
        }
        for mut asked in fixture.answers() {
            walk(&mut asked.answer, &mut |part| {
                missing.retain(|(field, member)| part[field] != *member);
            });
        }
        assert!(missing.is_empty(), "{} lacks {missing:?}", fixture.name());
    }
}

#[tokio::test]
async fn every_release_has_a_value_in_each_column_and_each_game_in_each_status() {
    for fixture in Fixture::releases() {
        let url = fixture.copy(&Server::setup(), Source::Statements).await;
        let mut db = PgConnection::connect(&url).await.unwrap();
        let columns = sqlx::query_as::<_, (String, String)>(
            "SELECT table_name::text, column_name::text FROM information_schema.columns
             WHERE table_schema = 'public'",
        );
        let columns = columns.fetch_all(&mut db).await.unwrap();
        assert!(!columns.is_empty());
        for (table, column) in columns {
            let count = AssertSqlSafe(format!(r#"SELECT count("{column}") FROM "{table}""#));
            let count: i64 = sqlx::query_scalar(count).fetch_one(&mut db).await.unwrap();
            assert!(count > 0, "{} has nothing in {table}.{column}", fixture.name());
        }

        for game in members(&fixture, "GameId") {
            let stored = sqlx::query_scalar("SELECT status FROM matches WHERE game = $1");
            let stored: Vec<String> = stored.bind(&game).fetch_all(&mut db).await.unwrap();
            for status in members(&fixture, "Status") {
                assert!(stored.contains(&status), "{} lacks {status} {game}", fixture.name());
            }
        }
    }
}
