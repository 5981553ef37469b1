//! "Diamond Force".

use lozenge_rules::cards::Deck;
use lozenge_rules::chance::Chance;
use lozenge_rules::fantan::Fantan;
use lozenge_rules::{Game, GameId, Seat, Start, Viewer};

use super::{holding, sketch};
use crate::tabletop::{Tabletop, cards, options, written};

fn with_penalty(options: &str, hands: &str, penalty: &str) -> Fantan {
    let mut view = sketch(&format!("diamond_force=true {options}"), "7D@0,0", hands);
    view.penalty = Some(cards(penalty));
    Fantan::imagine(&view, 0)
}

const THREE_PASSES: &str = "pass; pass; pass";

#[test]
fn after_each_deal_a_second_whole_deck_is_shuffled_as_the_penalty_deck() {
    let chosen = options("diamond_force=true target=1000");
    let mut game: Fantan = Start::new(GameId::Fantan, 4, &chosen, "example").typed().unwrap();
    let (mut chance, deck) =
        (Chance::new("example"), Vec::from_iter(Deck::STANDARD.cards().iter()));
    for round in 0..2 {
        chance.shuffle(&deck);
        assert_eq!(Vec::from_iter(game.penalty().top_first()), chance.shuffle(&deck));
        while game.rounds().len() == round {
            game.play(game.moves()[0]).unwrap();
        }
    }
}

#[test]
fn while_it_has_cards_you_may_pass_even_with_a_play_but_not_draw() {
    let game = with_penalty("", "8D AC / AH / AS", "2C");
    assert_eq!(game.offered(""), ["8D@0,1", "pass"]);
    assert_eq!(
        game.after("pass; pass").refusal("draw"),
        "you may draw only after three passes in a row"
    );
}

#[test]
fn after_three_passes_in_a_row_you_lay_a_card_or_draw() {
    let game = with_penalty("", "AC / AH / AS / 8D AD", "2C").after(THREE_PASSES);
    assert_eq!(game.offered(""), ["8D@0,1", "draw"]);
    assert_eq!(
        game.refusal("pass"),
        "you cannot pass after three passes in a row: lay a card or draw"
    );
    assert!(game.view(Viewer::Spectator).forced);
}

#[test]
fn a_draw_takes_the_top_card_unseen_by_others_and_ends_your_turn() {
    let mut game = with_penalty("", "AC / AH / AS", "8D 2C").after(THREE_PASSES);
    let played = game.play("draw".parse().unwrap()).unwrap();
    assert_eq!(game.event(&played, Viewer::Seat(Seat(0))).to_string(), "Draws the penalty card 8♦");
    assert_eq!(game.event(&played, Viewer::Seat(Seat(1))).to_string(), "Draws a penalty card");
    assert_eq!(
        (written(game.hand(Seat(0)).iter()), game.to_move()),
        ("AC 8D".into(), Some(Seat(1)))
    );
}

#[test]
fn laying_and_drawing_each_restart_the_count_of_passes() {
    let game = with_penalty("", "8D AC / AH / AS", "2C 3C").after(THREE_PASSES);
    for mv in ["8D@0,1", "draw"] {
        assert!(game.after(mv).after("pass; pass").offers("pass"));
    }
}

#[test]
fn once_it_is_empty_the_usual_rules_apply() {
    let game = with_penalty("", "AC / 8D AH / AS", "2C").after(THREE_PASSES).after("draw");
    assert_eq!(game.offered(""), ["8D@0,1"]);
    assert_eq!(game.refusal("draw"), "there is nothing to draw: the penalty deck is empty");
}

#[test]
fn without_diamond_force_there_is_no_draw() {
    assert_eq!(
        holding("", "7D@0,0", "").refusal("draw"),
        "there is nothing to draw: only Diamond Force has a penalty deck"
    );
}

#[test]
fn an_earth_sign_drawn_from_it_is_an_ordinary_card() {
    let game = with_penalty("deck=zodiac", "AC / AH / AS", "Taurus 2C")
        .after(THREE_PASSES)
        .after("draw; pass; pass");
    assert_eq!((game.table().len(), game.offered("")), (1, vec!["pass".to_owned()]));
}

#[test]
fn identical_cards_give_one_move_and_are_laid_one_at_a_time() {
    let game =
        with_penalty("", "8D / AH / AS", "8D 2C").after(THREE_PASSES).after("draw; pass; pass");
    assert_eq!(game.offered("8D"), ["8D@0,1"]);
    assert_eq!(written(game.after("8D@0,1").hand(Seat(0)).iter()), "8D");
}

#[test]
fn a_round_is_never_blocked_while_the_penalty_deck_has_cards() {
    let game = with_penalty("", "AC / AH / AS", "2C").after(THREE_PASSES);
    assert_eq!(game.offered(""), ["draw"]);
    assert_eq!(game.after("draw").after(THREE_PASSES).to_move(), None);
}
