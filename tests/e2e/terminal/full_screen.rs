//! The full screen, as a person at a terminal meets it.

use lozenge_tests::{Party, Server, eventually};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::machine::{Machine, code_in};
use super::pty::Pty;

const ENTER: &str = "\r";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const END: &str = "\x1b[F";
const CTRL_C: &str = "\x03";

#[tokio::test]
async fn a_newcomer_plays_a_whole_game_by_keys_and_steps_through_its_replay() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut pty = Pty::start(&machine, "--name Ada");
    pty.until("Play now").await;
    pty.press(ENTER);
    pty.until("(suggested)").await;
    pty.press(&[DOWN, DOWN, DOWN, DOWN, RIGHT].concat());
    pty.click_on("Max turns").await;
    pty.press(&["\x7f", "\x7f", "\x7f", "10", ENTER].concat());
    for left in (1..=10).rev() {
        // Each of the two seats has its count of turns left, and the one to move has the most.
        let turns = format!(" {left} turn");
        let is_mine = |screen: &str| {
            screen
                .lines()
                .skip_while(|row| !row.contains("▶● Ada"))
                .nth(1)
                .is_some_and(|row| row.contains(&turns))
        };
        pty.until_it(|screen| is_mine(screen) && screen.contains("Pick a peg")).await;
        pty.press(&[RIGHT, ENTER].concat());
        pty.until("Pick where it goes").await;
        pty.press(&[RIGHT, ENTER].concat());
    }
    pty.until(" rematch ").await;
    let ended = server.anyone().get("/matches").await.ok()["matches"][0].take();
    assert_eq!((&ended["ending"], &ended["ply"]), (&json!("played_out"), &json!(20)));

    pty.click_on("replay").await;
    pty.until(" 0 / 20").await;
    pty.press(RIGHT);
    pty.until(" 1 / 20").await;
    pty.press(END);
    pty.until("20 / 20").await;
    pty.press(CTRL_C);
    assert!(pty.finish().await.contains("lozenge replay"));
}

#[tokio::test]
async fn a_host_sees_the_code_the_chat_a_break_and_a_larger_window() {
    let mut server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut pty = Pty::start(&machine, "host combat --in-order");
    let code = code_in(&pty.until("Waiting for 1 more").await);
    let mut friend = machine.start(&format!("join {code} --profile friend --name 山田"));
    friend.write("say ようこそ").await;
    pty.until("ようこそ").await;
    pty.until("208 to go").await;

    server.kill();
    pty.until("Reconnecting").await;
    pty.press("\"still here\r");
    server.restart().await;
    friend.until("says: still here").await;
    pty.until_it(|screen| !screen.contains("Reconnecting")).await;

    pty.resize(140, 45);
    pty.until("·   ·   ·   ·   ·   ·").await;
    kill(Pid::from_raw(pty.child.process_id().unwrap() as i32), Signal::SIGTERM).unwrap();
    assert!(pty.finish().await.contains(&format!("lozenge resume {code}")));
}

#[tokio::test]
async fn a_lobby_appears_at_home_and_a_click_takes_its_seat() {
    let server = Server::start().await;
    let mut machine = Machine::using(&server.host());
    machine.variables.extend([("NO_COLOR", "1".into()), ("LC_ALL", "C".into())]);
    let mut pty = Pty::start(&machine, "");
    pty.until("Open lobbies").await;
    let party = Party::host(&server.guest("Bob").await, json!({ "game": "baseball" })).await;
    pty.click_on("Bob (guest)").await;
    assert!(pty.until("Top of inning 1").await.is_ascii());
    let formatted = pty.terminal.screen().contents_formatted();
    assert!(!formatted.contains("8;5;"), "{formatted:?}");
    assert_eq!(party.show().await["status"], "playing");
}

#[tokio::test]
async fn plain_on_a_terminal_goes_line_by_line_and_a_password_is_not_shown() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let mut pty = Pty::start(&machine, "play tomb --plain");
    pty.until("Your move").await;
    assert!(pty.is_as_it_was_found());
    pty.press("stop\r");
    pty.until("Type `rematch` or `quit`").await;
    pty.press("quit\r");
    pty.finish().await;

    let mut pty = Pty::start(&machine, "register Ada");
    for prompt in ["New password:", "The same again:"] {
        pty.until(prompt).await;
        eventually("the echo to be off", async || (!pty.is_as_it_was_found()).then_some(())).await;
        pty.press("correct horse\r");
    }
    let screen = pty.finish().await;
    assert!(screen.contains("You are Ada") && !screen.contains("horse"), "{screen}");
}
