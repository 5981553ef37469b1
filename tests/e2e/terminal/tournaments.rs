//! `lozenge tournament`, line by line.

use std::fs;

use lozenge_tests::{Server, each};
use serde_json::{Value, json};

use super::machine::{Machine, Running};

/// Sets a tournament up with no break between its rounds, and returns its code.
pub async fn create(machine: &Machine, terms: &str) -> String {
    let made = machine.run(&format!("tournament create {terms} --break 0s --json")).await.json();
    made["code"].as_str().unwrap().to_owned()
}

/// A guest who has entered, and waits to be taken to their table.
pub async fn entrant(machine: &Machine, code: &str, name: &str) -> Running {
    let mut running =
        machine.start(&format!("tournament join {code} --profile {name} --name {name}"));
    running.until("You have entered").await;
    running
}

async fn shown(machine: &Machine, code: &str) -> Value {
    machine.run(&format!("tournament show {code} --json")).await.json()
}

#[tokio::test]
async fn players_are_taken_to_each_table_of_a_series_and_a_follower_sees_it_through() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let made = "tournament create baseball Friday night --format knockout --best-of 3 --break 0s";
    let out = machine.run(made).await.says("Knockout, best of 3, Diamond Baseball, 10+5");
    let link = out.lines().find(|line| line.starts_with("http://")).unwrap();
    let code = link.rsplit_once("/t/").unwrap().1;
    assert!(out.contains(&format!("{link}/screen")), "{out}");

    // A link names its server.
    let elsewhere = Machine::offline();
    let mut follower = elsewhere.start(&format!("watch {link}/screen"));
    follower.until("Nobody has entered").await;
    let mut ada = elsewhere.start(&format!("join {link} --name Ada"));
    follower.until("Ada (guest) has entered").await;
    let mut bob = entrant(&machine, &code.to_lowercase(), "Bob").await;
    bob.write("resign\nresign").await;
    machine.run(&format!("tournament start {code}")).await.ok();

    ada.until("Ada (guest) wins by resignation").await;
    let (ada, bob) = tokio::join!(ada.finish(), bob.finish());
    assert_eq!(ada.matches("Game over").count(), 2, "{ada}");
    assert!(ada.contains("Your place: 1 of 2. Your points: 2."), "{ada}");
    assert!(!bob.contains("Refused") && !ada.contains("rematch"), "{bob}");
    let followed = follower.finish().await;
    for told in ["Table 2: ", "First: Ada (guest)", "Ada (guest) 2   ┐", "├ Ada (guest)"] {
        assert!(followed.contains(told), "no {told:?} in:\n{followed}");
    }
    machine.run("tournament list --mine --status finished").await.says("Friday night");
}

#[tokio::test]
async fn an_organiser_runs_it_and_saves_it_by_the_files_ending() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let code = create(&machine, "combat --rounds 3 --clock 1d").await;
    let run =
        async |act: &str, rest: &str| machine.run(&format!("tournament {act} {code} {rest}")).await;
    for name in ["Ada", "Bob", "=Cy"] {
        run("join", &format!("--profile p{} --name {name}", &name[1..]))
            .await
            .says("Your place is kept");
    }
    let mut dan = entrant(&machine, &code, "Dan").await;
    run("remove", "Don").await.fails(2, "nobody called Don");
    run("remove", "Dan").await.ok();
    dan.until("An organiser has removed you").await;
    dan.finish().await;
    run("readmit", "Dan").await.ok();
    run("bots", "--level easy").await.says("4 players");
    run("start", "--profile pda").await.fails(4, "only an organiser");
    run("start", "").await.ok();
    run("pause", "").await.says("Paused");
    run("pairings", "").await.says("Bot 1 (easy)");

    run("remove", "bob").await.ok();
    run("join", "--profile pob").await.fails(4, "has removed you");
    run("readmit", "Bob").await.ok();
    run("join", "--profile pob").await.says("Your seat is kept");
    run("leave", "--profile pda").await.says("withdrawn");
    run("correct", "1 2-0").await.fails(2, "from 0 to 1");
    run("correct", "1 1").await.fails(4, "each of the 2");
    run("correct", "1 ½-½").await.says("0.5-0.5 corrected");
    assert!(!run("resume", "").await.ok().contains("Paused"));
    run("end", "").await.ok();
    let followed = run("follow", "").await.says("It was ended early");
    assert!(followed.contains("withdrawn") && followed.contains("Buchholz"), "{followed}");
    let judged = shown(&machine, &code).await["pairings"][1]["match"].take();
    machine.run(&format!("replay {}", judged.as_str().unwrap())).await.says("judged as it stood");

    for (file, holds) in [("a.CSV", "'=Cy"), ("a.json", "\"standings\""), ("a.trf", "001 ")] {
        run("export", &format!("-o {file}")).await.ok();
        let saved = fs::read_to_string(machine.path(file)).unwrap();
        assert!(saved.contains(holds), "{file}: {saved}");
    }
    run("export", "-o a.xlsx").await.fails(2, ".trf");
    assert!(!machine.path("a.xlsx").exists());
}

