//! "Deal", and the draws of step 2.

use lozenge_rules::baseball::{Base, Baseball, Half, Phase};
use lozenge_rules::chance::Chance;
use lozenge_rules::{Game, GameId, Seat, Viewer};

use super::{DEFENSE, OFFENSE, discards, game, hand, situation, sketch};
use crate::tabletop::{Tabletop, cards, deal, written};

const TEN: &str = "3C 4C 6C 7C 8C 9C 10C JC QC KC";

#[test]
fn seven_cards_go_to_each_side_then_one_to_each_base_and_side_0_opens_with_a_draw() {
    let game: Baseball = deal(GameId::Baseball, 2, "", "");
    assert_eq!(hand(&game, OFFENSE), "AC 2C 3C 4C 5C 6C 7C 6D");
    assert_eq!(hand(&game, DEFENSE), "8C 9C 10C JC QC KC AD");
    assert_eq!(written(Base::ALL.map(|base| game.field().card(base))), "2D 3D 4D 5D");
    assert_eq!((game.to_move(), game.phase(), game.stock().len()), (Some(Seat(0)), Phase::Act, 33));
}

#[test]
fn a_base_is_worth_its_rank_and_a_wild_card_dealt_to_one_is_worth_7() {
    let top = "AC 2C 3C 4C 5C 6C 7C AD 2D 3D 4D 5D 6D 7D  KS RH X1 12H";
    let game: Baseball = deal(GameId::Baseball, 2, "deck=500 jokers=true", top);
    assert_eq!(Base::ALL.map(|base| game.field().worth(base)), [15, 7, 7, 12]);
}

#[test]
fn a_value_is_1_more_for_a_red_card_of_the_offense_or_a_black_one_of_the_defense() {
    let game = game("", "7H 7S", "8C 8D");
    assert_eq!(game.telling("hit 7H"), "Swings with 7♥, value 8");
    assert_eq!(game.telling("hit 7S"), "Swings with 7♠, value 7");
    assert_eq!(game.telling("hit 7S; challenge 8C"), "Challenges the hit with 8♣, value 9");
    assert_eq!(game.telling("hit 7S; challenge 8D"), "Challenges the hit with 8♦, value 8");
}

#[test]
fn a_royal_ace_has_its_suits_colour_and_a_joker_has_none() {
    let game = game("deck=royal-ace jokers=true", "RH X1", "RS X2");
    assert_eq!(game.telling("hit RH=12"), "Swings with R♥ as 12, value 13");
    assert_eq!(game.telling("hit X1=12"), "Swings with Joker 1 as 12, value 12");
    assert!(game.telling("hit X1=1; challenge RS=4").ends_with("value 5"));
    assert!(game.telling("hit X1=1; challenge X2=4").ends_with("value 4"));
}

#[test]
fn a_wild_card_played_for_its_value_or_to_a_base_names_a_rank_from_1_to_top() {
    let game = game("deck=royal-ace", "RH 7H", "");
    assert_eq!((game.offered("hit RH").len(), game.offered("base home RH").len()), (12, 12));
    for mv in ["hit RH", "hit RH=0", "base home RH=13"] {
        assert_eq!(game.refusal(mv), "R♥ is wild: name its rank, from 1 to 12, as in RH=12");
    }
    assert_eq!(game.refusal("hit 7H=9"), "7♥ has its own rank: only a wild card names one");
    assert_eq!(game.after("base home RH=3; allow").field().worth(Base::Home), 3);
}

#[test]
fn a_wild_card_gains_no_courts_power() {
    let game = sketch("jokers=true", "KH X1", "X2").runners("0--").game();
    assert!(game.refusal("peek X1").contains("only a Queen can"));
    assert!(game.after("hit KH").refusal("cancel X2").contains("only a King can"));
    assert!(
        game.after("base home KH; allow").refusal("force first X2").contains("only a Jack can")
    );
    assert!(game.telling("hit KH; challenge X2=11; allow").contains("which fails"));
}

#[test]
fn a_wild_card_spent_in_any_other_way_is_written_bare() {
    let game = sketch("jokers=true", "X1 7H", "X2 KS").runners("0--").game();
    assert_eq!(game.offered("sacrifice first X"), ["sacrifice first X1"]);
    assert_eq!(game.after("hit 7H; cancel KS").offered(""), ["discard X1"]);
    assert!(game.after("hit 7H; allow").offers("relief KS X2"));
}

