//! Captures, and putting a seat out.

use lozenge_rules::Seat;

use super::sketch::{Table, draw, names, put};

/// Draws a row from g9, and adds a spare super for each of two seats.
fn row(line: &str) -> Table {
    draw("g9", &[line]).put('A', "i1").put('B', "i17").start()
}

#[test]
fn a_supers_hop_captures_the_rival_super_that_it_lands_on() {
    let table = row("A a B").play("g9-i9");
    let seats = table.view().seats;
    assert_eq!(names(seats[0].supers.clone()), "i1 i9");
    assert_eq!((names(seats[1].supers.clone()).as_str(), seats[1].captured), ("i17", 3));
    assert_eq!((table.event().captured, table.event().out), (Some(Seat(1)), None));
    assert_eq!(table.text(), "Hops a super from g9 to i9, capturing a super");
}

#[test]
fn a_capture_may_come_after_other_hops_and_over_two_pegs() {
    assert_eq!(names(row("A b . b a B").play("g9-l9").event().route), "g9 i9 l9");
}

#[test]
fn a_capture_ends_the_move() {
    let rule = "a capture ends the move, so a super cannot hop on from it";
    assert_eq!(row("A b . b B b b .").refusal("g9-n9"), rule);
}

#[test]
fn a_super_that_could_be_captured_can_be_hopped_over_instead() {
    assert_eq!(row("A b B .").play("g9-j9").event().captured, None);
}

#[test]
fn a_common_cannot_capture() {
    let rule = "only a super can capture, and the peg on g9 is a common";
    assert_eq!(row("a b B").refusal("g9-i9"), rule);
}

#[test]
fn a_common_cannot_be_captured() {
    assert_eq!(row("A b b").refusal("g9-i9"), "a common peg cannot be captured");
}

#[test]
fn a_seat_cannot_capture_its_own_super() {
    assert_eq!(row("A b A").refusal("g9-i9"), "a peg needs an empty hole, and i9 is taken");
}

#[test]
fn a_super_is_safe_on_its_own_super_spots_and_on_no_others() {
    let safe = draw("l4", &["A b B"]).start();
    let rule = "a super on one of its own super spots cannot be captured";
    assert_eq!(safe.refusal("l4-n4"), rule);
    let exposed = draw("d14", &["B b A"]).start();
    assert_eq!(exposed.play("f14-d14").event().captured, Some(Seat(1)));
}

#[test]
fn a_super_next_to_where_the_move_began_cannot_be_captured_by_any_route() {
    let rule = "a super cannot capture a super next to the hole where its move began";
    assert_eq!(row("A B").refusal("g9-h9"), rule);
    // Here it can hop over two to j9, and from there back over i9 onto h9.
    assert_eq!(row("A B b .").refusal("g9-h9"), rule);
}

#[test]
fn a_seat_that_loses_its_last_super_is_out_with_all_its_pegs() {
    let table = draw("g9", &["A b B"]).put('A', "i1").put('C', "i17").start().play("g9-i9");
    let seat = &table.view().seats[1];
    assert!(seat.out && seat.commons.is_empty() && table.0.is_out(Seat(1)));
    assert_eq!(table.event().out, Some(Seat(1)));
    assert_eq!(names(table.event().route), "g9 i9");
    let text =
        "Hops a super from g9 to i9, capturing a rival's last super and putting that rival out";
    assert_eq!(table.text(), text);
}

#[test]
fn a_seat_that_is_out_has_no_more_turns() {
    let table = put('A', "g9").put('a', "h9").put('B', "i9").put('C', "i17").start().play("g9-i9");
    assert_eq!(table.to_move(), Some(2));
    assert_eq!(table.play("i17-i16, h9-h8").to_move(), Some(2));
}
