//! "Hits".

use lozenge_rules::{Game, Seat, Viewer};

use super::{game, situation, sketch};
use crate::tabletop::Tabletop;

/// The runners, outs and runs after a hit that is allowed.
fn hit(bases: &str, runners: &str, card: &str) -> (String, u8, u16) {
    let game = sketch("deck=zodiac", card, "").bases(bases).runners(runners).game();
    situation(&game.after(&format!("hit {card}; allow")))
}

const LEVEL: &str = "5C 5D 5H 5S";

#[test]
fn a_lead_below_0_is_an_out_and_from_0_up_a_single_a_double_a_triple_or_a_home_run() {
    let previews = game("", "4C 4D 6C 7C 8C KC", "").view(Viewer::Seat(Seat(0))).previews;
    assert_eq!(
        ["4C", "4D", "6C", "7C", "8C", "KC"].map(|card| previews[&format!("hit {card}")].as_str()),
        [
            "Out: the hit is worth less than home and first",
            "Single",
            "Double",
            "Triple",
            "Home run: one run scores",
            "Home run: one run scores",
        ]
    );
    assert_eq!(hit(LEVEL, "2--", "4C"), ("2--".into(), 1, 0));
}

#[test]
fn the_lead_is_the_value_minus_the_lower_of_home_and_first() {
    assert_eq!(hit("KS 5D 3H 3S", "---", "6C").0, "-1-");
    assert_eq!(hit("5D KS 3H 3S", "---", "6C").0, "-1-");
}

#[test]
fn a_fire_signs_lead_is_at_least_0() {
    assert_eq!(hit("KS KD 3H 3S", "---", "Aries"), ("0--".into(), 0, 0));
    assert_eq!(hit("KS KD 3H 3S", "---", "Gemini"), ("---".into(), 1, 0));
    assert_eq!(hit("10S KD 3H 3S", "---", "Aries").0, "-1-");
}

#[test]
fn the_batter_stops_short_of_the_first_of_second_third_and_home_that_is_worth_more_than_the_hit() {
    assert_eq!(hit("3C 3D 10H 3S", "---", "9C").0, "3--");
    assert_eq!(hit("3C 3D 9H 10S", "---", "9C").0, "-3-");
    assert_eq!(hit("10C 3D 9H 9S", "---", "9C").0, "--3");
    assert_eq!(hit("9D 3D 9H 9S", "---", "9C"), ("---".into(), 0, 1));
    let game = sketch("", "9C", "").bases("3C 3D 9H 10S").runners("-0-").game();
    assert_eq!(
        game.telling("hit 9C; allow"),
        "Allows the hit. Double, stopped short of third: one run scores"
    );
}

#[test]
fn first_base_asks_no_price() {
    assert_eq!(hit("3C KD 3H 3S", "---", "9C"), ("---".into(), 0, 1));
}

#[test]
fn every_runner_moves_up_as_many_bases_as_the_batter_and_each_who_reaches_home_scores() {
    assert_eq!(hit(LEVEL, "1-1", "4D"), ("00-".into(), 0, 1));
    assert_eq!(hit(LEVEL, "000", "6C"), ("-11".into(), 0, 2));
    assert_eq!(hit(LEVEL, "000", "9C"), ("---".into(), 0, 4));
    assert_eq!(hit("KC 5D 5H KS", "-00", "4D"), ("0-0".into(), 0, 1));
}

#[test]
fn a_runners_margin_is_the_lead_of_the_hit_that_last_moved_it_at_most_3() {
    assert_eq!(hit("5C 5D KH 5S", "3--", "7C").0, "22-");
    assert_eq!(hit("3C 3D KH 5S", "0--", "10C").0, "33-");
}

#[test]
fn a_challenge_makes_an_out_only_if_its_value_is_higher() {
    let game = sketch("", "6H", "7C 7D").runners("0--").game();
    assert_eq!(situation(&game.after("hit 6H; challenge 7C; allow")), ("0--".into(), 1, 0));
    assert_eq!(
        game.telling("hit 6H; challenge 7D; allow"),
        "Allows the challenge, which fails. Triple: one run scores"
    );
}

#[test]
fn a_jacks_challenge_makes_an_out_whatever_the_hit_but_a_signs_does_not() {
    let told = |options| game(options, "KH", "JD").telling("hit KH; challenge JD; allow");
    assert_eq!(
        told("deck=standard"),
        "Allows the challenge. Out: the Jack forces the batter at first"
    );
    assert_eq!(told("deck=500"), told("deck=standard"));
    assert_eq!(told("deck=zodiac"), "Allows the challenge, which fails. Home run: one run scores");
}

#[test]
fn a_weak_hit_is_one_out_whether_or_not_its_challenge_succeeds() {
    for challenge in ["9C", "3D"] {
        let game = game("", "4C", "9C 3D").after(&format!("hit 4C; challenge {challenge}; allow"));
        assert_eq!(game.field().outs(), 1);
    }
}

#[test]
fn league_hitting_takes_a_lead_of_1_for_a_single_and_4_more_for_each_further_base() {
    let league = |card: &str| {
        let game = sketch("league=true deck=zodiac", card, "").bases("AC AD 2C 2D").stock("3C 3D");
        situation(&game.game().after(&format!("hit {card}; allow")))
    };
    let runners = ["2S", "5S", "6S", "9S", "10S", "KS"].map(|card| league(card).0);
    assert_eq!(runners, ["0--", "0--", "-1-", "-1-", "--2", "--2"]);
    assert_eq!(league("AS"), ("---".into(), 1, 0));
    assert_eq!(league("KH"), ("---".into(), 0, 1));
}

#[test]
fn with_league_hitting_a_fire_sign_is_still_at_least_a_single() {
    let game = sketch("league=true deck=zodiac", "Aries", "").bases("KS KD 3H 3S").game();
    assert_eq!(situation(&game.after("hit Aries; allow")), ("0--".into(), 0, 0));
}
