//! Aces, which are low or high.

use lozenge_rules::{Game, Viewer};

use super::dead_ends::running_into;
use super::{Conjure, DEALT, dealt};
use crate::tabletop::Tabletop;

#[test]
fn an_ace_is_low_below_or_right_of_a_2() {
    let game = dealt("", "9C 5H 2C 9S 2D");
    assert_eq!((game.laid("AH@0,-2").rank, game.laid("AS@2,0").rank), (Some(1), Some(1)));
}

#[test]
fn an_ace_is_high_above_or_left_of_the_top_rank() {
    for (options, top, high) in [("", "K", 14), ("deck=royal-ace", "12", 13), ("deck=500", "K", 16)]
    {
        let game = dealt(options, &format!("9C {top}H 2C {top}S 2D"));
        assert_eq!((game.laid("AC@0,2").rank, game.laid("AH@-2,0").rank), (Some(high), Some(high)));
    }
}

#[test]
fn an_ace_is_low_where_it_could_be_either() {
    let game = dealt("jokers=true", DEALT).with("X1@0,2");
    assert_eq!((game.laid("AS@0,3").rank, game.laid("AS@1,2").rank), (Some(1), Some(1)));
    assert_eq!(game.holding("AS@0,3").telling("AS@0,3"), "Lays A♠ low at 0,3");
}

#[test]
fn an_ace_is_high_where_low_would_make_a_dead_end() {
    // The joker alone reaches -1,2, going right. Only a number card in a sequence can be run into,
    // so the card after a high ace must be the Royal Ace deck's 12.
    let column = dealt("deck=royal-ace", "2C 11H 8C 9S 4D").with("12D@0,2 RC@-2,0 RD@-2,1 RH@-2,2");
    assert_eq!(column.laid("AS@-1,2").rank, Some(13));
    assert!(column.why_not("AH@-1,2").contains("dead end"));
}

#[test]
fn an_ace_stays_low_where_the_next_card_follows_from_that() {
    assert_eq!(running_into("9C AH 8C 9S 4D", "2D").laid("AS@1,2").rank, Some(1));
}

#[test]
fn an_ace_that_fits_neither_way_is_refused_with_the_rule() {
    let game = dealt("", "9C KH 8C KS 4D");
    assert_eq!(game.why_not("AC@-2,0"), "A♣ cannot go left of K♠: it must be the other colour");
    assert_eq!(game.why_not("AC@2,0"), "A♣ cannot go right of 4♦: it must be one lower, of rank 3");
    assert!(running_into(DEALT, "6D").why_not("AS@1,2").contains("dead end"));
}

#[test]
fn an_ace_keeps_its_value() {
    let high = dealt("", "9C KH 8C 9S 2D").with("AC@0,2");
    assert_eq!(
        high.why_not("2C@0,3"),
        "2♣ cannot go above A♣: ranks end there, and do not wrap round"
    );
    let low = dealt("jokers=true", DEALT).with("X1@0,2 AS@0,3");
    assert!(low.takes("2H@0,4"));
}

#[test]
fn an_ace_dealt_as_a_cornerstone_is_low_above_or_left_and_high_below_or_right() {
    let game = dealt("deck=royal-ace", "9C AH AC AS AD");
    let ranks: Vec<_> =
        game.view(Viewer::Spectator).table.iter().skip(1).map(|laid| laid.rank).collect();
    assert_eq!(ranks, [1, 13, 1, 13].map(Some));
    assert!(["2C@0,2", "12H@0,-2", "2D@-2,0", "12S@2,0"].iter().all(|mv| game.takes(mv)));
}
