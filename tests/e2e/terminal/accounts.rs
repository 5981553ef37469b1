//! Identities, accounts and listings.

use std::fs;

use futures_util::future::join_all;
use lozenge_tests::{Party, Server};

use super::machine::Machine;

#[tokio::test]
async fn a_guest_registers_and_is_the_same_player_on_another_machine() {
    let server = Server::start().await;
    let (home, work) = (Machine::using(&server.host()), Machine::using(&server.host()));
    let id = home.run("whoami --name Zoë --json").await.json()["id"].take();
    home.run("logout").await.fails(2, "register");
    home.pipe("short\n", "register").await.fails(4, "8");
    home.pipe("correct horse\r\n", "register").await.says("You are Zoë on");
    assert!(!fs::read_to_string(home.path("settings/default.json")).unwrap().contains("horse"));

    work.run("whoami --name Visitor").await.ok();
    work.pipe("wrong horse\n", "login zoë").await.fails(4, "password");
    assert_eq!(work.pipe("correct horse", "login ZOË --json").await.json()["id"], id);
    home.pipe("correct horse\nbattery staple\n", "account password").await.ok();
    work.run("host combat").await.fails(1, "Zoë has been logged out");
    work.run("logout").await.ok();
    work.run("whoami").await.says("Visitor (guest)");

    home.run("account rename Zed").await.says("Zed");
    home.run("account export").await.says(r#""type":"account""#);
    home.run("account delete").await.fails(2, "--yes");
    home.pipe("battery staple", "account delete --yes").await.ok();
    work.pipe("battery staple", "login Zed").await.fails(4, "password");
}

#[tokio::test]
async fn terminals_that_start_together_on_a_new_profile_are_one_guest() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let ran = join_all((0..6).map(|_| machine.run("whoami --json"))).await;
    let ids: Vec<_> = ran.into_iter().map(|ran| ran.json()["id"].take()).collect();
    assert_eq!(ids, vec![machine.run("whoami --json").await.json()["id"].take(); 6]);
}

#[tokio::test]
async fn an_api_token_acts_as_its_owner_until_it_is_revoked() {
    let server = Server::start().await;
    let (owner, mut program) = (Machine::using(&server.host()), Machine::using(&server.host()));
    let made = owner.run("tokens create nightly --name Ada --json").await.json();
    program.variables.push(("LOZENGE_TOKEN", made["token"].as_str().unwrap().into()));
    program.run("whoami").await.says("Ada (guest)");
    owner.run("tokens").await.says("API: nightly");
    owner.run(&format!("tokens revoke {}", made["info"]["id"].as_str().unwrap())).await.ok();
    program.run("whoami").await.fails(4, "LOZENGE_TOKEN");
}

#[tokio::test]
async fn a_guest_whom_the_server_has_forgotten_comes_back_under_the_same_name() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let before = machine.run("whoami --name Ada --json").await.json();
    sqlx::query("DELETE FROM tokens").execute(&mut server.database().await).await.unwrap();
    machine.run("history").await.ok();
    let ran = machine.run("whoami --json").await;
    assert!(ran.err.contains("no longer knows Ada"), "{ran:?}");
    let after = ran.json();
    assert!(after["name"] == "Ada" && after["id"] != before["id"], "{after}");
}

#[tokio::test]
async fn every_listing_has_words_and_json() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let (ada, bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let request = serde_json::json!({"game": "combat", "rated": true});
    let party = Party::between(&[&ada, &bob], request).await;
    party.lose(1).await;
    let (a, b) = (&ada.id, &bob.id);
    for (command, words, field) in [
        ("games", "Napoleon's Tomb", "games"),
        ("rules tomb", "one pass", "markdown"),
        ("lobbies", "No lobby", "matches"),
        ("matches", "no open match", "matches"),
        (
            &format!("history --player {a} --opponent {b} --result WIN --since 2020-01-01"),
            &party.code,
            "matches",
        ),
        (&format!("history --player {a} --result loss"), "No match", "matches"),
        (&format!("profile {a}"), "combat  1", "games"),
        (&format!("versus {b} {a}"), "all     0    1", "total"),
        ("leaderboard combat", "PLAYER", "rows"),
        ("daily cornerstones", "No result", "rows"),
        ("tokens", "this device", "tokens"),
        ("mute", "nobody", "players"),
    ] {
        machine.run(command).await.says(words);
        assert!(
            !machine.run(&format!("{command} --json")).await.json()[field].is_null(),
            "{command}"
        );
    }
    machine.run("history --since yesterday").await.fails(4, "since");
    machine.run("host fantan -o dekc=500").await.fails(2, "deck");
}

#[tokio::test]
async fn an_export_is_saved_in_the_form_that_its_file_names_and_replays() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let party = Party::combat(&server).await;
    party.lose(0).await;
    machine.run("export -o all.CSV").await.ok();
    let csv = fs::read_to_string(machine.path("all.CSV")).unwrap();
    assert!(
        csv.lines().count() == 2 && csv.contains("id,game,") && csv.contains(&party.id),
        "{csv}"
    );
    machine.run("export --since never -o all.CSV").await.fails(4, "since");
    assert_eq!(fs::read_to_string(machine.path("all.CSV")).unwrap(), csv);

    let records = machine.run("export --game combat").await.ok();
    machine.pipe(records, "replay -").await.says("Bob (guest) wins by resignation");
}
