//! Every game's named ways to play.

use lozenge_rules::{GameId, Options, Position, Start};

use crate::tabletop::options;

#[test]
fn every_game_has_a_few_presets_that_start_and_can_be_told_apart() {
    for &game in GameId::ALL {
        let description = game.description();
        assert!(description.presets.len() >= 2, "{game}");
        for preset in &description.presets {
            let mut start = Start::new(game, description.usual_seats(), &preset.options, "example");
            start.rules = preset.rules;
            assert_eq!(Position::start(&start).unwrap().rules(), preset.rules);
            let checked = description.check_options(&preset.options).unwrap();
            assert_eq!(description.preset_of(preset.rules, &checked), Some(preset));
        }
    }
}

#[test]
fn a_preset_is_found_as_people_type_it_and_an_unknown_one_names_the_others() {
    let combat = GameId::Combat.description();
    assert_eq!(combat.preset(" QUICK ").unwrap().id, "quick");
    assert_eq!(
        combat.preset("fast\n").unwrap_err().to_string(),
        r#"unknown preset "fast\n": Diamond Combat has the presets quick, full, classic, original"#
    );
}

#[test]
fn options_beside_a_preset_take_the_place_of_its_own_and_make_it_another_game() {
    let baseball = GameId::Baseball.description();
    let changed = baseball.preset("short").unwrap().options_with(&options("Innings=5"));
    let checked = baseball.check_options(&changed).unwrap();
    assert_eq!(checked, baseball.check_options(&options("league=true innings=5")).unwrap());
    assert_eq!(baseball.preset_of(1, &checked), None);
}

#[test]
fn a_match_that_asks_for_none_of_our_rules_has_no_option_for_them() {
    for &game in GameId::ALL {
        let defaults = game.description().check_options(&Options::default()).unwrap();
        assert!(
            ["race", "league", "goal", "passes"].iter().all(|name| defaults.get(name).is_none())
        );
    }
}
