//! A replay with no server, whose review is made and whose bots think on this machine.

use std::time::Duration;

use crossterm::event::KeyCode::{Enter, Esc, Right};
use futures_util::StreamExt;
use lozenge_rules::Record;

use super::bench::{ASCII, Bench, MONO, case};
use crate::played::Played;
use crate::review::Reviewing;
use crate::screen::app::App;
use crate::screen::page::Input;
use crate::screen::pages::Replay;
use crate::terminal::Look;

fn replay(record: Record, look: Look) -> Bench {
    let page = Replay::new(Played::from(record), 0, None).unwrap();
    Bench::of(App::new(Box::new(page), None, look))
}

fn opening(name: &str, moves: usize) -> Record {
    let mut record = case(name);
    record.moves.truncate(moves);
    record
}

/// A replay, once the review that it was asked for has come.
async fn reviewed(record: Record, look: Look) -> Bench {
    let mut bench = replay(record, look);
    assert!(bench.write("v").screen().contains("Reviewing"));
    while bench.screen().contains("Reviewing") {
        tokio::time::sleep(Duration::from_millis(50)).await;
        bench.app.tick();
    }
    bench
}

#[tokio::test]
async fn a_review_goes_round_its_key_moves_with_the_better_one_on_the_board() {
    let record = opening("combat-2", 20);
    let review = Reviewing::here(record.clone()).unwrap().finish().await.unwrap();
    let mut bench = reviewed(record, MONO).await;
    assert!(!review.key_plies.is_empty());
    for ply in review.key_plies.iter().chain(review.key_plies.first()) {
        let (moved, screen) = (&review.moves[ply.index()], bench.screen());
        let caption = screen.lines().skip(20).take(3).map(str::trim).collect::<Vec<_>>().join(" ");
        assert!(caption.starts_with(&format!("Move {},", ply.0 + 1)), "{screen}");
        assert!(caption.contains(moved.reason.as_ref().unwrap()), "{screen}");
        assert!(caption.trim_end().ends_with(&format!("Better: {}.", moved.best)), "{screen}");
        // The target is in the row that the better move names.
        let row = &moved.best.as_str().rsplit('-').next().unwrap()[1..];
        let target = screen.lines().find(|line| line.contains("[○]")).expect(&screen);
        assert_eq!(target.split_whitespace().next(), Some(row), "{screen}");
        bench.write("n");
    }
    assert!(bench.write("s").screen().contains("chance of winning"));
}

#[tokio::test]
async fn a_review_of_many_seats_is_drawn_at_any_size_in_ascii_and_tells_of_luck() {
    let mut bench = reviewed(opening("fantan-8-target-100", 3), ASCII).await;
    for key in ["", "s"] {
        bench.write(key);
        for (width, height) in [(50, 16), (79, 23), (51, 70), (250, 16), (80, 24)] {
            bench.resize(width, height);
            bench.input(Input::Click((width - 9, height / 2).into()));
            assert!(bench.screen().is_ascii(), "{}", bench.screen());
        }
    }
    assert!(bench.screen().contains("luck "));
}

#[tokio::test]
async fn a_bot_answers_another_move_which_can_be_taken_back_and_the_replay_is_still_there() {
    let mut bench = replay(case("combat-2"), MONO);
    let before = bench.press(&[Right; 3]).write("p").screen();
    assert!(before.contains("Your move"), "{before}");
    assert!(bench.write("i9-i10").press(&[Enter]).screen().contains("i9"));
    assert!(bench.press(&[Enter, Enter]).screen().contains("Thinking"));
    let (page, outcome) = bench.app.work.next().await.unwrap();
    bench.app.finish(page, outcome);
    assert!(bench.screen().contains("Bot (normal): "), "{}", bench.screen());
    let standings = |screen: &str| -> Vec<String> {
        let lines = screen.lines().filter(|line| line.contains("to go") || line.contains("): "));
        lines.map(|line| line.chars().skip(44).collect()).collect()
    };
    assert_eq!(standings(&bench.click_on("undo").screen()), standings(&before));
    assert!(bench.press(&[Esc]).screen().contains(" 3 / "));
}
