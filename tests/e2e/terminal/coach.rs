//! Reviews and practice, from a file and from a server.

use std::fs;

use lozenge_tests::Server;
use serde_json::{Value, json};

use super::machine::{Machine, code_in};
use super::pty::Pty;
use super::records::case;

/// The first `moves` moves of a game of Combat that was played at random.
fn careless(moves: usize) -> Value {
    let mut record = case("combat-2")["record"].take();
    record["moves"].as_array_mut().unwrap().truncate(moves);
    record
}

/// Plays three moves against a bot and resigns, with `then` as the script's last lines.
async fn short_match(machine: &Machine, then: &[&str]) -> String {
    let mut table = machine.start("play combat --preset quick --level 1");
    table.play(3).await;
    table.turn().await;
    table.write(&[&["resign"], then].concat().join("\n")).await;
    table.finish().await
}

#[tokio::test]
async fn a_file_is_reviewed_with_no_server_and_its_words_agree_with_its_json() {
    let machine = Machine::offline();
    let record = careless(20);
    fs::write(machine.path("game.json"), record.to_string()).unwrap();
    let (review, words) =
        tokio::join!(machine.run("analyse game.json --json"), machine.run("analyse game.json"));
    let (review, words) = (review.json(), words.says("Seat 1: chance of winning, from "));
    assert_eq!(review["status"], "done");
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.iter().map(|it| it["move"].clone()).collect::<Value>(), record["moves"]);

    let keys = review["key_plies"].as_array().unwrap();
    assert!(!keys.is_empty() && words.contains('█') && !words.contains("luck"), "{words}");
    for ply in keys.iter().map(|ply| ply.as_u64().unwrap() as usize) {
        let (_, told) = words.split_once(&format!("Move {}, ", ply + 1)).expect(&words);
        let told = told.split("\n\n").next().unwrap().split_whitespace().collect::<Vec<_>>();
        for field in ["move", "best", "judgement", "reason"] {
            assert!(told.join(" ").contains(moves[ply][field].as_str().unwrap()), "{words}");
        }
    }
}

#[tokio::test]
async fn a_broken_aborted_or_running_match_in_a_file_gets_the_reason() {
    let machine = Machine::offline();
    for (field, value, cause) in [
        ("moves", json!(["i9-i10"]), "ply "),
        ("format", json!(9), "format"),
        ("outcome", json!({ "status": "aborted" }), "was aborted"),
        ("status", json!("playing"), "still being played"),
    ] {
        let mut record = careless(2);
        record[field] = value;
        fs::write(machine.path("game.json"), record.to_string()).unwrap();
        machine.run("analyse game.json --json").await.fails(1, cause);
        machine.run("practise game.json").await.fails(1, cause);
    }
    machine.run("analyse missing.json").await.fails(1, "cannot read missing.json");
    machine.pipe(careless(2).to_string(), "analyse - --move 3").await.fails(2, "only 2 moves");
    machine.run("analyse - --move 0").await.fails(2, "counted from 1");
}

#[tokio::test]
async fn a_hint_comes_from_any_step_and_a_file_is_played_on_against_that_step() {
    let machine = Machine::offline();
    let mut record = careless(4);
    fs::write(machine.path("game.json"), record.to_string()).unwrap();
    machine.run("hint game.json --level 99").await.fails(2, "a step of the ladder from 1 to ");
    let hint = machine.run("hint game.json --level 3").await.ok();
    record["moves"].as_array_mut().unwrap().push(hint.trim().into());
    machine.pipe(record.to_string(), "replay -").await.says("Checked 5 moves");

    let script = format!("undo\ni9-i10\n{hint}undo\n");
    let out = machine.pipe(script, "practise game.json --move 5 --level 3").await.says("\nYou: ");
    assert_eq!(out.matches("Refused: ").count(), 2, "{out}");
    let boards: Vec<_> =
        out.split("Moves: ").skip(1).map(|it| it.split("Your move").next()).collect();
    assert!(boards.len() == 3 && boards[0] == boards[2] && boards[0] != boards[1], "{out}");
    machine.run("practise game.json --seat 2").await.fails(2, "from 0 to 1");
}

#[tokio::test]
async fn a_servers_review_is_the_offline_one_and_only_for_a_match_that_has_finished() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let running = machine.pipe("review\n", "play combat").await.says("Refused: ");
    machine.run(&format!("analyse {}", code_in(&running))).await.fails(4, "played");
    machine.run("analyse ZZZZZZ").await.fails(4, "ZZZZZZ is no file");

    let out = short_match(&machine, &["review", "review 2", "practise 3", "quit"]).await;
    let (review, practice) = out.split_once("practice").expect(&out);
    assert!(
        review.contains("Bot (step 1): chance of winning") && review.contains("Move 2, "),
        "{out}"
    );
    let (code, practice) = (code_in(review), code_in(practice));
    let listed = machine.run("matches --json").await.json();
    let mut listed = listed["matches"].as_array().unwrap().iter();
    assert_eq!(listed.find(|it| it["code"] == *practice).unwrap()["practice"]["ply"], 2);

    let served = machine.run(&format!("analyse {code} --json")).await.json();
    let record = machine.run(&format!("record {code}")).await.ok();
    assert_eq!(served, Machine::offline().pipe(record, "analyse - --json").await.json());
    machine.run(&format!("practise {code} --move 2 --level 5")).await.says("Bot (step 5)");
    machine.run(&format!("practise {code} --move 99")).await.fails(2, "has only");
}

#[tokio::test]
async fn one_key_reviews_a_match_one_plays_on_and_the_menu_leads_back() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let code = code_in(&short_match(&machine, &[]).await);
    let mut pty = Pty::start(&machine, &format!("resume {code}"));
    pty.until("v review").await;
    pty.press("v");
    pty.until("Chances, ").await;
    pty.press("\x1b[H\x1b[C\x1b[C");
    pty.until("Chances, 2 / ").await;
    pty.press("p");
    pty.until_it(|screen| screen.contains("practice") && screen.contains("Your move")).await;
    pty.click_on("Esc menu").await;
    pty.click_on("Back to the review").await;
    pty.until("Chances, 2 / ").await;
}
