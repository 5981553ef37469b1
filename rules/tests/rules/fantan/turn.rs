//! "Turn", up to Diamond Force.

use lozenge_rules::{Game, Seat};

use super::{holding, round};
use crate::tabletop::Tabletop;

#[test]
fn above_a_card_goes_one_higher_and_below_it_one_lower_in_its_suit() {
    let game = holding("", "7D@0,0", "8D 6D 8H 9D");
    assert_eq!(game.offered(""), ["6D@0,-1", "8D@0,1"]);
    assert_eq!(game.telling("8D@0,1"), "Lays 8♦ above 7♦");
    assert_eq!(game.refusal("8H@0,1"), "8♥ cannot go above 7♦: it must be the same suit");
    assert_eq!(game.refusal("9D@0,-1"), "9♦ cannot go below 7♦: it must be one lower, of rank 6");
}

#[test]
fn with_any_columns_a_card_of_any_suit_goes_above_or_below() {
    assert_eq!(
        holding("columns=any", "7D@0,0", "8H 6S").offered(""),
        ["6S@0,-1", "6S@1,0", "8H@0,1"]
    );
}

#[test]
fn left_of_a_card_goes_one_higher_and_right_of_it_one_lower_in_the_other_colour() {
    let game = holding("", "7D@0,0", "8C 8S 6S 8H 6H");
    assert_eq!(game.offered(""), ["6S@1,0", "8C@-1,0", "8S@-1,0"]);
    assert_eq!(game.refusal("8H@-1,0"), "8♥ cannot go left of 7♦: it must be the other colour");
    assert_eq!(
        game.refusal("6S@-1,0"),
        "6♠ cannot go left of 7♦: it must be one higher, of rank 8"
    );
}

#[test]
fn a_card_goes_from_your_hand_into_an_empty_cell_that_touches_a_card() {
    let game = holding("jokers=true", "7D@0,0", "X1");
    assert_eq!(game.refusal("X1@0,0"), "0,0 is taken by 7♦: a card goes in an empty cell");
    assert_eq!(game.refusal("X1@1,1"), "1,1 touches no card: a card goes beside another");
    assert_eq!(game.refusal("8D@0,1"), "8♦ is not in your hand");
    assert_eq!(game.after("X1@1,0").to_move(), Some(Seat(1)));
}

#[test]
fn each_foundation_is_a_grid_of_its_own() {
    let game = holding("", "7D@0,0 QS@1:0,0", "KS 8D");
    assert_eq!(game.offered(""), ["8D@0,1", "KS@1:0,1"]);
    assert_eq!(game.refusal("KS@2:0,1"), "there is no foundation 2");
}

#[test]
fn any_card_can_start_a_branch() {
    assert!(holding("", "7D@0,0 8S@-1,0", "9S").offers("9S@-1,1"));
}

#[test]
fn a_plain_play_follows_every_card_that_it_touches() {
    let game = holding("", "7D@0,0 8S@-1,0 8D@0,1", "9S 9C");
    assert!(game.offers("9S@-1,1"));
    assert_eq!(game.refusal("9C@-1,1"), "9♣ cannot go above 8♠: it must be the same suit");
}

#[test]
fn aces_and_top_rank_cards_end_their_direction() {
    let game = holding("", "KD@0,0 AD@1:0,0", "KS");
    assert_eq!(
        game.refusal("AC@-1,0"),
        "A♣ cannot go left of K♦: ranks end there, and do not wrap round"
    );
    assert_eq!(
        game.refusal("KS@1:1,0"),
        "K♠ cannot go right of A♦: ranks end there, and do not wrap round"
    );
}

#[test]
fn in_the_500_deck_the_jack_follows_the_12() {
    assert_eq!(
        holding("deck=500", "10D@0,0 12H@1:0,0", "JD JH 11D").offered(""),
        ["11D@0,1", "JH@1:0,1"]
    );
}

#[test]
fn beside_only_wild_cards_any_card_is_a_plain_play_at_its_own_rank() {
    let game = holding("deck=zodiac jokers=true", "7D@0,0 X1@1,0", "QS");
    assert!(game.refusal("pass").starts_with("you cannot pass"));
    assert_eq!(game.after("QS@2,0").table()[2].rank, Some(12));
}

#[test]
fn beside_a_wild_card_and_another_a_card_must_follow_the_other() {
    let game = holding("jokers=true", "7D@0,0 X1@1,0 8D@0,1", "7S 2S");
    assert_eq!(game.telling("7S@1,1"), "Lays 7♠ right of 8♦");
    assert!(!game.offers("2S@1,1"));
}

#[test]
fn with_a_plain_play_you_may_not_pass() {
    assert_eq!(
        holding("", "7D@0,0", "8D").refusal("pass"),
        "you cannot pass while you have a plain play, such as 8D@0,1"
    );
    assert_eq!(holding("", "7D@0,0", "2D").telling("pass"), "Passes");
}

