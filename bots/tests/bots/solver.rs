//! The patience solver.

use lozenge_bots::{solve, winnable};
use lozenge_rules::{GameId, Position, Seat, Start};
use serde_json::json;

use crate::table::{options, stacked};

#[test]
fn a_win_is_soon_found_with_every_set_of_options_and_it_replays() {
    let mut tables = vec![(GameId::Tomb, options(""))];
    for deck in ["standard", "royal-ace", "500", "zodiac"] {
        for rest in ["", "jokers=true", "columns=suit", "jokers=true columns=suit"] {
            tables.push((GameId::Cornerstones, options(&format!("deck={deck} {rest}"))));
        }
    }
    for (game, options) in tables {
        let starts = ["0", "1", "2", "3", "4"].map(|seed| Start::new(game, 1, &options, seed));
        let start = starts.iter().find(|start| winnable(start)).unwrap();
        let mut position = Position::start(start).unwrap();
        for mv in solve(start).unwrap() {
            position.play(mv.as_str()).unwrap();
        }
        assert_eq!(position.winners(), Some(vec![Seat(0)]), "{start:?}");
    }
}

#[test]
fn a_deal_with_no_win_is_not_winnable() {
    // The sevens come last. The eights can wait in the cells, but then the nines lie under sixteen
    // higher cards, and there is nowhere to put those.
    let faces = ["7", "8", "9", "10", "J", "Q", "K"];
    let mut deck = stacked(&faces.map(|face| format!("{face}C {face}D {face}H {face}S ")).concat());
    deck.rotate_left(4);
    let (options, setup) = (options(""), json!({"deck": deck}));
    let mut start = Start::new(GameId::Tomb, 1, &options, "example");
    start.setup = Some(&setup);
    assert!(!winnable(&start));
}

#[test]
fn only_a_valid_deal_of_a_patience_is_winnable() {
    assert!(!winnable(&Start::new(GameId::Combat, 2, &options(""), "0")));
    assert!(!winnable(&Start::new(GameId::Cornerstones, 1, &options("deck=tarot"), "0")));
}
