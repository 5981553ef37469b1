//! "End".

use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::{Game, Seat, Viewer};

use super::{Conjure, DEALT, dealt};
use crate::tabletop::Tabletop;

const ON_ALL_FOUR: &str = "6D@0,2 7D@0,-2 10H@-2,0 3S@2,0";

/// The table after `moves`, with a column of Kings above `0,2` until it has `size` cards.
fn table_of(size: u8, moves: &str) -> Cornerstones {
    let game = dealt("", DEALT).with(moves);
    (3..)
        .take((size - game.table().size()).into())
        .fold(game, |game, y| game.with(&format!("KS@0,{y}")))
}

fn built_on(options: &str, top: &str, moves: &str) -> [bool; 4] {
    dealt(options, top).with(moves).table().built_on()
}

#[test]
fn stop_ends_the_game_at_any_time_and_the_score_is_the_cards_on_the_table() {
    let mut game = dealt("", DEALT);
    assert_eq!(game.make("stop"), "Stops with 5 cards on the table, 35 short of 40");
    assert_eq!((game.to_move(), game.scores(), game.winners()), (None, vec![5], vec![]));
}

#[test]
fn at_stop_you_win_with_40_cards_the_five_dealt_included() {
    assert_eq!(table_of(39, ON_ALL_FOUR).after("stop").winners(), []);
    let mut game = table_of(40, ON_ALL_FOUR);
    assert!(
        game.view(Viewer::Spectator).winning
            && game.to_move().is_some()
            && game.winners().is_empty()
    );
    assert_eq!(game.make("stop"), "Stops with 40 cards on the table, and wins");
    assert_eq!(game.winners(), [Seat(0)]);
}

#[test]
fn at_stop_you_lose_unless_each_first_cornerstone_is_built_on() {
    let mut game = table_of(45, "6D@0,2 7D@0,-2 10H@-2,0");
    assert_eq!(
        game.make("stop"),
        "Stops with 45 cards on the table, but one cornerstone not built on"
    );
    assert_eq!(game.winners(), []);
}

#[test]
fn a_number_card_builds_on_every_first_cornerstone_that_reached_its_cell() {
    assert_eq!(built_on("", DEALT, "7D@0,-2"), [false, true, false, false]);
    let game = dealt("", "2C 5H 8C 5D 4D").holding("6S@-1,1");
    assert_eq!(
        game.telling("6S@-1,1"),
        "Lays 6♠ at -1,1 as a junction, building on two first cornerstones"
    );
}

#[test]
fn a_wild_card_or_a_sign_always_builds_on_them() {
    assert_eq!(built_on("jokers=true", DEALT, "X1@1,1"), [true, false, false, true]);
    assert_eq!(built_on("deck=zodiac", DEALT, "KH@-1,-1"), [false, true, true, false]);
}

#[test]
fn a_court_builds_on_one_only_if_its_rank_and_suit_fit() {
    let top = "2C 10H 8C 9S 4D";
    assert_eq!(built_on("", top, "JS@-1,1"), [true, false, false, false]);
    assert_eq!(built_on("", top, "JD@-1,1"), [false; 4]);
    assert_eq!(built_on("", top, "QS@-1,1"), [false; 4]);
    assert_eq!(built_on("jokers=true", "2C X1 8C 9S 4D", "QS@0,2"), [true, false, false, false]);
}

#[test]
fn a_cornerstone_stays_built_on_and_building_on_a_new_one_does_not_count() {
    assert_eq!(built_on("", DEALT, "6D@0,2 KS@1,1"), [true, false, false, false]);
    assert_eq!(built_on("", DEALT, "JS@2,0 10H@3,0"), [false; 4]);
}

#[test]
fn the_game_ends_with_a_win_when_the_whole_deck_is_on_the_table() {
    let mut view = dealt("", DEALT).holding("KS@0,2").view(Viewer::Replay);
    view.stock = Some(Vec::new());
    let mut game = Cornerstones::imagine(&view, 0);
    assert!(game.make("KS@0,2").ends_with(", and wins with the whole deck laid"));
    assert_eq!((game.to_move(), game.winners()), (None, vec![Seat(0)]));
}

#[test]
fn a_goal_takes_the_place_of_40() {
    let mut view = table_of(45, ON_ALL_FOUR).view(Viewer::Replay);
    view.goal = 46;
    let mut game = Cornerstones::imagine(&view, 0);
    assert_eq!(game.clone().with("KS@3,0").after("stop").winners(), [Seat(0)]);
    assert_eq!(game.make("stop"), "Stops with 45 cards on the table, 1 short of 46");
    assert_eq!(dealt("goal=49", DEALT).view(Viewer::Spectator).goal, 49);
}