#[test]
fn nobody_draws_while_holding_ten_cards() {
    let game = game("", "7H", TEN).after("base home 7H; allow");
    assert_eq!((hand(&game, DEFENSE), game.stock().len()), (TEN.into(), 8));
    let game = sketch("deck=zodiac", &TEN.replace("KC", "KS"), "").game();
    assert_eq!(game.telling("air KS"), "Plays the Air sign K♠ and draws one card");
}

#[test]
fn a_card_leaves_the_hand_when_it_is_announced() {
    let game = game("", "7H 8H", TEN).after("hit 7H");
    assert_eq!((hand(&game, OFFENSE), discards(&game)), ("8H".into(), String::new()));
    assert!(hand(&game.after("challenge KC"), DEFENSE).starts_with("AC "));
}

#[test]
fn when_a_card_must_be_drawn_from_an_empty_stock_the_discards_are_shuffled_in_deck_order() {
    let mut game: Baseball = deal(GameId::Baseball, 2, "", "");
    loop {
        let announce = game.offered("base home")[0].clone();
        game.make(&announce);
        if game.stock().is_empty() {
            break;
        }
        game.make("allow");
    }
    let mut pile = game.discards().to_vec();
    pile.push(game.field().card(Base::Home));
    pile.sort();
    let shuffled = Chance::new("example").shuffle(&pile);
    let played = game.play("allow".parse().unwrap()).unwrap();
    let event = game.event(&played, Viewer::Replay);
    assert!(event.reshuffled && game.discards().is_empty());
    assert_eq!(event.draws[0].cards.as_deref(), Some(&shuffled[..1]));
    assert_eq!(Vec::from_iter(game.stock().top_first()), shuffled[1..]);
}

#[test]
fn three_outs_end_a_half_and_the_next_has_empty_bases_no_outs_and_the_same_base_cards() {
    let mut game = sketch("", "3C", "").runners("000").and(|view| view.outs = 2).game();
    assert_eq!(
        game.make("hit 3C; allow"),
        "Allows the hit. Out: the hit is worth less than home and first. Three outs: on to the bottom of inning 1"
    );
    assert_eq!(
        (game.half(), game.offense(), game.to_move()),
        (Half::Bottom, DEFENSE, Some(Seat(1)))
    );
    assert_eq!(situation(&game), ("---".into(), 0, 0));
    assert_eq!(written(Base::ALL.map(|base| game.field().card(base))), "5C 5D 5H 5S");
}

#[test]
fn a_half_begins_with_the_offense_and_then_the_defense_drawing_to_seven() {
    let game =
        sketch("", "3C 4H 6H 7H 8H 9H 10H", "4S 6S 7S 8S 9S").and(|view| view.outs = 2).game();
    let game = game.after("hit 3C; allow");
    assert_eq!(hand(&game, DEFENSE), "AC AD AS 4S 6S 7S 8S 9S");
    assert_eq!(hand(&game, OFFENSE), "AH 4H 6H 7H 8H 9H 10H");
}

#[test]
fn a_side_with_more_than_seven_cards_keeps_them() {
    let game = sketch("", TEN, "").and(|view| view.outs = 2).game().after("hit 3C; allow");
    assert_eq!(game.hand(OFFENSE).len(), 9);
}

#[test]
fn a_half_ends_when_the_offense_comes_to_step_2_a_13th_time() {
    let mut game: Baseball = deal(GameId::Baseball, 2, "", "");
    let mut told = String::new();
    for _ in 0..24 {
        assert_eq!(game.half(), Half::Top);
        told = game.make(&format!("{}; allow", game.offered("base third")[0]));
    }
    assert!(
        told.ends_with("The side at bat has had its twelve turns: on to the bottom of inning 1")
    );
    assert_eq!(game.turns_left(), 11);
}

#[test]
fn a_side_sees_its_own_hand_and_draws_and_only_the_size_of_the_other() {
    let mut game = game("", "7H 8H", "9C").after("hit 7H");
    let played = game.play("allow".parse().unwrap()).unwrap();
    let drawn = |seat| game.event(&played, Viewer::Seat(Seat(seat))).draws[0].cards.clone();
    assert_eq!((drawn(0), drawn(1)), (None, Some(cards("AC"))));
    let [own, other] = game.view(Viewer::Seat(Seat(0))).sides;
    assert_eq!((own.hand, other.hand, other.hand_size), (Some(cards("8H")), None, 2));
}
