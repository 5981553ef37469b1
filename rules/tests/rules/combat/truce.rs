//! Rules version 2: "The truce".

use super::sketch::{GOAL, Sketch, Table, put};

/// Seat 0 can capture by e9-g9, and seat 1 by g9-e9.
fn facing() -> Sketch {
    put('A', "e9 q1").put('a', "f9 i9").put('B', "g9 i1")
}

fn after_turns(sketch: Sketch, turns: usize) -> Table {
    sketch.start().dawdle(turns, &[["i9", "j9"], ["i1", "j1"]])
}

#[test]
fn each_seat_may_capture_on_its_60th_turn() {
    let table = after_turns(facing().rules(2), 59);
    assert!(table.clone().play("e9-g9").event().captured.is_some());
    assert!(table.play("q1-p1, g9-e9").event().captured.is_some());
}

#[test]
fn from_its_61st_turn_no_seat_captures() {
    let table = after_turns(facing().rules(2), 60);
    assert_eq!(table.refusal("e9-g9"), "the truce has begun, and there are no more captures");
    assert!(table.play("q1-p1").refusal("g9-e9").starts_with("the truce"));
}

#[test]
fn version_1_has_no_truce() {
    let table = after_turns(facing(), 60);
    assert_eq!(table.view().truce, None);
    assert!(table.play("e9-g9").event().captured.is_some());
}

#[test]
fn in_the_truce_a_rivals_super_fills_a_hole_too() {
    let blocked =
        put('A', "a14 a17 d14 d17").put('a', &GOAL.replace("c14", "i9")).put('B', "i1 c14");
    let table = after_turns(blocked.rules(2), 60);
    assert_eq!(table.winners(), None);
    assert_eq!(table.play("i9-j9").winners(), Some(vec![0]));
}

#[test]
fn a_view_gives_a_search_the_same_moves_as_the_game() {
    for turns in [59, 60] {
        let table = after_turns(facing().rules(2), turns);
        let field = table.view().field().unwrap();
        let (seat, peg) = (table.0.to_move().unwrap(), lozenge_rules::combat::Peg::Super);
        let captures =
            field.moves(seat, peg).any(|(_, reach)| !(reach & field.occupied()).is_empty());
        assert_eq!(captures, turns == 59);
    }
}
