//! `docs/rules/tomb.md`, sentence by sentence.

use lozenge_rules::tomb::{Place, Tomb};
use lozenge_rules::{Game, GameId, Seat, Viewer};

use crate::tabletop::{Tabletop, deal, written};

fn tomb(top: &str) -> Tomb {
    deal(GameId::Tomb, 1, "", top)
}

/// Draws `cards` times, and moves each card to `place`.
fn build(game: &mut Tomb, place: &str, cards: usize) -> String {
    game.make(&vec![format!("draw; waste-{place}"); cards].join(";"))
}

const SIXES_DOWN: &str = "6C 5C 4C 3C 2C AC 6D 5D 4D 3D 2D AD 6H 5H 4H 3H 2H AH 6S 5S 4S 3S 2S AS";

#[test]
fn every_pile_starts_empty() {
    let game = tomb("");
    assert!(Place::ALL.iter().all(|&place| game.pile(place).is_empty()));
    assert_eq!(game.offered(""), ["draw", "stop"]);
    assert_eq!(game.refusal("waste-n"), "the waste is empty");
}

#[test]
fn any_corner_takes_a_7_first() {
    let game = tomb("7C 8C").after("draw");
    assert!(["ne", "se", "sw", "nw"].iter().all(|corner| game.offers(&format!("waste-{corner}"))));
    assert_eq!(
        game.after("draw").refusal("waste-ne"),
        "8♣ cannot go on the north-east corner: it takes a 7 next"
    );
}

#[test]
fn a_corner_builds_upward_to_a_king_whatever_the_suits() {
    let mut game = tomb("7C 8D 9S 10H JC QD KS 7D");
    assert_eq!(build(&mut game, "sw", 7), "Moves K♠ from the waste to the south-west corner");
    assert_eq!(game.after("draw").refusal("waste-sw"), "the south-west corner is complete");
}

#[test]
fn the_tomb_takes_a_6_down_to_an_ace_four_times_over() {
    assert_eq!(
        tomb("5C").after("draw").refusal("waste-tomb"),
        "5♣ cannot go on the tomb: it takes a 6 next"
    );
    let mut game = tomb(SIXES_DOWN);
    build(&mut game, "tomb", 24);
    assert_eq!(game.after("draw").refusal("waste-tomb"), "the tomb is complete");
}

#[test]
fn a_side_cell_holds_any_one_card() {
    let game = tomb("KS 2D").after("draw; waste-n; draw");
    assert_eq!(game.offered("waste"), ["waste-e", "waste-s", "waste-w"]);
    assert_eq!(game.refusal("waste-n"), "the north cell holds K♠: a side cell takes only one card");
}

#[test]
fn any_number_of_sixes_wait_and_nothing_else_does() {
    let mut game = tomb("6C 6D 6H 6S 5C");
    build(&mut game, "sixes", 4);
    assert_eq!(
        game.after("draw").refusal("waste-sixes"),
        "5♣ cannot wait with the sixes: only a six can"
    );
    assert_eq!(game.make("sixes-tomb"), "Moves 6♠ from the pile of sixes to the tomb");
}

#[test]
fn only_the_wastes_top_card_can_move() {
    let game = tomb("7C 2D").after("draw; draw");
    assert!(!game.offers("waste-ne"));
    assert!(game.after("waste-n").offers("waste-ne"));
}

#[test]
fn a_card_leaves_a_side_cell_or_the_sixes_only_for_a_foundation() {
    let game = tomb("6C 6D").after("draw; waste-n; draw; waste-sixes");
    assert_eq!(game.offered(""), ["draw", "n-tomb", "sixes-tomb", "stop"]);
    for mv in ["n-e", "n-sixes", "n-waste", "sixes-e"] {
        assert!(game.refusal(mv).ends_with("can go only to a foundation: a corner or the tomb"));
    }
}

#[test]
fn a_card_never_leaves_a_foundation() {
    assert_eq!(
        tomb("7C").after("draw; waste-ne").refusal("ne-se"),
        "a card never leaves a foundation"
    );
}

#[test]
fn draw_turns_the_top_card_for_all_to_see_and_there_is_one_pass() {
    let mut game = tomb("9H");
    assert_eq!(game.make("draw"), "Turns up 9♥");
    assert_eq!(written(game.view(Viewer::Spectator).piles[10].cards.clone()), "9H");
    game.make(&["draw"; 51].join(";"));
    assert_eq!(
        game.refusal("draw"),
        "you cannot draw: the stock is empty, and there is only one pass"
    );
}

#[test]
fn only_stop_ends_a_lost_game_and_the_score_is_the_cards_on_the_foundations() {
    let mut game =
        tomb("7C 6C").after("draw; waste-ne; draw; waste-tomb").after(&["draw"; 50].join(";"));
    game.make("waste-n; waste-e; waste-s; waste-w");
    assert_eq!(game.offered(""), ["stop"]);
    assert_eq!(game.make("stop"), "Stops with two cards on the foundations");
    assert_eq!((game.to_move(), game.scores(), game.winners()), (None, vec![2], vec![]));
}

#[test]
fn the_game_is_won_at_once_when_all_52_cards_are_on_the_foundations() {
    let mut game = tomb(SIXES_DOWN);
    build(&mut game, "tomb", 24);
    let told = ["ne", "se", "sw", "nw"].map(|corner| build(&mut game, corner, 7));
    assert!(told[3].ends_with(", and wins"));
    assert_eq!((game.to_move(), game.scores(), game.winners()), (None, vec![52], vec![Seat(0)]));
}

#[test]
fn with_a_second_pass_the_waste_becomes_the_stock_once_and_only_its_player_sees_the_order() {
    let all = vec!["draw"; 52].join(";");
    let mut game = deal::<Tomb>(GameId::Tomb, 1, "passes=2", "KH QH").after(&all);
    assert_eq!(game.view(Viewer::Seat(Seat(0))).stock, None);
    game.make("draw");
    assert_eq!(written(game.pile(Place::Waste).to_vec()), "KH");
    assert_eq!(game.view(Viewer::Seat(Seat(0))).stock.unwrap()[0].to_string(), "QH");
    assert_eq!(game.view(Viewer::Spectator).stock, None);
    game.make(&vec!["draw"; 51].join(";"));
    assert_eq!(game.refusal("draw"), tomb("").after(&all).refusal("draw"));
}
