//! A Queen's peek, and who knows what after it.

use lozenge_rules::baseball::{Baseball, Phase};
use lozenge_rules::{Game, Seat, Viewer};

use super::{DEFENSE, discards, game, hand, sketch};
use crate::tabletop::{Tabletop, cards, written};

fn peeking() -> Baseball {
    game("", "QS 7H", "QD 8C").after("peek QS; allow")
}

/// What `seat` knows of the stock, and of the other side's hand.
fn knowledge(game: &Baseball, seat: u8) -> (String, String) {
    let view = game.view(Viewer::Seat(Seat(seat)));
    (written(view.peeked), written(view.sides[usize::from(1 - seat)].known.clone()))
}

#[test]
fn only_a_queen_peeks() {
    assert_eq!(game("", "QS KS", "").offered("peek"), ["peek QS"]);
    assert!(game("deck=zodiac", "QS", "").refusal("peek QS").contains("only a Queen can"));
    assert_eq!(
        game("", "QS", "").refusal("order 1 2 3"),
        "you order the stock only after a Queen's peek"
    );
}

#[test]
fn you_alone_see_the_top_three_cards_once_the_peek_is_allowed() {
    assert_eq!(knowledge(&game("", "QS", "").after("peek QS"), 0).0, "");
    assert_eq!(knowledge(&peeking(), 0).0, "AC AD AH");
    assert_eq!(knowledge(&peeking(), 1).0, "");
    assert!(peeking().view(Viewer::Spectator).peeked.is_empty());
}

#[test]
fn order_lists_their_old_places_in_the_new_order_and_the_other_side_starts_at_step_2() {
    assert_eq!(peeking().offered("").len(), 6);
    assert_eq!(
        peeking().refusal("order 1 1 2"),
        "an order lists each of the places 1, 2 and 3 once"
    );
    let game = peeking().after("order 3 1 2");
    assert_eq!(
        (game.side(), game.phase(), hand(&game, DEFENSE)),
        (DEFENSE, Phase::Act, "8C QD AH".into())
    );
    assert_eq!(written(game.stock().top_first().take(3)), "AC AD AS");
}

#[test]
fn the_order_is_hidden_from_all_but_its_side_and_the_replay() {
    let mut game = peeking();
    let played = game.play("order 3 1 2".parse().unwrap()).unwrap();
    let viewers = [Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1)), Viewer::Spectator, Viewer::Replay];
    assert_eq!(viewers.map(|viewer| game.hides(&played, viewer)), [false, true, true, false]);
}

#[test]
fn you_remember_the_cards_until_they_are_drawn_and_those_that_the_other_side_drew_until_played() {
    let game = peeking().after("order 3 1 2");
    assert_eq!(knowledge(&game, 0), ("AC AD".into(), "AH".into()));
    assert!(game.view(Viewer::Spectator).sides[1].known.is_empty());
    assert_eq!(knowledge(&game.after("base home AH; allow"), 0), ("AD".into(), String::new()));
}

#[test]
fn you_no_longer_know_the_stock_once_the_other_side_has_reordered_it() {
    let game = peeking().after("order 1 2 3; peek QD; allow; order 1 2 3");
    assert_eq!(knowledge(&game, 0), (String::new(), "AC".into()));
    assert_eq!(knowledge(&game, 1), ("AH AS".into(), "AD".into()));
}

#[test]
fn if_the_stock_has_fewer_than_three_cards_the_discards_are_shuffled_beneath_it() {
    let position =
        |stock| sketch("", "QS", "").stock(stock).and(|view| view.discards = cards("9C 9D"));
    let short = position("AC AD").game().after("peek QS; allow");
    let mut stock = Vec::from_iter(short.stock().top_first());
    stock[2..].sort();
    assert_eq!((written(stock), discards(&short)), ("AC AD 9C 9D QS".into(), String::new()));
    assert_eq!(discards(&position("AC AD AH").game().after("peek QS; allow")), "9C 9D QS");
}
