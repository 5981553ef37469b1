//! "Deal", and `draw`.

use lozenge_rules::{Game, Seat, Viewer};

use super::dealt;
use crate::tabletop::{Tabletop, cards, written};

const TOP: &str = "2C 5H 8C 9S 4D  KS 6H 3C  QD 2S 7D";

fn draws(number: usize) -> String {
    vec!["draw"; number].join(";")
}

#[test]
fn the_deal_is_the_origin_stone_four_cornerstones_a_hand_of_three_and_the_stock() {
    let game = dealt("", TOP);
    let view = game.view(Viewer::Seat(Seat(0)));
    let laid: Vec<_> =
        view.table.iter().map(|laid| format!("{}@{}", laid.card, laid.cell)).collect();
    assert_eq!(laid, ["2C@0,0", "5H@0,1", "8C@0,-1", "9S@-1,0", "4D@1,0"]);
    assert_eq!((view.hand, view.stock_size, view.stock), (Some(cards("KS 6H 3C")), 44, None));
}

#[test]
fn any_card_of_the_hand_may_be_laid_and_no_other() {
    let game = dealt("", TOP);
    assert_eq!(written(game.after("6H@0,2").hand().to_vec()), "KS 3C");
    assert_eq!(game.refusal("QD@0,2"), "Q♦ is not in your hand");
}

#[test]
fn draw_sets_aside_the_rest_of_the_hand_in_the_order_drawn_and_takes_three_cards() {
    let mut game = dealt("", TOP).after("6H@0,2");
    let played = game.play("draw".parse().unwrap()).unwrap();
    assert_eq!((game.aside(), game.hand()), (&cards("KS 3C")[..], &cards("QD 2S 7D")[..]));
    assert_eq!(game.event(&played, Viewer::Seat(Seat(0))).to_string(), "Draws Q♦, 2♠ and 7♦");
    assert_eq!(game.event(&played, Viewer::Spectator).to_string(), "Draws three cards");
}

#[test]
fn draw_takes_as_many_as_the_stock_has() {
    let game = dealt("", TOP).after(&draws(15));
    assert_eq!((game.hand().len(), game.stock().len(), game.pass()), (2, 0, 1));
}

#[test]
fn on_an_empty_stock_draw_first_makes_the_cards_set_aside_the_stock_unshuffled_hand_included() {
    let mut game = dealt("", TOP).after("6H@0,2").after(&draws(15));
    let last_hand = game.hand().to_vec();
    assert_eq!(game.make("draw"), "Begins pass 2 and draws three cards");
    assert_eq!(written(game.hand().to_vec()), "KS 3C QD");
    let stock = game.view(Viewer::Seat(Seat(0))).stock.unwrap();
    assert!(
        stock.starts_with(&cards("2S 7D"))
            && stock.ends_with(&last_hand)
            && game.aside().is_empty()
    );
}

#[test]
fn draw_is_not_legal_when_the_third_passes_stock_is_empty() {
    let game = dealt("", TOP).after(&draws(15 + 16 + 16));
    assert_eq!(game.pass(), 3);
    assert_eq!(
        game.refusal("draw"),
        "you cannot draw: the stock is empty, and this is the last of three passes"
    );
    assert!(game.offers("stop"));
}

#[test]
fn a_spectator_sees_only_how_many_cards_are_off_the_table() {
    let view = dealt("", TOP).after(&draws(17)).view(Viewer::Spectator);
    assert_eq!((view.hand, view.aside, view.stock), (None, None, None));
    assert_eq!((view.hand_size, view.aside_size, view.stock_size), (3, 3, 41));
}
