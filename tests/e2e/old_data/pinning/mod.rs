//! Writes a release's fixture, with that release's programs. `scripts/pin-release` runs it.

mod clients;
mod club;
mod matches;
mod questions;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use lozenge_tests::{Server, Setup};
use serde_json::json;

use self::club::Club;
use super::command_lines;
use super::fixture::{Fixture, Source};

#[tokio::test]
#[ignore = "not a test: scripts/pin-release runs it once for each release"]
async fn write_a_releases_fixture() {
    let variable = |name| env::var(name).expect(name);
    let programs = PathBuf::from(variable("PIN_PROGRAMS"));
    let fixture = Fixture { folder: variable("PIN_FOLDER").into() };
    let write = |name: &str, text: &str| fs::write(fixture.folder.join(name), text).unwrap();
    let setup = Server::setup_for(&programs.join("lozenge-server"));

    let mut club = Club::found(setup.clone()).await;
    matches::play(&mut club).await;
    clients::play(&mut club, &programs, &fixture.folder).await;
    club.close().await;
    write("tokens.json", &format!("{:#}\n", json!(club.keys)));
    write("database.sql", &statements(&club.server.database_url()));
    club.operate(&["backup", fixture.folder.join("backup.dump").to_str().unwrap()]).await;

    write("openapi.json", &String::from_utf8(setup.run(&["openapi"]).await.stdout).unwrap());
    let [server, terminal] = ["lozenge-server", "lozenge"].map(|name| programs.join(name));
    write("command-lines.txt", &(command_lines::facts(&[server, terminal]).join("\n") + "\n"));
    write_answers(&fixture, setup, &club).await;
}

/// The release is asked as later builds will be: on its own backup, once its day is over.
async fn write_answers(fixture: &Fixture, setup: Setup, club: &Club) {
    let opened = fixture.open(setup, Source::Backup, 2).await;
    let (records, mut lines) = (fixture.folder.join("records"), String::new());
    fs::create_dir(&records).unwrap();
    for question in questions::about(club, &opened).await {
        let asked = opened.ask(question).await;
        assert!(asked.status < 500, "{}", json!(asked));
        if asked.question.request.ends_with("/record") && asked.status == 200 {
            write_record(&records, &asked.answer);
        }
        lines += &format!("{}\n", json!(asked));
    }
    fs::write(fixture.folder.join("answers.ndjson"), lines).unwrap();
}

fn write_record(folder: &Path, record: &serde_json::Value) {
    let [game, id] = ["game", "id"].map(|field| record[field].as_str().unwrap());
    let name = format!("{game}-{}.json", &id[id.len() - 6..]);
    fs::write(folder.join(name), format!("{record}\n")).unwrap();
}

/// Plain statements, without the comments and the commands that only `psql` reads.
fn statements(url: &str) -> String {
    let flags = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", url];
    let dump = Command::new("pg_dump").args(flags).output().unwrap();
    assert!(dump.status.success(), "{dump:?}");
    let dump = String::from_utf8(dump.stdout).unwrap();
    let needed = |line: &&str| !["--", "\\", "SET "].iter().any(|start| line.starts_with(start));
    dump.lines()
        .filter(|line| !line.is_empty())
        .filter(needed)
        .flat_map(|line| [line, "\n"])
        .collect()
}
