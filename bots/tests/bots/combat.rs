//! Combat positions with one right idea, and whole games.

use lozenge_bots::Level;
use lozenge_rules::{GameId, Position, Seat, View, Viewer};
use serde_json::json;

use crate::table::{ask, deal, finish, set_up};

const THINKERS: [Level; 2] = [Level::Normal, Level::Hard];
const STEPS: u64 = 3000;

/// The holes that the supers and the commons of seat 0 must fill.
const SPOTS: &str = "a14 d14 a17 d17";
const GOAL: &str = "b14 c14 a15 b15 c15 d15 a16 b16 c16 d16 b17 c17";

/// A rival that is too far from anything to matter.
const FAR_AWAY: (&str, &str) = ("q5 q6 q7 q8", "");

/// Each seat's supers and commons, with seat 0 to move.
fn position(seats: &[(&str, &str)]) -> Position {
    let holes = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
    let seat = |&(supers, commons)| json!({"supers": holes(supers), "commons": holes(commons)});
    let setup = json!({"to_move": 0, "pegs": Vec::from_iter(seats.iter().map(seat))});
    set_up(GameId::Combat, seats.len() as u8, "", &setup)
}

fn turns(position: &Position) -> u16 {
    let View::Combat(view) = position.view(Viewer::Spectator) else { panic!("not Combat") };
    view.seats[0].turns
}

/// How many turns a bot in seat 0 needs, while the rival that is [`FAR_AWAY`] marks time.
fn turns_to_finish(mut position: Position, level: Level) -> u16 {
    for to_and_fro in ["q8-q9", "q9-q8"].iter().cycle() {
        while position.to_move() == Some(Seat(0)) {
            position.play(ask(&position, level, STEPS).as_str()).unwrap();
        }
        if position.play(to_and_fro).is_err() {
            break;
        }
    }
    turns(&position)
}

/// Whether the seat to move can land on any of the supers of seat 0.
fn can_capture(position: &Position) -> bool {
    let View::Combat(view) = position.view(Viewer::Spectator) else { panic!("not Combat") };
    let targets: Vec<_> = view.seats[0].supers.iter().map(|hole| format!("-{hole}")).collect();
    position.legal().iter().any(|mv| targets.iter().any(|target| mv.as_str().ends_with(target)))
}

#[test]
fn every_level_takes_a_win() {
    for level in Level::ALL {
        assert_eq!(ask(&position(&[("a14 a17 d17 e13", GOAL), FAR_AWAY]), level, STEPS), "e13-d14");
        assert_eq!(ask(&position(&[("g9 i1", "h9"), ("i9", "")]), level, STEPS), "g9-i9");
    }
}

#[test]
fn a_free_super_is_captured_though_it_means_going_backwards() {
    let position = position(&[("g9 i1 j1 k1", "h9"), ("i9 i17 h17 g17", "")]);
    for level in THINKERS {
        assert_eq!(ask(&position, level, STEPS), "g9-i9");
    }
}

#[test]
fn a_threatened_super_is_saved_from_any_rival() {
    // The rival's super can hop to k9 and then onto m9, from where nothing can be captured back.
    let (own, threat) = (("m9 i1 j1 k1", "n1 n2 m4"), ("k11 i17 h17 g17", "k10 l9"));
    for level in THINKERS {
        for seats in [&[own, threat][..], &[own, ("a9 a10 a11 a12", ""), threat]] {
            let mut position = position(seats);
            position.play(ask(&position, level, STEPS).as_str()).unwrap();
            if seats.len() == 3 {
                position.play("a9-b9").unwrap();
            }
            assert!(!can_capture(&position), "{level} at {} seats", seats.len());
        }
    }
}

#[test]
fn a_super_leaves_its_spot_to_earn_a_revival_and_the_game_is_then_finished() {
    for level in Level::ALL {
        let turns = turns_to_finish(position(&[("a14 a17 d17", GOAL), FAR_AWAY]), level);
        assert!(turns < 30, "{level} took {turns} turns");
    }
}

#[test]
fn a_super_is_revived_where_it_cannot_be_captured() {
    for level in THINKERS {
        let mut position = position(&[("e13 i1 j1", ""), ("l6 i17 h17 g17", "m5")]);
        position.play("e13-d14").unwrap();
        assert!(position.play(ask(&position, level, STEPS).as_str()).unwrap() != "pass");
        assert!(!can_capture(&position), "{level}");
    }
}

#[test]
fn a_super_and_a_common_in_each_others_holes_are_sorted_out() {
    let swaps = SPOTS.split(' ').flat_map(|spot| GOAL.split(' ').map(move |hole| (spot, hole)));
    for ((spot, hole), level) in swaps.flat_map(|swap| Level::ALL.map(|level| (swap, level))) {
        let (supers, commons) = (SPOTS.replace(spot, hole), GOAL.replace(hole, spot));
        let turns = turns_to_finish(position(&[(&supers, &commons), FAR_AWAY]), level);
        assert!(
            turns < 15,
            "{level} took {turns} turns with a common on {spot}, a super on {hole}"
        );
    }
}

#[test]
fn seats_that_could_capture_each_others_revivals_for_ever_still_finish() {
    let ours = ("a14 a17 d17", GOAL);
    let theirs = ("n1 q1 q4", "o1 p1 n2 o2 p2 q2 n3 o3 p3 q3 o4 p4");
    for level in THINKERS {
        assert!(turns(&finish(position(&[ours, theirs]), &[level], 500)) < 200, "{level}");
    }
}

#[test]
fn normal_beats_easy_on_both_boards_well_before_the_turn_limit() {
    for (board, seed) in ["diamond", "classic"].into_iter().flat_map(|b| [(b, "1"), (b, "2")]) {
        let start = deal(GameId::Combat, 2, &format!("board={board}"), seed);
        let end = finish(start, &[Level::Normal, Level::Easy], STEPS);
        assert_eq!(end.winners(), Some(vec![Seat(0)]), "{board}");
        assert!(turns(&end) < 150);
    }
}
