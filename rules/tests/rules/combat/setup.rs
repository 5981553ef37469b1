//! Positions that stand in for the usual start.

use lozenge_rules::Options;
use serde_json::{Value, json};

use super::sketch::{GOAL, Table};

fn refusal(board: &str, setup: &Value) -> String {
    Table::set_up(2, &Options::default().with("board", board), setup).unwrap_err().to_string()
}

#[test]
fn a_setup_rolls_no_die_and_counts_missing_supers_as_captured() {
    let pegs = json!([{"supers": ["I9"], "commons": [" h9 "]}, {"supers": ["i1", "j1", "k1"]}]);
    let setup = json!({"to_move": 1, "pegs": pegs});
    let table = Table::set_up(2, &Options::default(), &setup).unwrap();
    let view = table.view();
    assert_eq!((table.to_move(), view.dice.len()), (Some(1), 0));
    assert_eq!((view.seats[0].captured, view.seats[1].captured), (3, 1));
}

#[test]
fn impossible_pegs_are_refused_with_the_cause() {
    let thirteen: Vec<_> = GOAL.split(' ').chain(["a9"]).collect();
    let seats = [
        ("diamond", json!({"commons": ["i9"]}), "seat 0 needs at least one super"),
        ("diamond", json!({"supers": ["i9", "i9"]}), "two pegs stand on i9"),
        ("diamond", json!({"supers": ["i9"], "commons": ["m1"]}), "two pegs stand on m1"),
        ("diamond", json!({"supers": ["a1"]}), "the board has no hole \"a1\""),
        (
            "diamond",
            json!({"supers": ["a9", "b9", "c9", "d9", "e9"]}),
            "seat 0 has too many supers: this board allows 4",
        ),
        (
            "diamond",
            json!({"supers": ["i9"], "commons": thirteen}),
            "seat 0 has too many commons: this board allows 12",
        ),
        ("diamond", json!({"super": []}), "unknown field `super`, expected `supers` or `commons`"),
        ("classic", json!({"supers": ["i9"]}), "seat 0 has too many supers: this board allows 0"),
        ("classic", json!({"commons": ["q1"]}), "the classic board has no hole q1"),
    ];
    for (board, seat, cause) in seats {
        let setup = json!({"to_move": 0, "pegs": [seat, {"supers": ["m1"]}]});
        assert_eq!(refusal(board, &setup), format!("impossible setup: {cause}"));
    }
}

#[test]
fn a_setup_must_fit_the_table() {
    let [a, b] = ["i9", "i1"].map(|hole| json!({"supers": [hole]}));
    assert_eq!(
        refusal("diamond", &json!({"to_move": 0, "pegs": [a]})),
        "impossible setup: `pegs` needs one entry for each of 2 seats, not 1"
    );
    assert_eq!(
        refusal("diamond", &json!({"to_move": 2, "pegs": [a, b]})),
        "impossible setup: `to_move` must be a seat from 0 to 1, not 2"
    );
}
