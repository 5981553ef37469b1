//! The ways that a game ends, and the scores and ranks.

use lozenge_rules::Options;

use super::sketch::{GOAL, Sketch, Table, put};

/// Seat 0's destination is full, but for the super spot d14 and the common hole c14.
fn nearly_home() -> Sketch {
    put('A', "a14 a17 d17").put('a', &GOAL.replace("c14", "")).put('B', "i1")
}

/// Both seats waste `turns` turns; seat 0 does so with its common on i9.
fn after_turns(sketch: Sketch, turns: usize) -> Table {
    sketch.put('a', "i9").start().dawdle(turns, &[["i9", "j9"], ["i1", "j1"]])
}

#[test]
fn the_last_seat_left_wins_at_once_with_no_revival() {
    let table = put('A', "f14").put('b', "e14").put('B', "d14").start().play("f14-d14");
    assert_eq!(table.winners(), Some(vec![0]));
    assert!(!table.event().earned_revival && table.legal().is_empty());
    assert_eq!(table.refusal("revive o2"), "the game is over");
}

#[test]
fn a_seat_wins_with_its_supers_on_their_spots_and_its_commons_in_the_rest() {
    let table = nearly_home().put('A', "e13").put('a', "c14").start().play("e13-d14");
    assert_eq!((table.winners(), table.0.scores()[0]), (Some(vec![0]), 0));
}

#[test]
fn a_full_destination_does_not_win_with_pegs_in_the_wrong_kind_of_hole() {
    let table = nearly_home().put('A', "c14").put('a', "e13").start().play("e13-d14");
    assert_eq!((table.winners(), table.0.scores()[0]), (None, 0));
}

#[test]
fn ten_commons_in_the_far_point_win_on_the_classic_board() {
    let sketch = put('a', "a13 b13 c13 d13 b12 c12 d12 c11 d11 e10").put('b', "i9").classic();
    assert_eq!(sketch.start().play("e10-d10").winners(), Some(vec![0]));
}

#[test]
fn from_its_61st_turn_a_seat_may_count_a_rivals_common_as_filling_a_hole() {
    let table = after_turns(nearly_home().put('A', "d14").put('b', "c14"), 60);
    assert_eq!(table.winners(), None);
    assert_eq!(table.play("i9-j9").winners(), Some(vec![0]));
}

#[test]
fn a_rivals_common_may_fill_a_super_spot_unless_a_super_is_captured() {
    let blocked = nearly_home().put('b', "d14 c14");
    let all_supers = after_turns(blocked.clone().put('A', "q9"), 60);
    assert_eq!(all_supers.play("i9-j9").winners(), Some(vec![0]));
    assert_eq!(after_turns(blocked, 70).winners(), None);
}

#[test]
fn a_rivals_super_or_an_empty_hole_never_counts_as_filled() {
    let but_for_c14 = nearly_home().put('A', "d14");
    assert_eq!(after_turns(but_for_c14.clone().put('B', "c14"), 70).winners(), None);
    assert_eq!(after_turns(but_for_c14, 70).winners(), None);
}

#[test]
fn at_the_turn_limit_the_least_distance_wins() {
    let pegs = [["i9", "j9"], ["i1", "j1"]];
    let table = put('A', "i9").put('B', "i1").max_turns(10).start().dawdle(9, &pegs).play("j9-k9");
    assert_eq!(table.winners(), None);
    let table = table.play("j1-k1");
    assert_eq!((table.winners(), table.0.ranks()), (Some(vec![1]), vec![2, 1]));
}

#[test]
fn seats_that_are_level_at_the_turn_limit_all_win() {
    let table = put('A', "k9").put('B', "g9").max_turns(10).start();
    let table = table.dawdle(10, &[["k9", "l9"], ["g9", "f9"]]);
    assert_eq!((table.winners(), table.0.ranks()), (Some(vec![0, 1]), vec![1, 1]));
}

#[test]
fn the_score_is_the_distance_left_with_16_for_each_peg_off_the_board() {
    assert_eq!(Table::opening(2, &Options::default(), "example").0.scores(), [208, 208]);
    let full_destination = 3 + 5 * 2 + 7 * 3;
    let scores = put('A', "i9").put('B', "q1").put('b', "p2").start().0.scores();
    assert_eq!(scores, [8 + 15 * 16 - full_destination, 1 + 14 * 16 - full_destination]);
}

#[test]
fn seats_that_are_out_rank_last_and_the_last_out_first() {
    let sketch = put('A', "e9").put('a', "f9 h9").put('B', "g9").put('C', "i9").put('D', "i17");
    let table = sketch.start().play("e9-g9, i9-j9, i17-i16, f9-f8, j9-i9, i16-i17, g9-i9");
    assert_eq!(table.0.ranks(), [1, 4, 3, 2]);
}
