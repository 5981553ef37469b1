//! "A turn", step 1: the answers.

use lozenge_rules::baseball::{Base, Half, Phase};
use lozenge_rules::{Game, Seat, Viewer};

use super::{DEFENSE, OFFENSE, discards, game, hand, situation, sketch};
use crate::tabletop::Tabletop;

#[test]
fn an_action_takes_effect_only_when_it_has_been_answered() {
    let game = game("", "9H", "3C").after("base home 9H");
    assert_eq!((game.field().worth(Base::Home), game.to_move()), (5, Some(Seat(1))));
    assert_eq!(game.view(Viewer::Spectator).announced.unwrap().mv, "base home 9H");
    assert_eq!(game.after("allow").field().worth(Base::Home), 9);
}

#[test]
fn the_answer_is_asked_for_even_when_allow_is_the_only_one() {
    let game = game("", "9H", "3C").after("base home 9H");
    assert_eq!(game.offered(""), ["allow"]);
    assert_eq!(
        game.refusal("base home 3C"),
        "first answer the change of base: allow it, or cancel it with a King or a Water sign"
    );
}

#[test]
fn there_is_no_answer_without_an_action() {
    let game = game("", "KH", "");
    for mv in ["allow", "cancel KH", "challenge KH"] {
        assert_eq!(
            game.refusal(mv),
            "there is nothing to answer: it is your turn to announce an action"
        );
    }
    assert_eq!(
        game.refusal("discard KH"),
        "you discard only when a King has cancelled your action"
    );
}

#[test]
fn after_allow_your_turn_goes_on_with_a_draw() {
    let game = game("", "9H", "3C").after("hit 9H; allow");
    assert_eq!(
        (game.side(), game.phase(), hand(&game, DEFENSE)),
        (DEFENSE, Phase::Act, "AC 3C".into())
    );
}

#[test]
fn only_a_hit_can_be_challenged() {
    let game = sketch("", "9H 8H", "10C").runners("0--").game();
    for moves in ["steal first 9H", "sacrifice first 9H", "base home 9H"] {
        assert_eq!(game.after(moves).refusal("challenge 10C"), "only a hit can be challenged");
    }
    assert_eq!(
        game.after("hit 9H; challenge 10C").refusal("challenge 8H"),
        "only a hit can be challenged"
    );
}

#[test]
fn a_fire_signs_hit_cannot_be_challenged_but_can_be_cancelled() {
    let zodiac = game("deck=zodiac", "Aries", "KS Pisces").after("hit JC");
    assert_eq!(zodiac.offered(""), ["allow", "cancel KH"]);
    assert_eq!(zodiac.refusal("challenge KS"), "J♣ is a Fire sign, whose hit cannot be challenged");
    assert!(game("", "JC", "KS").after("hit JC").offers("challenge KS"));
}

#[test]
fn a_challenge_is_your_whole_turn_with_one_draw_and_the_offense_answers_it() {
    let game = game("", "9H 3D", "10C").after("hit 9H; challenge 10C");
    assert_eq!(
        (hand(&game, DEFENSE), game.side(), game.offered("")),
        ("AC".into(), OFFENSE, vec!["allow".into()])
    );
    let game = game.after("allow");
    assert_eq!(
        (game.side(), game.phase(), hand(&game, OFFENSE)),
        (OFFENSE, Phase::Act, "AD 3D".into())
    );
    assert_eq!(discards(&game), "9H 10C");
}

#[test]
fn a_kings_cancel_voids_the_action_and_discards_its_cards_and_the_king() {
    let mut game = game("", "9H 3D", "KC").after("base home 9H");
    assert_eq!(game.make("cancel KC"), "Cancels the change of base with K♣");
    assert_eq!((game.field().worth(Base::Home), discards(&game)), (5, "9H KC".into()));
}

#[test]
fn cancelled_relief_loses_both_cards_and_draws_none() {
    let game = sketch("", "KH", "3C 4C 6C").fielding().game().after("relief 3C 4C; cancel KH");
    assert_eq!((discards(&game), hand(&game, DEFENSE)), ("3C 4C KH".into(), "6C".into()));
}

#[test]
fn a_kings_cancel_is_your_whole_turn_with_one_draw_and_the_other_side_discards_and_goes_on() {
    let game = game("", "9H 3D 4D", "KC").after("hit 9H; cancel KC");
    assert_eq!(
        (hand(&game, DEFENSE), game.offered("")),
        ("AC".into(), vec!["discard 3D".into(), "discard 4D".into()])
    );
    assert_eq!(
        game.refusal("hit 3D"),
        "a King has cancelled your action, so you must first discard a card"
    );
    let game = game.after("discard 3D");
    assert_eq!(
        (game.side(), game.phase(), hand(&game, OFFENSE)),
        (OFFENSE, Phase::Act, "AD 4D".into())
    );
}

