//! Steps, hops and passes.

use lozenge_rules::Options;

use super::sketch::{Sketch, Table, draw, names, put};

/// Adds a super for each of two seats, far from the middle, so that neither is out.
fn start(sketch: &Sketch) -> Table {
    sketch.clone().put('A', "i1").put('B', "i17").start()
}

#[test]
fn a_peg_steps_to_any_empty_neighbour() {
    #[rustfmt::skip]
    let sketch = draw("i8", &[
        ". * * .",
        " * a * ",
        ". * * .",
    ]);
    let table = start(&sketch);
    assert_eq!(table.reach("j9"), sketch.stars());
    assert_eq!(table.play("j9-k9").text(), "Steps a peg from j9 to k9");
}

#[test]
fn a_peg_hops_over_anyones_peg_into_the_empty_hole_beyond() {
    #[rustfmt::skip]
    let sketch = draw("i7", &[
        ". * . . .",
        " . B * . ",
        "* a a b *",
        " . * b . ",
        ". . . b .",
    ]);
    assert_eq!(start(&sketch).reach("j9"), sketch.stars());
}

#[test]
fn a_peg_hops_again_in_any_direction_and_stops_where_it_likes() {
    #[rustfmt::skip]
    let sketch = draw("g8", &[
        ". * * . . . .",
        " * a b * . . ",
        ". * * . b . .",
        " . . . . * a *",
    ]);
    let table = start(&sketch);
    assert_eq!(table.reach("h9"), sketch.stars());
    assert_eq!(table.play("h9-l11").text(), "Hops a peg from h9 to l11 by way of j9, j11");
}

#[test]
fn a_step_and_a_hop_cannot_be_joined() {
    let table = start(&draw("g9", &["a . b ."]));
    assert_eq!(table.refusal("g9-j9"), "no step or chain of hops leads from g9 to j9");
    let table = start(&draw("g9", &["a b . ."]));
    assert_eq!(table.refusal("g9-j9"), "no step or chain of hops leads from g9 to j9");
}

#[test]
fn a_super_hops_over_one_peg_or_two_in_a_row() {
    let table = start(&draw("e9", &["A b a . b . b b ."])).play("e9-m9");
    assert_eq!(names(table.event().route), "e9 h9 j9 m9");
}

#[test]
fn a_common_hops_over_only_one_peg() {
    let rule = "a common peg can hop over only one peg";
    assert_eq!(start(&draw("g9", &["a b b ."])).refusal("g9-j9"), rule);
    assert_eq!(start(&draw("g9", &["a b b b ."])).refusal("g9-k9"), rule);
    assert_eq!(start(&draw("g9", &["a b . b b ."])).refusal("g9-l9"), rule);
}

#[test]
fn a_super_hops_over_at_most_two_pegs() {
    let table = start(&draw("g9", &["A b b b ."]));
    assert_eq!(table.refusal("g9-k9"), "a super can hop over at most two pegs in a row");
}

#[test]
fn the_hole_that_a_peg_left_cannot_be_hopped_over() {
    // Were g9 still filled, the super could go to i9, back over two to f9, and on to d9.
    let table = start(&draw("d9", &[". b . A b ."]));
    assert_eq!(table.refusal("g9-d9"), "no step or chain of hops leads from g9 to d9");
}

#[test]
fn a_peg_cannot_end_in_the_hole_that_it_left() {
    let table = start(&draw("g9", &["a b ."]));
    assert_eq!(table.refusal("g9-g9"), "a peg cannot end its move in the hole that it left");
}

#[test]
fn a_peg_needs_an_empty_hole() {
    let table = start(&draw("g9", &["a b b", " a"]));
    assert_eq!(table.refusal("g9-i9"), "a peg needs an empty hole, and i9 is taken");
    assert_eq!(table.refusal("g9-g10"), "a peg needs an empty hole, and g10 is taken");
}

#[test]
fn a_seat_moves_only_its_own_pegs() {
    let table = start(&draw("g9", &["a b ."]));
    let rule = "you can move only your own pegs, and the one on h9 is a rival's";
    assert_eq!(table.refusal("h9-i9"), rule);
    assert_eq!(table.refusal("i9-j9"), "there is no peg on i9");
}

#[test]
fn pegs_enter_and_leave_any_home() {
    let table = start(&put('a', "e13").put('b', "m9"));
    let table = table.play("e13-d14, m9-n9, d14-e13, n9-m9");
    assert_eq!(names(table.view().seats[0].commons.clone()), "e13");
}

#[test]
fn the_classic_board_ends_at_the_star() {
    let table = put('a', "m5").put('b', "i9").classic().start();
    assert_eq!(table.refusal("m5-n4"), "the classic board has no hole n4");
}

#[test]
fn a_route_is_a_shortest_one() {
    // Two hops, by way of i9, would do too.
    #[rustfmt::skip]
    let table = start(&draw("g9", &[
        "a b .",
        " b b ",
        ". . .",
    ]));
    assert_eq!(names(table.play("g9-g11").event().route), "g9 g11");
}

#[test]
fn a_seat_passes_when_it_has_no_move_and_only_then() {
    let walled_in = put('a', "q5").put('b', "p5 o5 p6 o7").classic().start();
    assert_eq!(walled_in.legal(), ["pass"]);
    let passed = walled_in.clone().play("pass");
    assert_eq!((walled_in.obeys("pass"), passed.obeys("pass")), (true, false));
    assert_eq!((passed.text().as_str(), passed.to_move()), ("Has no move, and passes", Some(1)));
    assert_eq!(passed.view().seats[0].turns, 1);
    assert_eq!(passed.refusal("pass"), "you may pass only when you have no move");
}

#[test]
fn turns_go_in_seat_order() {
    let mut table = Table::opening(6, &Options::default(), "example");
    for seat in [4, 5, 0, 1, 2, 3, 4] {
        assert_eq!(table.to_move(), Some(seat));
        let mv = table.legal().remove(0);
        table = table.play(&mv);
    }
}
