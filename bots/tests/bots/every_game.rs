//! What holds for every game and level.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use lozenge_bots::{Budget, Level, choose};
use lozenge_rules::{GameId, Notation, Viewer};

use crate::table::{ask, deal, finish, own_move};

const TABLES: &[(GameId, u8, &str)] = &[
    (GameId::Combat, 2, "max_turns=30"),
    (GameId::Combat, 6, "max_turns=15"),
    (GameId::Combat, 3, "board=classic"),
    (GameId::Fantan, 3, "deck=royal-ace columns=any jokers=true"),
    (GameId::Fantan, 4, "branches=spine deck=zodiac target=30"),
    (GameId::Fantan, 8, "deck=500 diamond_force=true"),
    (GameId::Baseball, 2, "innings=2 deck=zodiac jokers=true"),
    (GameId::Baseball, 2, "innings=2 deck=500"),
    (GameId::Baseball, 1, "innings=1 deck=royal-ace"),
    (GameId::Cornerstones, 1, "deck=zodiac columns=suit"),
    (GameId::Cornerstones, 1, "deck=500 jokers=true"),
    (GameId::Tomb, 1, ""),
];

#[test]
fn every_level_plays_every_game_to_its_end_with_legal_moves() {
    assert!(GameId::ALL.iter().all(|game| TABLES.iter().any(|table| table.0 == *game)));
    for &(game, seats, options) in TABLES {
        for level in Level::ALL {
            let end = finish(deal(game, seats, options, level.as_str()), &[level], 300);
            assert!(end.winners().is_some());
        }
    }
}

#[test]
fn a_bot_moves_even_with_no_budget() {
    for &(game, seats, options) in TABLES {
        let position = deal(game, seats, options, "example");
        for budget in [Budget::steps(0), Budget::time(Duration::ZERO)] {
            assert_ne!(own_move(&position, Level::Hard, budget, 1), "stop");
        }
    }
}

#[test]
fn a_bot_stops_thinking_at_the_first_reading_of_the_clock_that_is_past_its_time() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let clock = || Duration::from_millis(READINGS.fetch_add(1, Ordering::Relaxed));
    for game in [GameId::Combat, GameId::Baseball] {
        let position = deal(game, 2, "", "example");
        let view = position.view(position.to_move().into());
        READINGS.store(0, Ordering::Relaxed);
        let budget = Budget::time_on(Duration::from_millis(20), clock);
        choose(&view, &position.legal(), Level::Hard, budget, 1);
        assert_eq!(READINGS.load(Ordering::Relaxed), 21, "{game}");
    }
}

#[test]
fn a_move_is_one_of_those_given_even_when_the_view_does_not_fit_them() {
    let legal = ["one", "other"].map(Notation::from);
    for &(game, seats, options) in TABLES {
        let start = deal(game, seats, options, "example");
        let end = finish(start.clone(), &[Level::Easy], 0);
        for view in [start.view(Viewer::Spectator), end.view(Viewer::Replay)] {
            let ask = |legal| choose(&view, legal, Level::Hard, Budget::steps(100), 1);
            assert!(legal.contains(&ask(&legal).unwrap()));
            assert_eq!(ask(&[]), None);
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_move_and_other_seeds_give_others() {
    let position = deal(GameId::Combat, 2, "", "example");
    assert_eq!(ask(&position, Level::Hard, 2000), ask(&position, Level::Hard, 2000));
    let view = position.view(position.to_move().into());
    let with_seed = |seed| choose(&view, &position.legal(), Level::Easy, Budget::steps(0), seed);
    assert!((1..20).any(|seed| with_seed(seed) != with_seed(0)));
}

#[test]
fn a_level_is_read_in_any_letter_case() {
    for level in Level::ALL {
        assert_eq!(format!(" {} ", level.to_string().to_uppercase()).parse(), Ok(level));
    }
    let error = "expert\n".parse::<Level>().unwrap_err().to_string();
    assert_eq!(error, r#"unknown level "expert\n": the levels are easy, normal and hard"#);
}
