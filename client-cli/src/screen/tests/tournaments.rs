//! A tournament's page, and the way from it to a table.

use crossterm::event::KeyCode::{Left, Right};
use lozenge_protocol::Command;
use serde_json::{Value, from_value, json};

use super::bench::{Bench, MATCH, MONO, TIME, player, session, watching};
use crate::screen::page::{Fetched, Page};
use crate::screen::pages::TournamentPage;

const ID: &str = "00000000-0000-7000-8000-00000000eeee";
const OTHER_MATCH: &str = "00000000-0000-7000-8000-00000000dddd";

/// A knockout of three, in which Ada has had a bye and is due at the final.
fn knockout(clock: Value) -> Value {
    let row = |who, rank, state| {
        json!({"rank": rank, "player": player(who), "seed": who + 1, "state": state, "points": 1,
               "tiebreaks": [], "played": 1, "wins": 0})
    };
    let ids = |who: &[usize]| Vec::from_iter(who.iter().map(|&who| player(who)["id"].take()));
    json!({
        "id": ID, "code": "K70Q1Z", "name": "Cup\u{1b}[2J", "game": "combat", "rules": 1, "seats": 2,
        "options": {}, "clock": clock, "rated": false, "format": "knockout", "duplicate": false,
        "rounds": 2, "best_of": 1, "break_seconds": 0, "organiser": player(3), "created_at": TIME,
        "status": "playing", "round": 2, "entrants": 3, "seq": 9, "organisers": [], "paused": false,
        "open": false, "removed": [], "now": TIME, "tiebreaks": [],
        "standings": [row(0, 1, "in"), row(2, 1, "in"), row(1, 3, "out")],
        "pairings": [
            {"number": 1, "round": 1, "tie": 0, "players": ids(&[0]), "done": true, "points": [1]},
            {"number": 2, "round": 1, "tie": 1, "players": ids(&[2, 1]), "match": OTHER_MATCH,
             "done": true, "points": [1, 0]},
            {"number": 3, "round": 2, "tie": 0, "players": ids(&[0, 2]), "match": MATCH, "done": false},
        ],
    })
}

fn at(tournament: Value) -> Bench {
    let mut page = TournamentPage::new(&session(), ID.parse().unwrap(), None);
    page.load(Fetched::Tournament(from_value(tournament).unwrap()));
    let mut bench = Bench::at_home(MONO);
    bench.app.open(Box::new(page));
    bench
}

fn watches(bench: &mut Bench) -> Vec<String> {
    let watched =
        |sent| if let Command::Watch { at, .. } = sent { Some(at.to_string()) } else { None };
    bench.sent().into_iter().filter_map(watched).collect()
}

#[test]
fn a_bracket_has_its_bye_its_result_and_no_winner_yet() {
    insta::assert_snapshot!(at(knockout(Value::Null)).press(&[Left]).screen());
}

#[test]
fn every_tab_fits_any_window_and_a_name_cannot_drive_the_terminal() {
    let mut bench = at(knockout(Value::Null));
    for (width, height) in [(50, 16), (80, 24), (200, 60)] {
        bench.resize(width, height);
        for _ in 0..3 {
            let screen = bench.press(&[Right]).screen();
            assert!(screen.contains("Cup\u{fffd}[2J") && screen.contains("Ada"), "{screen}");
        }
    }
}

#[test]
fn a_player_is_taken_to_a_live_table_once_and_to_one_over_days_when_they_ask() {
    let mut live = at(knockout(Value::Null));
    live.app.tick();
    assert_eq!(watches(&mut live), [MATCH]);

    let mut slow = at(knockout(json!({"type": "days", "days": 3})));
    assert_eq!(watches(&mut slow), [""; 0]);
    assert_eq!(watches(slow.write("t")), [MATCH]);
}

#[test]
fn a_pairing_does_not_take_a_player_from_a_running_clock() {
    let began = json!({"seq": 1, "at": TIME, "kind": "match_began", "match": OTHER_MATCH, "tournament": ID});
    let live = json!({"type": "live", "base_secs": 300, "increment_secs": 3});
    for (clock, taken) in [(Value::Null, 1), (live, 0)] {
        let mut table = watching("combat-2", 1);
        table["match"]["clock"] = clock;
        let mut bench = Bench::at_table(table, MONO);
        bench.hear(json!({"type": "notices", "notices": [began], "seq": 1, "missed": false}));
        assert_eq!(watches(&mut bench).len(), taken);
    }
}
