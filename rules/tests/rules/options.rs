//! Options and seats, as people give them.

use lozenge_rules::{GameId, Options, Position, Start};
use serde_json::{Value, json};

fn checked(game: GameId, given: Value) -> Result<Value, String> {
    let given: Options = serde_json::from_value(given).unwrap();
    game.description().check_options(&given).map(|exact| json!(exact)).map_err(|e| e.to_string())
}

#[test]
fn options_left_out_have_the_defaults_of_the_rules_pages() {
    let defaults = |game| checked(game, json!({})).unwrap();
    assert_eq!(
        defaults(GameId::Fantan),
        json!({"deck": "standard", "jokers": false, "columns": "suit", "branches": "free", "diamond_force": false})
    );
    assert_eq!(
        defaults(GameId::Cornerstones),
        json!({"deck": "standard", "jokers": false, "columns": "any"})
    );
    assert_eq!(
        defaults(GameId::Baseball),
        json!({"deck": "standard", "jokers": false, "innings": 9})
    );
    assert_eq!(defaults(GameId::Tomb), json!({}));
}

#[test]
fn options_are_read_in_the_forms_that_people_type() {
    let exact =
        checked(GameId::Fantan, json!({"deck": "royal-ace", "diamond_force": true, "target": 100}));
    let typed =
        json!({"Deck": " Royal Ace", "diamond-force": "YES", "target": "100", "jokers": null});
    assert_eq!(checked(GameId::Fantan, typed), Ok(exact.unwrap()));
    assert_eq!(checked(GameId::Baseball, json!({"deck": 500})).unwrap()["deck"], "500");
}

#[test]
fn an_unknown_option_is_an_error_that_lists_the_known_ones() {
    assert_eq!(
        checked(GameId::Baseball, json!({"outs": 4})).unwrap_err(),
        "unknown option \"outs\": Diamond Baseball has the options deck, jokers, innings, league"
    );
    let mut plain = GameId::Tomb.description().clone();
    plain.options.clear();
    assert_eq!(
        plain.check_options(&Options::default().with("deck", "500")).unwrap_err().to_string(),
        "unknown option \"deck\": Napoleon's Tomb has no options"
    );
}

#[test]
fn a_wrong_value_is_an_error_that_says_what_the_option_takes() {
    for (given, error) in [
        (json!({"target": 0}), "`target` must be a whole number from 1 to 1000, not \"0\""),
        (json!({"target": 1001}), "`target` must be a whole number from 1 to 1000, not \"1001\""),
        (json!({"jokers": 2}), "`jokers` must be true or false, not \"2\""),
        (json!({"columns": "rank"}), "`columns` must be one of suit, any, not \"rank\""),
        (json!({"deck": "500", "DECK": "zodiac"}), "`deck` is given twice"),
    ] {
        assert_eq!(checked(GameId::Fantan, given), Err(format!("the option {error}")));
    }
}

#[test]
fn a_game_starts_with_just_the_seats_of_its_rules_page() {
    let options = Options::default();
    let start = |game, seats| Position::start(&Start::new(game, seats, &options, "example"));
    for (game, range) in [
        (GameId::Fantan, 3..=8),
        (GameId::Cornerstones, 1..=1),
        (GameId::Baseball, 1..=2),
        (GameId::Tomb, 1..=1),
    ] {
        assert!((0..=u8::MAX).filter(|&seats| start(game, seats).is_ok()).eq(range), "{game}");
    }
    let error = start(GameId::Fantan, 2).unwrap_err();
    assert_eq!(error.to_string(), "Branching Fantan is for 3 to 8 seats, not 2");
}

#[test]
fn every_description_has_a_table_that_starts_and_help_whose_examples_are_moves() {
    for &game in GameId::ALL {
        let description = game.description();
        assert_eq!(description.id, game.text());
        assert_eq!(json!(game), game.text());
        assert_eq!(description.name.to_uppercase().parse(), Ok(game));
        assert_eq!(description.pool.is_none(), description.patience, "{game}");
        if let Some(pool) = &description.pool {
            Position::start(&Start::new(game, pool.seats, &pool.options, "example")).unwrap();
        }
        for line in &description.move_help {
            let (example, _) = line.split_once(": ").expect(line);
            assert_eq!(game.notation(example).unwrap(), example);
        }
    }
}
