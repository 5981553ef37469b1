//! The release's own clients each host a match, and what they store is kept.

use std::fs;
use std::path::Path;

use lozenge_tests::Party;
use serde_json::{Value, json};

use super::club::Club;
use crate::old_data::fixture::{PASSWORD, read_json};
use crate::old_data::terminal::Terminal;

pub async fn play(club: &mut Club, programs: &Path, folder: &Path) {
    let (program, settings) = (programs.join("lozenge"), folder.join("terminal"));
    let lozenge = Terminal { program, settings, host: club.server.host() };
    in_the_terminal(club, &lozenge).await;
    in_the_browser(club, &lozenge, folder).await;
}

async fn in_the_terminal(club: &mut Club, lozenge: &Terminal) {
    // A login over a guest, to whom logging out returns.
    lozenge.run("play tomb --profile club --name Visitor", "resign").await;
    lozenge.run("login Ada --profile club", PASSWORD).await;

    let lobby = lozenge.json("host combat --name Tess --in-order --clock 60+5", "").await;
    let profile = read_json(&lozenge.settings.join("default.json"));
    let logins = profile["servers"].as_object().unwrap().values().next().unwrap();
    keep(club, "Terminal", &logins[0]["token"]).await;

    let mut party = Party::of(&lobby, vec![club.user("Terminal")]);
    party.join(&club.user("Bob")).await;
    while let Some((player, shown)) = party.turn().await {
        if shown["seat"] == 1 {
            party.send(player, &shown).await.ok();
        } else if shown["ply"].as_u64() < Some(3) {
            let first = shown["legal"][0].as_str().unwrap();
            lozenge.run(&format!("resume {}", party.code), first).await;
        } else {
            break;
        }
    }
}

async fn in_the_browser(club: &mut Club, lozenge: &Terminal, folder: &Path) {
    let mut playwright = tokio::process::Command::new("npx");
    playwright.args(["playwright", "test", "--config", "tests/pinning"]);
    playwright.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../web"));
    playwright.env("PIN_SERVER", &lozenge.host).env("LOZENGE_BIN", &lozenge.program);
    assert!(playwright.status().await.unwrap().success());

    let storage = read_json(&folder.join("browser.json"))["storage"].take();
    let session: Value =
        serde_json::from_str(storage["lozenge:/:session"].as_str().unwrap()).unwrap();
    keep(club, "Browser", &session["data"]["session"]["token"]).await;
    // The locks are empty, and hold nothing that a user stored.
    for file in fs::read_dir(&lozenge.settings).unwrap().map(|file| file.unwrap().path()) {
        if file.to_str().unwrap().ends_with("lock") {
            fs::remove_file(file).unwrap();
        }
    }
}

async fn keep(club: &mut Club, name: &str, token: &Value) {
    let user = club.server.anyone().with_token(token.as_str().unwrap());
    let player = user.get("/me").await.ok();
    club.keep(name, &user.with_session(&json!({ "token": token, "player": player })));
}
