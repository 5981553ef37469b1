//! "The race".

use lozenge_rules::Options;

use super::sketch::{Table, names, put};

#[test]
fn each_seat_starts_with_its_supers_and_the_four_commons_of_its_front_edge() {
    let view = Table::opening(2, &Options::default().with("race", true), "example").view();
    assert_eq!(view.race, Some(3));
    assert_eq!(names(view.seats[0].supers.clone()), "n1 q1 n4 q4");
    assert_eq!(names(view.seats[0].commons.clone()), "n2 n3 o4 p4");
}

#[test]
fn three_supers_anywhere_in_the_destination_win_even_with_one_captured() {
    let sketch = put('A', "b15 c16 e14").put('a', "a16").put('B', "i1");
    let table = sketch.clone().race().start();
    assert_eq!(table.clone().play("e14-e15").winners(), None);
    assert_eq!(table.play("e14-d15").winners(), Some(vec![0]));
    assert_eq!(sketch.start().play("e14-d15").winners(), None);
}

#[test]
fn the_score_is_the_steps_of_the_three_foremost_supers_with_16_for_one_that_is_missing() {
    let table = put('A', "b15 e14 i9 q1").put('a', "q2").put('B', "m5 n4").race().start();
    assert_eq!(table.0.scores(), [1 + 5, 1 + 16]);
}

#[test]
fn a_move_must_end_further_forward_whichever_way_its_hops_go() {
    let table = put('A', "i9").put('a', "j9 j10 i12").put('B', "i1").race().start();
    assert_eq!(names(table.reach("i9")), "h9 h10 i10 i11 i13");
    assert_eq!(table.refusal("i9-k9"), "in a race, a move must end further forward than it began");
}

#[test]
fn a_race_in_which_nobody_can_move_goes_to_the_least_distance() {
    let table = put('A', "a16 b17").put('B', "q1").race().start();
    // The arrival earns a revival, which is declined.
    let table = table.play("a16-a17, pass");
    assert_eq!((table.winners(), table.0.scores()), (Some(vec![0]), vec![16, 32]));
}

#[test]
fn the_classic_board_has_no_supers_and_so_no_race() {
    let classic = Options::default().with("board", "classic");
    let view = |options: &Options| Table::opening(2, options, "example").view();
    assert_eq!(view(&classic.clone().with("race", true)), view(&classic));
}
