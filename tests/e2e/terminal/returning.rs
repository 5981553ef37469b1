//! Coming back: to a match, to its chat, and to one's history.

use std::fs;

use chrono::{DateTime, Days, FixedOffset, Utc};
use lozenge_tests::{Party, Server, User, eventually};
use serde_json::{Value, json};

use super::machine::{Machine, code_in};
use super::pty::Pty;

/// The machine's player, for acting over HTTP as another device would.
async fn player_of(machine: &Machine, server: &Server, name: &str) -> User {
    let made = machine.run(&format!("tokens create test --name {name} --json")).await.json();
    let player = machine.run("whoami --json").await.json();
    server.anyone().with_session(&json!({ "token": made["token"], "player": player }))
}

#[tokio::test]
async fn a_match_over_days_shows_its_deadline_its_unread_chat_and_who_plays_on() {
    let server = Server::setup().with("LOZENGE_BOT_PACE_MS", 0).start().await;
    let machine = Machine::using(&server.host());
    let ada = player_of(&machine, &server, "Ada").await;
    let (bob, rita) = (server.guest("Bob").await, server.guest("Rita").await);
    let request = json!({"game": "combat", "seats": 3, "clock": {"type": "days", "days": 3}});
    let party = Party::between(&[&ada, &bob, &rita], request).await;
    bob.post(&party.path("/chat"), json!({"text": "back on Monday"})).await;
    party.play(10).await;

    machine.run("matches").await.says("(in 2d 23h)");
    machine.pipe("quit", "resume").await.says("Bob (guest) says: back on Monday");
    assert!(!machine.pipe("quit", "resume").await.ok().contains("Monday"));
    machine.pipe("chat\nquit", &format!("resume #{}", party.code)).await.says("back on Monday");

    rita.post(&party.path("/resign"), Value::Null).await.ok();
    party.play(3).await;
    machine.pipe("quit", "resume").await.says("Bot for Rita (guest): ");
    ada.post(&party.path("/resign"), Value::Null).await.ok();
    let told = machine
        .run(&format!("replay {}", party.code))
        .await
        .says("Rita (guest) resigned; any later");
    let numbers: Vec<u32> =
        told.lines().filter_map(|line| line.get(..4)?.trim().parse().ok()).collect();
    assert_eq!(numbers[..3], [1, 2, 3], "{told}");
}

#[tokio::test]
async fn a_clocked_lobby_waits_for_its_host_and_another_match_ends_a_search() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let hosted = machine.run("host combat --clock 5+3 --private --rated --name Ada").await;
    let code = code_in(&hosted.says("ratings will show that they played"));
    let search = machine.start("quick baseball --clock 3+2");
    eventually("the search to begin", async || {
        let seeks = sqlx::query("SELECT FROM seeks");
        seeks.fetch_optional(&mut server.database().await).await.unwrap()
    })
    .await;
    let mut bob = machine.start(&format!("join {code} --profile bob --name Bob"));
    bob.until("Waiting for Ada (guest) to come back").await;

    let mut ada = machine.start("resume");
    tokio::join!(ada.until("(ply 0)"), bob.until("(ply 0)"));
    assert!(search.finish().await.contains("this search is over"));
    ada.write("resign").await;
    bob.until("Aborted: Ada (guest) left before play was under way").await;
}

#[tokio::test]
async fn history_and_exports_take_local_days_guests_names_and_terms_and_say_what_is_held_back() {
    let server = Server::start().await;
    let mut machine = Machine::using(&server.host());
    let (ada, bob) = (player_of(&machine, &server, "Ada").await, server.guest("Bob").await);
    let request = json!({"game": "combat", "rated": true, "options": {"board": "classic"}});
    let (ended, open) = (
        Party::between(&[&ada, &bob], request).await,
        Party::host(&ada, json!({"game": "fantan"})).await,
    );
    let created: DateTime<Utc> =
        ended.lose(1).await["created_at"].as_str().unwrap().parse().unwrap();

    for filter in ["--opponent bob", "--rated", "--seats 2", "--option Board=classic"] {
        let listed = machine.run(&format!("history {filter}")).await.says(&ended.code);
        assert!(!listed.contains(&open.code), "{filter}: {listed}");
    }
    // At any moment the day in one of these zones is not the day in UTC.
    for (zone, hours) in [("<+14>-14", 14), ("<-12>12", -12)] {
        machine.variables.push(("TZ", zone.into()));
        let day = created.with_timezone(&FixedOffset::east_opt(hours * 3600).unwrap()).date_naive();
        let listed = machine.run(&format!("history --rated --since {day} --until {day}")).await;
        listed.says(&format!("{}  {day}", ended.code));
        machine
            .run(&format!("history --rated --since {}", day + Days::new(1)))
            .await
            .says("No match");
    }

    let ran = machine.run("export --mine --format seats-csv -o seats.csv").await;
    assert!(ran.err.contains("Matches held back: 1."), "{ran:?}");
    assert_eq!(fs::read_to_string(machine.path("seats.csv")).unwrap().lines().count(), 3);
}

#[tokio::test]
async fn a_guest_with_matches_is_asked_before_logging_in_and_is_not_lost() {
    let server = Server::start().await;
    let mut machine = Machine::using(&server.host());
    machine.pipe("correct horse", "register Ada --profile other").await.ok();
    machine.variables.push(("LOZENGE_PROFILE", String::new()));
    let code = code_in(&machine.run("host combat --name Visitor").await.ok());

    let mut pty = Pty::start(&machine, "login Ada");
    pty.until("[y/N]").await;
    pty.press("\r");
    pty.until("still a guest").await;
    let mut pty = Pty::start(&machine, "");
    pty.until("Play now").await;
    pty.press("a");
    pty.click_on("Log in").await;
    pty.until("do not come along").await;

    let ran = machine.pipe("correct horse", "login Ada").await;
    assert!(ran.code == 0 && ran.err.contains("back when you log out"), "{ran:?}");
    machine.pipe("correct horse\nbattery staple", "account password --profile other").await.ok();
    for command in ["matches", &format!("resume {code}")] {
        machine.run(command).await.fails(1, "Ada has been logged out");
    }
    machine.run("logout").await.ok();
    machine.run("matches").await.says(&code);

    // The server has since given this guest a name that a new one could not take.
    let guest = Machine::using(&server.host());
    guest.run("whoami --name Sam").await.ok();
    machine.pipe("correct horse", "register Sam --profile sam").await.ok();
    assert_eq!(guest.run("whoami").await.ok().matches("guest").count(), 1);
    sqlx::query("DELETE FROM tokens").execute(&mut server.database().await).await.unwrap();
    guest.run("whoami").await.says("(guest)");
}
