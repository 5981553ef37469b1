//! Writes this version's fixture, with every game and every kind of entry that a log can hold.

use std::fs;
use std::process::Command;
use std::time::Duration;

use lozenge_rules::GameId;
use lozenge_tests::{Party, Server, User};
use serde_json::{Map, Value, json};

use super::{PASSWORD, lasting, stored};

#[tokio::test]
#[ignore = "not a test: run it once for each release, and commit what it writes"]
async fn write_this_versions_fixture() {
    let folder = stored().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(stored()).unwrap();
    fs::create_dir(&folder).expect("a version's fixture is written only once");
    fs::create_dir(folder.join("records")).unwrap();

    let mut server = Server::start().await;
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob 李").await);
    ada.post("/me/register", json!({ "password": PASSWORD })).await.ok();
    ada.post("/me/tokens", json!({ "label": "a bot" })).await.expect(201);
    ada.put(&format!("/me/mutes/{}", server.guest("Cy").await.id), Value::Null).await.expect(204);
    let mut parties = each_game(&ada, &bob).await;
    parties.extend(each_kind_of_entry(&server, &ada, &bob).await);
    // An outage, which the running clocks are given back as they are read below.
    server.stop().await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    server.restart().await;

    let mut answers = Map::new();
    let lists = ["/players/Ada", "/leaderboards/combat", "/me/mutes"].map(str::to_owned);
    let of_matches = parties.iter().flat_map(|party| [party.path(""), party.path("/chat")]);
    for path in of_matches.chain(lists) {
        answers.insert(path.clone(), lasting(&ada.get(&path).await.ok()));
    }
    for (number, party) in parties.iter().enumerate() {
        let record = ada.get(&party.path("/record")).await;
        if record.status == 200 {
            let name = format!("records/{}-{number}.json", record.json()["game"].as_str().unwrap());
            fs::write(folder.join(name), record.text + "\n").unwrap();
        }
    }
    let answers = json!({ "bobs_token": bob.token, "answers": answers });
    fs::write(folder.join("answers.json"), format!("{answers}\n")).unwrap();
    server.stop().await;
    fs::write(folder.join("database.sql"), dump(&server.database_url())).unwrap();
}

/// Of each game, a match that is played out and one that is still running.
async fn each_game(ada: &User, bob: &User) -> Vec<Party> {
    let live = json!({ "type": "live", "base_secs": 3600, "increment_secs": 5 });
    let days = json!({ "type": "days", "days": 3 });
    let requests = [
        (
            2,
            json!({ "game": "combat", "rated": true, "clock": live, "options": { "max_turns": 10 } }),
        ),
        (2, json!({ "game": "fantan", "seats": 3, "bots": ["normal"], "private": true })),
        (2, json!({ "game": "baseball", "seats": 2, "clock": days, "options": { "innings": 1 } })),
        (1, json!({ "game": "cornerstones", "options": { "deck": "zodiac" } })),
        (1, json!({ "game": "tomb" })),
    ];
    assert_eq!(requests.len(), GameId::ALL.len());
    let mut parties = Vec::new();
    for (people, request) in requests {
        let finished = Party::between(&[ada, bob][..people], request.clone()).await;
        finished.play_out().await;
        let running = Party::between(&[ada, bob][..people], request).await;
        running.play(4).await;
        running.turn().await.expect("the deal was too short; try again");
        parties.extend([finished, running]);
    }
    parties
}

async fn each_kind_of_entry(server: &Server, ada: &User, bob: &User) -> Vec<Party> {
    let mut party = Party::host(ada, json!({ "game": "combat", "nonce_follows": true })).await;
    party.join(bob).await;
    bob.post(&party.path("/leave"), Value::Null).await.ok();
    bob.post(&party.path("/join"), Value::Null).await.ok();
    ada.post(&party.path("/nonce"), json!({ "nonce": "adas-nonce" })).await.ok();
    party.turn().await.unwrap().0.post(&party.path("/hint"), Value::Null).await.ok();
    party.play(4).await;
    bob.post(&party.path("/chat"), json!({ "text": "Très bien ♦" })).await.expect(201);
    ada.put(&party.path("/offers/draw"), Value::Null).await.ok();
    bob.delete(&party.path("/offers/draw")).await.ok();
    for offer in ["takeback", "draw", "rematch"] {
        for player in [bob, ada] {
            player.put(&party.path(&format!("/offers/{offer}")), Value::Null).await.ok();
        }
    }
    let rematch = format!("/matches/{}", party.show().await["rematch"].as_str().unwrap());
    let shown = ada.post(&format!("{rematch}/nonce"), json!({ "nonce": "another" })).await.ok();
    let rematch = Party::of(&shown, party.players.clone());
    rematch.lose(1).await;

    let clock = json!({ "type": "live", "base_secs": 1, "increment_secs": 0 });
    let timed_out = Party::host(ada, json!({ "game": "tomb", "clock": clock })).await;
    let seq = timed_out.show().await["seq"].take();
    ada.get(&timed_out.path(&format!("?after={seq}"))).await.ok();
    let daily = Party::host(ada, json!({ "game": "tomb", "deal": "daily" })).await;
    daily.play(2).await;
    let aborted = Party::host(ada, json!({ "game": "fantan" })).await;
    assert!(server.operator(&["abort", &aborted.id]).await.status.success());
    vec![party, rematch, timed_out, daily, aborted]
}

/// Plain statements, without the comments and the commands that only `psql` reads.
fn dump(url: &str) -> String {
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
