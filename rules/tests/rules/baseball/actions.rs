//! "A turn", step 3: the actions, and the signs played before them.

use lozenge_rules::baseball::{Base, Phase};
use lozenge_rules::{Game, Seat, Viewer};

use super::{DEFENSE, OFFENSE, discards, game, hand, situation, sketch};
use crate::tabletop::Tabletop;

#[test]
fn each_side_has_its_own_actions() {
    let position = || sketch("", "JH 3D", "JS 3C").runners("0--");
    for mv in ["pickoff first 3D", "force first JH", "relief 3D JH"] {
        assert!(position().game().refusal(mv).starts_with("you are at bat: "));
    }
    for mv in ["hit 3C", "steal first 3C", "sacrifice first 3C"] {
        assert!(position().fielding().game().refusal(mv).starts_with("you are in the field: "));
    }
    assert_eq!(position().game().refusal("hit JS"), "J♠ is not in your hand");
}

#[test]
fn an_air_sign_is_discarded_to_draw_two_at_once_as_often_as_you_like() {
    let game = game("deck=zodiac", "JS QS", "KH").after("air JS; air QS");
    assert_eq!((hand(&game, OFFENSE), discards(&game)), ("AC AD AH AS".into(), "JS QS".into()));
    assert_eq!((game.side(), game.phase()), (OFFENSE, Phase::Act));
}

#[test]
fn an_earth_sign_becomes_a_base_card_at_once_unless_it_is_your_only_card() {
    let mut game = game("deck=zodiac", "QD KD", "KH");
    assert_eq!(
        game.make("earth first QD"),
        "Plays the Earth sign Q♦. Q♦ replaces 5♦, and first is worth 12"
    );
    assert_eq!((game.side(), game.phase(), discards(&game)), (OFFENSE, Phase::Act, "5D".into()));
    assert_eq!(
        game.refusal("earth home KD"),
        "K♦ is your only card, and you need one to announce an action"
    );
}

#[test]
fn only_the_zodiacs_signs_have_those_powers_and_only_before_an_action() {
    let standard = game("", "JS QD", "");
    assert!(standard.refusal("air JS").contains("is not an Air sign"));
    assert!(standard.refusal("earth home QD").contains("is not an Earth sign"));
    let answering = game("deck=zodiac", "7H", "JS QD").after("base home 7H");
    assert_eq!(answering.offered(""), ["allow"]);
    assert!(answering.after("allow").offers("air JS"));
}

#[test]
fn a_sacrifice_moves_its_runner_up_one_with_margin_0_and_no_out() {
    let game = sketch("", "3D", "").runners("3-2").game();
    assert_eq!(situation(&game.after("sacrifice first 3D; allow")), ("-02".into(), 0, 0));
    assert_eq!(situation(&game.after("sacrifice third 3D; allow")), ("3--".into(), 0, 1));
    assert_eq!(
        game.telling("sacrifice third 3D; allow"),
        "Allows the sacrifice. The runner comes home: one run scores"
    );
}

#[test]
fn a_sacrifice_or_a_steal_names_its_runners_base_and_the_base_ahead_must_be_free() {
    let game = sketch("", "3D", "").runners("00-").game();
    for action in ["sacrifice", "steal"] {
        assert_eq!(game.offered(action), [format!("{action} second 3D")]);
        assert_eq!(
            game.refusal(&format!("{action} first 3D")),
            "the base ahead must be free, and there is a runner on second"
        );
        assert_eq!(
            game.refusal(&format!("{action} third 3D")),
            "there is no runner on third: name the base that the runner is on"
        );
    }
}

#[test]
fn a_steal_needs_at_least_the_worth_of_the_base_ahead_or_the_runner_is_out() {
    let game = sketch("", "7D 7S", "").bases("3C 4C 8C 9C").runners("2--").game();
    assert_eq!(situation(&game.after("steal first 7D; allow")), ("-0-".into(), 0, 0));
    assert_eq!(situation(&game.after("steal first 7S; allow")), ("---".into(), 1, 0));
    assert_eq!(
        game.view(Viewer::Seat(Seat(0))).previews["steal first 7S"],
        "Out: caught stealing second"
    );
}

#[test]
fn a_steals_margin_is_by_how_much_it_beat_the_base_at_most_3() {
    let game = sketch("", "7S KS", "").runners("0--").game();
    assert_eq!(situation(&game.after("steal first 7S; allow")).0, "-2-");
    assert_eq!(situation(&game.after("steal first KS; allow")).0, "-3-");
}

#[test]
fn a_runner_who_steals_home_scores() {
    let game = sketch("", "6S 4S", "").bases("6C 3C 3D 3H").runners("--0").game();
    assert_eq!(
        game.telling("steal third 6S; allow"),
        "Allows the steal. The runner steals home: one run scores"
    );
    assert_eq!(situation(&game.after("steal third 4S; allow")), ("---".into(), 1, 0));
}

#[test]
fn a_pickoff_needs_more_than_the_runners_base_plus_its_margin() {
    let game = sketch("", "", "7D 7C").bases("9C 5D 9H 9S").runners("2--").fielding().game();
    assert_eq!(situation(&game.after("pickoff first 7D; allow")), ("2--".into(), 0, 0));
    assert_eq!(situation(&game.after("pickoff first 7C; allow")), ("---".into(), 1, 0));
    assert!(game.refusal("pickoff second 7C").starts_with("there is no runner on second"));
}

#[test]
fn a_jack_forces_any_runner_out_and_a_sign_does_not() {
    let position = |options| {
        sketch(options, "", "JD QD").bases("KC KD KH KS").runners("3-3").fielding().game()
    };
    assert_eq!(position("").offered("force"), ["force first JD", "force third JD"]);
    assert_eq!(
        situation(&position("deck=500").after("force third JD; allow")),
        ("3--".into(), 1, 0)
    );
    assert!(position("deck=zodiac").refusal("force third JD").contains("only a Jack can"));
}

#[test]
fn relief_discards_two_cards_and_draws_two_before_the_other_side_draws() {
    let game = sketch("", "", "JH 3S 4C").fielding().game();
    assert_eq!(game.offered("relief"), ["relief 4C 3S", "relief 4C JH", "relief JH 3S"]);
    assert_eq!(game.refusal("relief JH JH"), "relief takes two different cards, in deck order");
    let game = game.after("relief JH 3S; allow");
    assert_eq!(
        (hand(&game, DEFENSE), hand(&game, OFFENSE), discards(&game)),
        ("AC 4C AD".into(), "AH".into(), "JH 3S".into())
    );
}

#[test]
fn an_actions_cards_are_discarded_just_before_it_takes_effect() {
    let game = sketch("", "", "JH 3S").stock("").fielding().game().after("relief JH 3S; allow");
    assert_eq!(hand(&game, DEFENSE), "JH 3S");
}

#[test]
fn either_side_replaces_a_bases_card_which_is_discarded_and_the_runner_stays() {
    let game = sketch("", "9H", "3C")
        .runners("2--")
        .game()
        .after("base first 9H; allow; base home 3C; allow");
    assert_eq!(Base::ALL.map(|base| game.field().worth(base)), [3, 9, 5, 5]);
    assert_eq!((discards(&game), situation(&game).0), ("5D 5C".into(), "2--".into()));
}

#[test]
fn courts_and_signs_can_be_played_as_ordinary_cards() {
    for options in ["deck=standard", "deck=zodiac"] {
        let game = game(options, "JS QD KH", "");
        assert_eq!(game.offered("hit"), ["hit JS", "hit KH", "hit QD"]);
        assert_eq!(game.offered("base home").len(), 3);
    }
}
