//! How each screen looks.

use crossterm::event::KeyCode::{self, Down, Enter, Esc, Right};
use insta::assert_snapshot;
use lozenge_client::Notice;
use ratatui::style::Color;
use serde_json::json;

use super::bench::{ASCII, Bench, COLOUR, MONO, case, chat, lobby, player, watching};
use crate::played::Played;
use crate::screen::app::App;
use crate::screen::page::Input;
use crate::screen::pages::Replay;
use crate::terminal::is_harmful;

/// One position of each game, and of each board.
const TABLES: [(&str, usize); 7] = [
    ("combat-6", 22),
    ("combat-2-board-classic", 10),
    ("fantan-4-deck-zodiac", 12),
    ("fantan-8-target-100", 70),
    ("cornerstones-won", 22),
    ("baseball-first-inning", 9),
    ("tomb-won", 40),
];

#[test]
fn every_table_fits_80_by_24() {
    for (name, ply) in TABLES {
        assert_snapshot!(name, Bench::at_table(watching(name, ply), COLOUR).screen());
    }
}

#[test]
fn six_seats_with_clocks_are_told_apart_in_ascii() {
    let mut watching = watching("combat-6", 22);
    let mut clocks = [95_000; 6];
    // A running clock is drawn a moment after it was sent.
    clocks[watching["match"]["to_move"].as_u64().unwrap() as usize] = 200_000_000;
    watching["match"]["clocks"] = json!(clocks);
    assert_snapshot!(Bench::at_table(watching, ASCII).press(&[Enter]).screen());
}

#[test]
fn a_larger_window_gets_a_larger_board() {
    let mut bench = Bench::at_table(watching("combat-2", 6), COLOUR);
    bench.resize(132, 42);
    assert_snapshot!(bench.screen());
}

#[test]
fn the_home_page_lists_the_lobbies_as_they_come() {
    let mut bench = Bench::at_home(COLOUR);
    bench.hear(json!({"type": "lobbies", "matches": [lobby()["match"]]}));
    assert_snapshot!(bench.screen());
}

#[test]
fn the_form_has_the_chosen_games_options() {
    assert_snapshot!(Bench::at_home(COLOUR).write("o").press(&[Right, Right, Down]).screen());
}

#[test]
fn the_lobby_shows_its_invite_code() {
    assert_snapshot!(Bench::at_table(lobby(), COLOUR).screen());
}

#[test]
fn a_replay_shows_every_hand() {
    let played = Played::from(case("fantan-4-deck-standard"));
    let mut bench =
        Bench::of(App::new(Box::new(Replay::new(played, 0, None).unwrap()), None, MONO));
    assert_snapshot!(bench.press(&[Right; 9]).press(&[KeyCode::Left]).screen());
}

#[test]
fn a_question_mark_shows_the_keys_and_then_the_games_rules() {
    let mut bench = Bench::at_table(watching("tomb-won", 0), COLOUR);
    assert!(bench.write("?").screen().contains("Ctrl-C"));
    let rules = bench.press(&[Right]).screen();
    assert!(rules.contains("a foundation") && !rules.contains(['`', '|']), "{rules}");
}

#[test]
fn a_break_is_shown_until_it_is_mended() {
    let mut bench = Bench::at_table(watching("combat-2", 0), MONO);
    bench.app.hear(&Notice::Reconnecting);
    assert!(bench.screen().contains("Reconnecting"));
    bench.app.hear(&Notice::Reconnected);
    assert!(!bench.screen().contains("Reconnecting"));
}

#[test]
fn no_escape_sequence_in_a_name_or_a_chat_line_reaches_a_cell() {
    let hostile = "a\x1b]0;x\x07\u{9b}2J\u{202e}z";
    let mut speaker = player(1);
    speaker["name"] = json!(hostile);
    for mut watching in [watching("combat-2", 3), lobby()] {
        watching["match"]["players"][0]["player"] = speaker.clone();
        watching["match"]["code"] = json!(hostile);
        let mut bench = Bench::at_table(watching, COLOUR);
        bench.hear(chat(speaker.clone(), hostile));
        let screen = bench.screen().replace('\n', "");
        assert!(screen.contains("says:") && !screen.contains(is_harmful), "{screen}");
    }
}

#[test]
fn without_colours_or_unicode_no_screen_has_any() {
    for (name, ply) in TABLES {
        let mut watching = watching(name, ply);
        for seated in watching["match"]["players"].as_array_mut().unwrap() {
            seated["player"]["name"] = json!("Ada");
        }
        let mut bench = Bench::at_table(watching, ASCII);
        for keys in [&[][..], &[Esc], &[Esc, KeyCode::Char('?')], &[Right], &[Right]] {
            let screen = bench.press(keys).screen();
            assert!(screen.is_ascii(), "{screen}");
            assert!(
                bench.cells().content.iter().all(|c| (c.fg, c.bg) == (Color::Reset, Color::Reset))
            );
        }
    }
}

#[test]
fn every_page_can_be_drawn_and_clicked_at_any_size() {
    let tables = TABLES.map(|(name, ply)| watching(name, ply)).into_iter().chain([lobby()]);
    let pages = ["", "p", "m", "o", "j", "i", "f", "w", "h", "r", "a", "z", "?"].map(|key| {
        let mut bench = Bench::at_home(COLOUR);
        bench.write(key);
        bench
    });
    for mut bench in tables.map(|watching| Bench::at_table(watching, COLOUR)).chain(pages) {
        for (width, height) in
            [(0, 0), (1, 1), (49, 40), (50, 16), (79, 23), (51, 70), (250, 16), (80, 24)]
        {
            bench.resize(width, height);
            bench.input(Input::Click((width / 2, height / 2).into())).input(Input::Pan(9, -9));
        }
        assert!(bench.screen().starts_with(" ◆ "));
    }
}

#[test]
fn a_table_that_has_outgrown_the_window_scrolls_under_its_numbers() {
    let mut bench = Bench::at_table(watching("cornerstones-won", 55), MONO);
    bench.resize(60, 18);
    assert_snapshot!(bench.input(Input::Pan(1, 1)).screen());
}

#[test]
fn a_race_a_truce_and_a_second_pass_are_told() {
    let with = |name, ply, changes: serde_json::Value| {
        let mut watching = watching(name, ply);
        let view = watching["match"]["view"].as_object_mut().unwrap();
        view.extend(changes.as_object().unwrap().clone());
        Bench::at_table(watching, MONO).screen()
    };
    let race = with("combat-2", 4, json!({"race": 3, "truce": 8}));
    assert!(race.contains("0/3 in") && race.contains("truce in 5"), "{race}");
    let truce = with("combat-2", 4, json!({"truce": 3}));
    assert!(truce.contains("truce\n") && !truce.contains("/3 in"), "{truce}");
    let spent = with("tomb-won", 9, json!({"stock_size": 0, "passes_left": 1}));
    assert!(spent.contains("turn over") && spent.contains("once more"), "{spent}");
    let known = with("tomb-won", 9, json!({"stock": ["QS", "2H"]}));
    assert!(known.contains("Next in stock:  Q♠  2♥"), "{known}");
}
