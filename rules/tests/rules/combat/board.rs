//! The two boards, the seats' homes and the opening dice.

use lozenge_rules::combat::{Board, Hole, Home};
use lozenge_rules::{Options, Viewer};
use serde_json::json;

use super::sketch::{Table, names, put};

#[test]
fn a_six_seat_game_opens_as_the_rules_page_draws_it() {
    let view = Table::opening(6, &Options::default(), "example").view();
    let mark = |hole: Hole| {
        let common = view.seats.iter().position(|seat| seat.commons.contains(&hole));
        let is_super = view.seats.iter().any(|seat| seat.supers.contains(&hole));
        common.map_or(if is_super { "*" } else { "." }.to_owned(), |seat| seat.to_string())
    };
    let row = |r: i8| {
        let marks: Vec<_> = (-8..=8).filter_map(|q| Hole::new(q, r)).map(mark).collect();
        " ".repeat(r.unsigned_abs().into()) + &marks.join(" ")
    };
    let expected = [
        "        * 5 5 * . * 0 0 *",
        "       5 5 5 5 . . 0 0 0 0",
        "      5 5 5 5 . . . 0 0 0 0",
        "     * 5 5 * . . . . * 0 0 *",
        "    . . . . . . . . . . . . .",
        "   * . . . . . . . . . . . . *",
        "  4 4 . . . . . . . . . . . 1 1",
        " 4 4 4 . . . . . . . . . . 1 1 1",
        "* 4 4 * . . . . . . . . . * 1 1 *",
        " 4 4 4 . . . . . . . . . . 1 1 1",
        "  4 4 . . . . . . . . . . . 1 1",
        "   * . . . . . . . . . . . . *",
        "    . . . . . . . . . . . . .",
        "     * 3 3 * . . . . * 2 2 *",
        "      3 3 3 3 . . . 2 2 2 2",
        "       3 3 3 3 . . 2 2 2 2",
        "        * 3 3 * . * 2 2 *",
    ];
    assert_eq!((-8..=8).map(row).collect::<Vec<_>>(), expected);
}

#[test]
fn the_hexagon_is_the_star_and_the_six_diamonds() {
    let homes = Home::ALL.map(|home| Board::Diamond.home(home));
    assert_eq!((Board::Diamond.holes().len(), Board::Classic.holes().len()), (217, 121));
    assert_eq!(
        homes.into_iter().fold(Board::Diamond.holes(), |a, b| a - b),
        Board::Classic.holes()
    );
}

#[test]
fn the_classic_board_has_ten_commons_a_seat_and_no_supers() {
    let view = Table::opening(2, &Options::default().with("board", "classic"), "example").view();
    assert_eq!(names(view.seats[0].commons.clone()), "n5 o5 p5 q5 n6 o6 p6 n7 o7 n8");
    assert!(view.seats.iter().all(|seat| seat.supers.is_empty() && !seat.out));
    assert_eq!(names(Home::ALL.map(|home| Board::Classic.tip(home))), "q5 m13 e17 a13 e5 m1");
}

#[test]
fn each_size_of_table_has_its_homes() {
    let tables: [&[usize]; 5] =
        [&[0, 3], &[0, 2, 4], &[0, 1, 3, 4], &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 4, 5]];
    for homes in tables {
        let view = Table::opening(homes.len() as u8, &Options::default(), "example").view();
        assert_eq!(view.seats.iter().map(|seat| seat.home.index()).collect::<Vec<_>>(), homes);
    }
}

#[test]
fn the_highest_roll_starts() {
    let table = Table::opening(6, &Options::default(), "example");
    assert_eq!(table.view().dice, [[5, 3, 1, 2, 6, 3].map(Some)]);
    assert_eq!(table.to_move(), Some(4));
}

#[test]
fn only_the_seats_that_tie_for_highest_roll_again() {
    let tables = (0..100).map(|seed| Table::opening(4, &Options::default(), &seed.to_string()));
    let tied: Vec<_> = tables.filter(|table| table.view().dice.len() > 1).collect();
    assert!(tied.len() > 10);
    for table in tied {
        let mut rolling = vec![0, 1, 2, 3];
        for round in table.view().dice {
            assert_eq!((0..4).filter(|&seat| round[seat].is_some()).collect::<Vec<_>>(), rolling);
            rolling.retain(|&seat| Some(&round[seat]) == round.iter().max());
        }
        assert_eq!(rolling, [usize::from(table.to_move().unwrap())]);
    }
}

#[test]
fn a_view_and_an_event_are_sent_with_every_field() {
    let table = put('A', "i9").put('a', "j9").put('B', "c9 a9").start().play("i9-k9");
    let view = json!({
        "game": "combat", "board": "diamond", "to_move": 1, "reviving": false, "max_turns": 200,
        "dice": [],
        "seats": [
            {"home": 0, "supers": ["k9"], "commons": ["j9"], "captured": 3, "out": false, "turns": 1},
            {"home": 3, "supers": ["a9", "c9"], "commons": [], "captured": 2, "out": false, "turns": 0},
        ],
    });
    let event = json!({
        "game": "combat", "action": "hop", "peg": "super", "route": ["i9", "k9"],
        "captured": null, "out": null, "earned_revival": false,
    });
    assert_eq!(json!(table.0.view(Viewer::Spectator)), view);
    assert_eq!(json!(table.0.event(Viewer::Spectator).unwrap().detail), event);
}
