//! The puzzles that are shipped, and the search that judges a try.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use lozenge_coach::puzzles::{self, Aim, Puzzle, Tried};
use lozenge_protocol::{NewAttempt, PuzzleOutcome};
use lozenge_rules::{Detail, GameId, Notation, Position, Record, Viewer};
use serde_json::{Value, json};

fn attempt(puzzle: &Puzzle, moves: &[Notation], give_up: bool) -> Result<Tried, String> {
    let attempt: NewAttempt =
        serde_json::from_value(json!({"moves": moves, "give_up": give_up})).unwrap();
    puzzle.attempt(&puzzle.game().rulebook(), &attempt).map_err(|error| error.to_string())
}

/// The solver's moves in the solution that is shown to one who gives up at once.
fn solution(puzzle: &Puzzle) -> Vec<Notation> {
    let events = attempt(puzzle, &[], true).unwrap().solution.into_iter().filter_map(|it| it.event);
    events.filter(|event| event.seat == puzzle.seat()).filter_map(|event| event.mv).collect()
}

fn field(puzzle: &Puzzle, name: &str) -> Value {
    json!(puzzle)[name].clone()
}

fn position(puzzle: &Puzzle) -> Position {
    serde_json::from_value::<Record>(field(puzzle, "record")).unwrap().replay(|_| {}).unwrap()
}

#[test]
fn every_puzzle_has_an_id_of_its_own_and_a_solution_that_solves_it() {
    let ids: BTreeSet<_> = puzzles::all().iter().map(Puzzle::id).collect();
    assert_eq!(ids.len(), puzzles::all().len());
    for puzzle in puzzles::all() {
        assert_eq!(puzzles::find(&format!(" {} ", puzzle.id().to_uppercase())), Some(puzzle));
        let solved = attempt(puzzle, &solution(puzzle), false).unwrap();
        assert_eq!(solved.outcome, PuzzleOutcome::Solved, "{}", puzzle.id());
    }
}

/// Whether the aim of a Combat puzzle is sure, by trying every move through the public rules.
fn is_sure(position: &Position, puzzle: &Puzzle, is_hunt: bool, turns: u8) -> bool {
    let Some(mover) = position.to_move() else {
        return position.winners() == Some(vec![puzzle.seat()]);
    };
    let is_own = mover == puzzle.seat();
    let mut outcomes =
        position.legal().into_iter().map(|mv| is_sure_after(position, &mv, puzzle, is_hunt, turns));
    if is_own {
        outcomes.any(|is_sure| is_sure)
    } else {
        turns > 0 && outcomes.all(|is_sure| is_sure)
    }
}

fn is_sure_after(
    position: &Position,
    mv: &Notation,
    puzzle: &Puzzle,
    is_hunt: bool,
    turns: u8,
) -> bool {
    let (is_own, mut next) = (position.to_move() == Some(puzzle.seat()), position.clone());
    next.play(mv.as_str()).unwrap();
    let is_capture = || matches!(next.event(Viewer::Replay).unwrap().detail, Detail::Combat(it) if it.captured.is_some());
    if is_hunt && is_capture() {
        return is_own;
    }
    is_sure(&next, puzzle, is_hunt, turns - u8::from(is_own && mv.as_str().contains('-')))
}

#[test]
fn in_combat_the_right_moves_are_exactly_those_that_a_plain_search_finds() {
    for (aim, is_hunt) in [(Aim::Capture(2), true), (Aim::Finish(2), false)] {
        let of_aim = |it: &&Puzzle| {
            field(it, "aim") == json!(aim) && field(it, "record")["options"]["race"] == true
        };
        let some: Vec<_> = puzzles::all().iter().filter(of_aim).take(3).collect();
        assert_eq!(some.len(), 3);
        for puzzle in some {
            let (position, answers) =
                (position(puzzle), attempt(puzzle, &[], true).unwrap().answers);
            for mv in position.legal() {
                let is_right = is_sure_after(&position, &mv, puzzle, is_hunt, 2);
                assert_eq!(answers.contains(&mv), is_right, "{mv} in {}", puzzle.id());
            }
        }
    }
}

#[test]
fn every_right_move_is_accepted_and_every_other_fails_with_the_answers() {
    for game in [GameId::Combat, GameId::Cornerstones, GameId::Tomb] {
        let answers = |puzzle| attempt(puzzle, &[], true).unwrap().answers;
        let mut all = puzzles::all().iter().filter(|it| it.game() == game);
        let puzzle = all.find(|&it| answers(it).len() > 1).unwrap();
        let (right, legal) = (answers(puzzle), position(puzzle).legal());
        let wrong = legal.iter().filter(|mv| !right.contains(mv)).rev().take(3);
        for mv in right.iter().chain(wrong) {
            let tried = attempt(puzzle, std::slice::from_ref(mv), false).unwrap();
            let (last, is_right) = (tried.positions.last().unwrap(), right.contains(mv));
            assert_eq!(tried.outcome == PuzzleOutcome::Open, is_right, "{mv} in {}", puzzle.id());
            assert_eq!((last.legal.is_empty(), tried.answers == right), (!is_right, !is_right));
        }
    }
}

#[test]
fn a_move_that_is_not_legal_or_comes_after_the_end_is_refused_and_fails_nothing() {
    let puzzle = &puzzles::all()[0];
    assert!(attempt(puzzle, &["a1-a2".into()], false).unwrap_err().contains("a1"));
    let mut moves: Vec<Notation> =
        solution(puzzle).iter().map(|mv| mv.as_str().to_uppercase().as_str().into()).collect();
    assert_eq!(attempt(puzzle, &moves, false).unwrap().outcome, PuzzleOutcome::Solved);
    moves.push("PASS".into());
    assert_eq!(
        attempt(puzzle, &moves, false).unwrap_err(),
        "the puzzle is over before the move pass"
    );
}

#[test]
fn a_wrong_move_fails_whatever_follows_it() {
    let puzzle = &puzzles::all()[0];
    let answers = attempt(puzzle, &[], true).unwrap().answers;
    let wrong = position(puzzle).legal().into_iter().find(|mv| !answers.contains(mv)).unwrap();
    assert_eq!(
        attempt(puzzle, &[wrong, "zzz".into()], false).unwrap().outcome,
        PuzzleOutcome::Failed
    );
}

#[test]
fn the_days_go_through_every_puzzle_before_one_comes_again() {
    let days = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(puzzles::all().len());
    let ids: BTreeSet<_> = days.map(|day| puzzles::daily(day).id()).collect();
    assert_eq!(ids.len(), puzzles::all().len());
}
