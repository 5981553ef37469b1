//! What the forms offer first, and what they then ask of the server.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Left, Right, Up};
use lozenge_protocol::{BotLevel, Command, Deal, NewMatch};
use lozenge_rules::{GameId, OptionValue, Options};
use serde_json::{from_value, json};

use super::bench::{Bench, COLOUR, lobby};
use crate::screen::page::{Fetched, Step};

fn form(key: &str, game: GameId) -> Bench {
    let mut bench = Bench::at_home(COLOUR);
    bench.write(key);
    while !bench.screen().contains(&game.description().name) {
        bench.press(&[Right]);
    }
    bench
}

fn submit(bench: &mut Bench) -> NewMatch {
    let [Command::Create(new)] = &bench.press(&[Enter]).sent()[..] else {
        panic!("{}", bench.screen())
    };
    new.clone()
}

fn preset(game: GameId, number: usize) -> Option<String> {
    Some(game.description().presets[number].id.clone())
}

/// Gives the second page the ladder that it has asked for.
fn suggest(bench: &mut Bench, step: u8) {
    let place = json!({"game": "fantan", "suggested": step, "beaten": null});
    let ladder = from_value(json!({"steps": [], "games": [place]})).unwrap();
    bench.app.finish(2, Ok(Step::Load(Fetched::Ladder(Some(ladder)))));
}

#[test]
fn every_game_opens_on_its_best_preset_with_no_option_in_sight() {
    for &game in GameId::ALL {
        let mut bench = form("p", game);
        assert!(bench.screen().contains(&game.description().presets[0].name));
        assert!(!["Board", "Deck", "Jokers"].iter().any(|option| bench.screen().contains(option)));
        let new = submit(&mut bench);
        assert_eq!((new.preset, new.options), (preset(game, 0), Options::default()));
    }
}

#[test]
fn the_form_asks_for_the_match_that_it_shows() {
    let mut bench = form("p", GameId::Fantan);
    bench.press(&[Down, Down, Right, Down, Right, Down, Right, Down, Left]);
    let new = submit(&mut bench);
    assert_eq!((new.game, new.seats), (GameId::Fantan, Some(5)));
    assert_eq!((new.bots, new.bot_step), (vec![BotLevel::Hard; 4], None));
    assert_eq!(new.options, Options::default().with("deck", "zodiac"));

    // Another preset starts its options afresh, and leaves the rest alone.
    let new = submit(bench.press(&[Up, Up, Up, Up, Right]));
    assert_eq!((new.preset, new.seats), (preset(GameId::Fantan, 1), Some(5)));
    assert_eq!(new.options, Options::default());
}

#[test]
fn an_option_that_is_emptied_unsets_the_presets_value() {
    let mut bench = form("p", GameId::Fantan);
    bench.press(&[Down, Down, Down, Down, Right]).click_on("Target").press(&[Backspace; 4]);
    assert_eq!(submit(&mut bench).options, Options::default().with("target", OptionValue::Null));
}

#[test]
fn the_daily_deal_takes_no_preset() {
    let mut bench = form("p", GameId::Cornerstones);
    assert!(!bench.press(&[Down, Left]).screen().contains("Preset"));
    let new = submit(&mut bench);
    assert_eq!((new.deal, new.preset), (Deal::Daily, None));
}

#[test]
fn the_suggested_step_is_chosen_unless_the_player_has_chosen() {
    let mut bench = form("p", GameId::Fantan);
    suggest(&mut bench, 4);
    assert!(bench.screen().contains("step 4 (suggested)"));
    assert_eq!(submit(&mut bench).bot_step, Some(4));
    bench.press(&[Down, Down, Down, Right]);
    suggest(&mut bench, 9);
    assert_eq!(submit(&mut bench).bot_step, Some(5));
}

#[test]
fn quick_match_seeks_the_best_preset() {
    let mut bench = form("m", GameId::Fantan);
    let [Command::Seek(seek)] = &bench.press(&[Enter]).sent()[..] else { panic!("no seek") };
    assert_eq!(seek.preset, preset(GameId::Fantan, 0));
}

#[test]
fn a_lobby_shows_a_bots_step_and_offers_the_suggested_one() {
    let mut watching = lobby();
    watching["match"]["players"][1]["step"] = json!(10);
    let mut bench = Bench::at_table(watching, COLOUR);
    suggest(&mut bench, 3);
    let screen = bench.click_on("add a bot").screen();
    assert!(
        screen.contains("Bot (step 10)") && screen.contains("[step 3 (suggested)]"),
        "{screen}"
    );
}