#[test]
fn courts_wild_cards_and_signs_are_never_compulsory() {
    for (options, card) in
        [("", "QS"), ("deck=royal-ace", "RS"), ("deck=zodiac", "Leo"), ("deck=zodiac", "Libra")]
    {
        let offered = holding(options, "7D@0,0", card).offered("");
        assert!(offered.len() > 1 && offered.contains(&"pass".into()), "{offered:?}");
    }
}

#[test]
fn a_court_starts_a_new_foundation_only_when_you_have_no_plain_play() {
    let mut game = round("", "7D@0,0", "QS AC / KS AH / AS");
    assert_eq!(game.make("QS@new"), "Starts foundation 1 with Q♠");
    assert_eq!(
        game.refusal("KS@new"),
        "you cannot start a foundation while you have a plain play, such as KS@1:0,1"
    );
}

#[test]
fn no_number_card_wild_card_or_sign_starts_a_foundation() {
    for (options, card) in
        [("", "2S"), ("deck=500", "RS"), ("deck=500", "12S"), ("deck=zodiac", "QH")]
    {
        assert!(
            holding(options, "7D@0,0", card)
                .refusal(&format!("{card}@new"))
                .contains("only a court can")
        );
    }
}

#[test]
fn a_wild_card_goes_in_any_empty_cell_that_touches_a_card_as_a_blank() {
    let mut game = holding("deck=500", "KD@0,0", "RH");
    assert_eq!(game.offered("RH"), ["RH@-1,0", "RH@0,-1", "RH@0,1", "RH@1,0"]);
    assert_eq!(game.make("RH@0,1"), "Lays the wild R♥ above K♦");
    assert!(game.offers("AH@0,2") && game.offers("AH@1,1"));
}

#[test]
fn a_fire_sign_goes_anywhere_and_keeps_its_rank_and_suit() {
    let mut game = round("deck=zodiac", "7D@0,0", "Aries AC / 10H 10S / AS");
    assert_eq!(game.offered("JC").len(), 4);
    assert_eq!(game.make("JC@1,0"), "Lays the Fire sign J♣ right of 7♦");
    assert_eq!(game.offered(""), ["10H@2,0"]);
}

#[test]
fn an_air_sign_goes_where_its_suit_fits_and_keeps_the_rank_called_for() {
    let mut game = round("deck=zodiac", "7D@0,0", "Libra AC / 5H JH / AS");
    assert_eq!(game.offered("QS"), ["QS@-1,0", "QS@1,0"]);
    assert_eq!(game.refusal("QS@0,1"), "Q♠ cannot go above 7♦: it must be the same suit");
    assert_eq!(game.make("QS@1,0"), "Lays the Air sign Q♠ right of 7♦, as rank 6");
    assert!(game.offers("5H@2,0") && !game.offers("JH@2,0"));
}

#[test]
fn an_air_sign_takes_no_rank_beyond_the_decks_and_not_two_ranks() {
    assert_eq!(
        holding("deck=zodiac", "KD@0,0 AD@1:0,0", "JS").offered("JS"),
        ["JS@1,0", "JS@1:-1,0"]
    );
    let game = holding("deck=zodiac columns=any", "7D@0,0 JC@1,0 8D@0,1", "QS");
    assert!(
        game.refusal("QS@1,1")
            .ends_with("an Air sign takes one rank, and its neighbours call for two")
    );
}

#[test]
fn a_water_sign_goes_where_its_rank_fits_whatever_the_suits() {
    let game = holding("deck=zodiac", "JD@0,0", "Scorpio");
    assert_eq!(game.offered("QH"), ["QH@-1,0", "QH@0,1"]);
    assert_eq!(game.telling("QH@0,1"), "Lays the Water sign Q♥ above J♦");
    assert_eq!(
        game.refusal("QH@1,0"),
        "Q♥ cannot go right of J♦: it must be one lower, of rank 10"
    );
}

#[test]
fn with_the_spine_a_cell_off_the_middle_column_needs_a_card_to_its_left_or_right() {
    let game = holding("branches=spine jokers=true", "7D@0,0 8S@-1,0", "9S X1");
    assert_eq!(game.offered(""), ["X1@-2,0", "X1@0,-1", "X1@0,1", "X1@1,0", "pass"]);
    assert_eq!(
        game.refusal("9S@-1,1"),
        "-1,1 is not open: off the spine, a cell needs a card to its left or right"
    );
    assert!(holding("branches=spine", "7D@0,0 8S@-1,0 8D@0,1", "9S").offers("9S@-1,1"));
}

#[test]
fn the_order_to_pass_does_not_show_whether_a_wild_card_is_held() {
    let passes = |options, hand| holding(options, "7D@0,0", hand).obey("pass").is_some();
    assert!(passes("jokers=true", "2C") && passes("jokers=true", "2C X1"));
    assert!(!passes("jokers=true", "8D"));
}