#[test]
fn a_side_with_no_card_discards_nothing() {
    let game = game("", "9H", "KC").after("hit 9H; cancel KC");
    assert_eq!(
        (game.side(), game.phase(), hand(&game, OFFENSE)),
        (OFFENSE, Phase::Act, "AD".into())
    );
}

#[test]
fn the_discard_is_owed_even_after_a_third_out() {
    let game = sketch("", "3C KH", "9C 8C").and(|view| view.outs = 2).game();
    let game = game.after("hit 3C; challenge 9C; cancel KH");
    assert_eq!((game.field().outs(), game.half(), game.phase()), (3, Half::Top, Phase::Discard));
    assert_eq!(game.telling("discard 8C"), "Discards 8♣. Three outs: on to the bottom of inning 1");
}

#[test]
fn a_water_signs_cancel_costs_no_discard_and_your_turn_goes_on() {
    let game = game("deck=zodiac", "9H 3D", "Cancer").after("hit 9H; cancel JH");
    assert_eq!((game.side(), game.phase(), discards(&game)), (DEFENSE, Phase::Act, "9H JH".into()));
    assert_eq!((hand(&game, OFFENSE), hand(&game, DEFENSE)), ("3D".into(), "AC".into()));
    assert_eq!(situation(&game), ("---".into(), 0, 0));
}

#[test]
fn only_a_king_or_a_water_sign_cancels_and_the_zodiac_has_no_kings() {
    let cancels = |options| game(options, "9H", "KC KH QH JH 3H").after("hit 9H").offered("cancel");
    assert_eq!(cancels("deck=standard"), ["cancel KC", "cancel KH"]);
    assert_eq!(cancels("deck=500"), ["cancel KC", "cancel KH"]);
    assert_eq!(cancels("deck=zodiac"), ["cancel JH", "cancel KH", "cancel QH"]);
    assert_eq!(game("deck=zodiac", "9H 3D", "KH").after("hit 9H; cancel KH").side(), DEFENSE);
}

#[test]
fn when_a_king_cancels_a_challenge_the_hit_goes_ahead_at_once_and_the_defense_discards() {
    let mut game = game("", "6S KH", "10C 3C").after("hit 6S; challenge 10C");
    assert_eq!(game.make("cancel KH"), "Cancels the challenge with K♥. Double");
    assert_eq!(
        (situation(&game), game.side(), game.phase()),
        (("-1-".into(), 0, 0), DEFENSE, Phase::Discard)
    );
    assert_eq!((discards(&game), hand(&game, OFFENSE)), ("10C 6S KH".into(), "AD".into()));
}

#[test]
fn when_a_water_sign_cancels_a_challenge_the_hit_goes_ahead_and_the_offense_goes_on() {
    let game = game("deck=zodiac", "6S QH", "10C").after("hit 6S; challenge 10C; cancel QH");
    assert_eq!(
        (situation(&game), game.side(), game.phase()),
        (("-1-".into(), 0, 0), OFFENSE, Phase::Act)
    );
}

#[test]
fn a_cancel_cannot_be_answered() {
    assert_eq!(game("", "9H KH", "KC").after("hit 9H; cancel KC").offered(""), ["discard KH"]);
}

#[test]
fn the_side_to_move_is_told_what_each_answer_would_do() {
    let game = game("", "6S", "10C 3C").after("hit 6S");
    let previews = Vec::from_iter(game.view(Viewer::Seat(Seat(1))).previews);
    let expected = [
        ("allow", "Double"),
        ("challenge 10C", "Out: the challenge beats the hit"),
        ("challenge 3C", "The challenge fails. Double"),
    ];
    assert_eq!(previews, expected.map(|(mv, text)| (mv.to_owned(), text.to_owned())));
    assert!(game.view(Viewer::Seat(Seat(0))).previews.is_empty());
}

#[test]
fn a_standing_order_looks_at_the_field_and_never_at_the_hand() {
    let obeyed = |runners, action, hand| {
        let game = sketch("", "5S 6S 9H", hand).runners(runners).game().after(action);
        ["allow_harmless", "allow_singles", "allow_all"].map(|order| game.obey(order).is_some())
    };
    for hand in ["3C", "KC 10C"] {
        assert_eq!(obeyed("---", "base home 9H", hand), [true; 3]);
        assert_eq!(obeyed("---", "hit 5S", hand), [false, true, true]);
        assert_eq!(obeyed("000", "hit 5S", hand), [false, false, true]);
        assert_eq!(obeyed("---", "hit 6S", hand), [false, false, true]);
    }
    assert_eq!(game("", "9H", "3C").obey("allow_all"), None);
}
