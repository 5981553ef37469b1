//! Bringing a captured super back.

use super::sketch::{Sketch, Table, names, put};

const HOME: &str = "n1 o1 p1 q1 n2 o2 p2 q2 n3 o3 p3 q3 n4 o4 p4 q4";
const NO_REVIVAL: &str =
    "you can revive only as a super of yours arrives on a super spot, with one captured";

/// Seat 0 has three supers, one of them a step from its super spot d14.
fn about_to_arrive() -> Sketch {
    put('A', "e13 i1 j1").put('B', "i17")
}

fn arrived() -> Table {
    about_to_arrive().put('b', "n1").start().play("e13-d14")
}

#[test]
fn a_super_that_arrives_earns_a_revival_on_any_empty_hole_of_its_home() {
    let table = arrived();
    assert_eq!(table.text(), "Steps a super from e13 to d14, and earns a revival");
    assert!(table.view().reviving && table.event().earned_revival);
    assert_eq!(table.to_move(), Some(0));
    let mut expected: Vec<_> = HOME.split(' ').skip(1).map(|h| format!("revive {h}")).collect();
    expected.push("pass".into());
    assert_eq!(table.legal(), expected);
}

#[test]
fn a_move_and_its_revival_are_one_turn() {
    assert_eq!(arrived().view().seats[0].turns, 0);
    let table = arrived().play("revive o2");
    let seat = &table.view().seats[0];
    assert_eq!(names(seat.supers.clone()), "i1 j1 o2 d14");
    assert_eq!((seat.captured, seat.turns, table.to_move()), (0, 1, Some(1)));
    assert_eq!(table.text(), "Revives a super on o2");
}

#[test]
fn a_pass_declines_the_revival() {
    let table = arrived().play("pass");
    assert_eq!((table.view().seats[0].captured, table.to_move()), (1, Some(1)));
    assert_eq!(table.text(), "Declines to revive a super");
    assert_eq!(table.play("i17-i16").refusal("revive o2"), NO_REVIVAL);
}

#[test]
fn a_revival_must_be_decided_before_any_other_move() {
    let rule = "you have earned a revival: revive a super on an empty hole of your home, or pass";
    assert_eq!(arrived().refusal("i1-i2"), rule);
}

#[test]
fn a_super_is_revived_only_on_an_empty_hole_of_its_home() {
    let away = "a super is revived in your own home, and m5 is outside it";
    assert_eq!(arrived().refusal("revive m5"), away);
    assert_eq!(arrived().refusal("revive n1"), "a peg needs an empty hole, and n1 is taken");
}

#[test]
fn a_full_home_allows_no_revival() {
    let sketch = about_to_arrive().put('a', &HOME[..23]).put('b', &HOME[24..]);
    assert_eq!(sketch.start().play("e13-d14").to_move(), Some(1));
}

#[test]
fn a_common_on_a_super_spot_earns_nothing() {
    let table = put('A', "i1").put('a', "e13").put('B', "i17").start();
    assert_eq!(table.play("e13-d14").to_move(), Some(1));
}

#[test]
fn going_from_one_super_spot_to_another_earns_nothing() {
    let table = put('A', "d14").put('a', "b14 c14").put('B', "i17").start();
    assert_eq!(table.play("d14-a14").to_move(), Some(1));
}

#[test]
fn an_arrival_before_the_capture_earns_nothing() {
    let table = put('A', "e13 i1 j1 i9").put('B', "g9").put('b', "h9").start().play("e13-d14");
    assert_eq!(table.to_move(), Some(1));
    assert_eq!(table.play("g9-i9").refusal("revive o2"), NO_REVIVAL);
}

#[test]
fn a_super_may_leave_its_spot_and_arrive_again() {
    let table = put('A', "d14 a14 a17").put('B', "i17").start().play("d14-e13, i17-i16, e13-d14");
    assert!(table.view().reviving);
}

#[test]
fn a_capture_on_a_super_spot_earns_a_revival_too() {
    let table = put('A', "f14").put('b', "e14").put('B', "d14 i17").start().play("f14-d14");
    assert_eq!(
        table.text(),
        "Hops a super from f14 to d14, capturing a super, and earns a revival"
    );
}