#[tokio::test]
async fn a_shared_deal_is_verified_only_once_its_last_table_has_ended() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let code = create(&machine, "tomb --rounds 1").await;
    let (mut ada, mut bob) =
        (entrant(&machine, &code, "Ada").await, entrant(&machine, &code, "Bob").await);
    machine.run(&format!("tournament start {code}")).await.ok();
    ada.write("draw\nresign").await;
    let verify = format!("verify {} --profile Ada", ada.code().await);
    ada.until("The deal is shown when every table has played it").await;
    ada.until("sealed").await;
    machine.run(&verify).await.fails(4, "other tables are still playing");

    bob.write("resign").await;
    ada.finish().await;
    machine.run(&verify).await.says("Verified");
}

#[tokio::test]
async fn a_player_and_a_follower_wait_through_a_restart_of_the_server() {
    let mut server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    let code = create(&machine, "combat --format arena").await;
    let mut follower = machine.start(&format!("tournament follow {code}"));
    follower.until("Waiting for an organiser").await;
    let mut ada = entrant(&machine, &code, "Ada").await;
    server.kill();
    ada.until("Reconnecting").await;
    server.restart().await;

    for act in ["bots", "start"] {
        machine.run(&format!("tournament {act} {code}")).await.ok();
    }
    follower.until("Under way. It ends in ").await;
    ada.write("resign\nleave").await;
    assert!(ada.finish().await.contains("You have withdrawn"));
    let states = each(&shown(&machine, &code).await["standings"], "/state");
    assert!(states.as_array().unwrap().contains(&json!("withdrawn")), "{states}");
}

#[tokio::test]
async fn what_cannot_be_set_up_is_refused_with_the_reason() {
    let server = Server::start().await;
    let machine = Machine::of("Olga", &server).await;
    for (terms, code, reason) in [
        ("combat --format ladder", 2, "`round_robin`"),
        ("combat --starts soon", 2, "19:30"),
        ("combat --limit 1h30", 2, "20m"),
        ("combat --club nowhere", 2, "a club is named"),
        ("combat --starts 2001-03-01T19:30", 4, "in the past"),
        ("combat --duplicate", 4, "no deal"),
        ("tomb --format knockout", 4, "tables of 2"),
        ("combat --profile guest", 4, "lozenge register"),
    ] {
        machine.run(&format!("tournament create {terms}")).await.fails(code, reason);
    }
    machine.run("tournament").await.says("No tournament was found");
    machine.run("tournament show ../me").await.fails(2, "its code");
    machine.run("tournament show K70Q1Z").await.fails(4, "no such tournament");
    let code = create(&machine, "combat --starts 2h").await;
    machine.run(&format!("tournament show {code}")).await.says("It starts at ");
}
