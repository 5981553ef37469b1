//! "Sequences", and where each kind of card is laid.

use lozenge_rules::cornerstones::Role;
use lozenge_rules::grid::{Cell, Direction};
use lozenge_rules::{Game, Viewer};

use super::{Conjure, DEALT, dealt};
use crate::tabletop::Tabletop;

#[test]
fn a_cornerstone_is_open_in_all_four_directions() {
    let game = dealt("", DEALT).with("KD@0,2 QS@0,3");
    assert_eq!(game.laid("JH@0,4").open, Direction::ALL);
    assert!(dealt("", "2C 5H 8C 5D 5S").takes("6S@-1,1"));
    assert!(dealt("", DEALT).takes("6D@0,2") && dealt("", DEALT).takes("7D@0,-2"));
    assert!(dealt("", DEALT).takes("10H@-2,0") && dealt("", DEALT).takes("3S@2,0"));
}

#[test]
fn any_other_card_is_open_only_onward() {
    let game = dealt("", DEALT).with("6D@0,2");
    assert_eq!(
        (game.laid("7D@0,3").role, game.laid("7D@0,3").open),
        (Role::Sequence, vec![Direction::Up])
    );
    assert_eq!(
        game.why_not("7S@-1,2"),
        "7♠ cannot go at -1,2: no card is open toward that cell, so only a court or a wild card can"
    );
}

#[test]
fn a_card_in_a_cell_that_two_cards_reached_is_a_junction_and_starts_branches() {
    let game = dealt("", "2C 5H 8C 5D 4D");
    assert_eq!(game.laid("6S@-1,1").role, Role::Junction);
    let game = game.with("6S@-1,1");
    assert!(game.takes("7C@-1,2"));
    let reached = game.view(Viewer::Spectator).reached;
    let left = reached.iter().find(|reached| reached.cell == Cell { x: -2, y: 1 }).unwrap();
    assert_eq!((&left.directions[..], left.rank), (&[Direction::Left][..], Some(7)));
}

#[test]
fn a_number_card_must_follow_every_card_that_reaches_its_cell() {
    let game = dealt("", DEALT);
    assert_eq!(game.why_not("6S@-1,1"), "6♠ cannot go above 9♠: it must be one higher, of rank 10");
    assert_eq!(
        game.why_not("10S@-1,1"),
        "10♠ cannot go left of 5♥: it must be one higher, of rank 6"
    );
    assert_eq!(game.why_not("10S@-2,0"), "10♠ cannot go left of 9♠: it must be the other colour");
}

#[test]
fn with_suit_columns_a_column_keeps_to_one_suit() {
    let game = dealt("columns=suit", DEALT);
    assert!(game.takes("6H@0,2"));
    assert_eq!(game.why_not("6D@0,2"), "6♦ cannot go above 5♥: it must be the same suit");
}

#[test]
fn a_neighbour_that_is_not_open_toward_the_cell_asks_nothing() {
    let game = dealt("", DEALT).with("6D@0,2 7D@0,3 JS@1,3");
    assert_eq!(game.laid("10C@1,2").role, Role::Sequence);
}

#[test]
fn a_card_goes_in_an_empty_cell_that_touches_a_card() {
    let game = dealt("", DEALT);
    assert_eq!(game.why_not("KS@0,1"), "0,1 is taken by 5♥: a card goes in an empty cell");
    assert_eq!(game.why_not("KS@1,2"), "1,2 touches no card: a card goes beside another");
}

#[test]
fn a_court_or_a_wild_card_goes_in_any_such_cell_and_is_a_new_cornerstone() {
    let game = dealt("deck=500 jokers=true", DEALT).with("6D@0,2");
    for card in ["JS", "QD", "KH", "RC", "X2"] {
        for cell in ["1,2", "1,1", "0,3"] {
            assert_eq!(game.laid(&format!("{card}@{cell}")).role, Role::Cornerstone);
        }
    }
    assert_eq!(game.holding("KH@1,2").telling("KH@1,2"), "Lays K♥ at 1,2 as a new cornerstone");
}

#[test]
fn the_11_and_the_12_are_number_cards() {
    let game = dealt("deck=500", DEALT);
    assert!(!game.takes("11S@0,2") && !game.takes("12S@0,2"));
    assert_eq!(game.with("10H@-2,0").laid("11S@-3,0").role, Role::Sequence);
}

#[test]
fn anything_follows_a_wild_card() {
    let game = dealt("jokers=true", DEALT).with("X1@0,2");
    assert!(game.takes("2D@0,3") && game.takes("10S@1,2"));
}

#[test]
fn a_sign_goes_in_any_cell_that_some_card_reaches_and_is_a_new_cornerstone() {
    let game = dealt("deck=zodiac", DEALT).with("6D@0,2");
    for sign in ["JC", "QD", "KH", "JS"] {
        assert_eq!(game.laid(&format!("{sign}@1,1")).role, Role::Cornerstone);
        assert!(game.why_not(&format!("{sign}@1,2")).contains("no card is open toward that cell"));
    }
    assert!(game.with("JC@0,3").takes("10H@1,3"));
}
