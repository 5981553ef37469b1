//! Puzzles, line by line and in the full screen.

use lozenge_tests::Server;
use serde_json::Value;

use super::machine::Machine;
use super::pty::Pty;

/// A puzzle, the solver's moves in its solution, and a first move that is wrong, as someone who has
/// given it up knows them.
async fn spoiled(machine: &Machine, which: &str) -> (Value, Vec<String>, String) {
    let out =
        machine.pipe("solution\n", &format!("puzzle {which} --json --profile spoiler")).await.ok();
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [puzzle, attempt] = &lines[..] else { panic!("{out}") };
    let text = |mv: &Value| mv.as_str().unwrap().to_owned();
    let events = attempt["solution"].as_array().unwrap().iter().map(|position| &position["event"]);
    let moves = events.filter(|event| event["seat"] == puzzle["seat"]).map(|it| text(&it["move"]));
    let mut legal = puzzle["position"]["legal"].as_array().unwrap().iter();
    let wrong = legal.find(|mv| !attempt["answers"].as_array().unwrap().contains(mv)).unwrap();
    (puzzle.clone(), moves.collect(), text(wrong))
}

#[tokio::test]
async fn the_daily_puzzle_is_rated_once_by_its_first_miss_and_still_makes_a_streak() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    let (puzzle, moves, wrong) = spoiled(&machine, "").await;
    let script = format!("nonsense\n{wrong}\n{}\n", moves.join("\n").to_uppercase());
    let out = machine.pipe(script, "puzzle").await.says(puzzle["aim"].as_str().unwrap());
    let (before, after) = out.split_once(&format!("{wrong} is not it")).expect(&out);
    assert!(before.contains("Refused: ") && !before.contains("(-"), "{out}");
    assert!(after.contains("(-") && after.contains("Solved!"), "{out}");
    assert!(after.ends_with("daily streak 1 day\n"), "{out}");

    let id = puzzle["id"].as_str().unwrap().to_uppercase();
    machine.run(&format!("puzzle {id}")).await.says("so it is not rated");
    machine.run("puzzle nonesuch").await.fails(4, "puzzle");
    machine.run("puzzle fantan").await.fails(4, "puzzle");
}

#[tokio::test]
async fn a_patiences_puzzle_is_tried_on_the_screen_and_its_solution_leads_to_the_win() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    // By its id, since the next puzzle is drawn at random and what the screen says depends on it.
    let (puzzle, moves, wrong) = spoiled(&machine, "t22557").await;
    let id = puzzle["id"].as_str().unwrap();
    let mut pty = Pty::start(&machine, &format!("puzzle {id}"));
    pty.until("Stock, top first").await;
    pty.press(&format!("{wrong}\r"));
    pty.until_it(|screen| screen.contains("is not it") && screen.contains("(-")).await;
    pty.press(&format!("{}\r", moves[0]));
    pty.until("Right. Keep going").await;
    pty.click_on("solution").await;
    pty.until(" Solution ").await;
    pty.press(&"\x1b[C".repeat(moves.len()));
    pty.until("52 of 52").await;
    pty.press("n");
    pty.until_it(|screen| screen.contains("Your move") && !screen.contains(id)).await;
}
