//! That what a screen says is so, and that a key does only what was meant.

use crossterm::event::KeyCode::{Down, Enter, Esc, Right, Up};
use lozenge_client::Notice;
use lozenge_protocol::{Command, Ending, Offer, Seated};
use lozenge_rules::cards::Card;
use serde_json::{Value, from_value, json};

use super::bench::{Bench, MONO, case, lobby, player, watching};
use crate::screen::page::Input;
use crate::{rankings, words};

fn with(mut watching: Value, changes: Value) -> Value {
    watching["match"].as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    watching
}

fn shows(watching: Value, text: &str) {
    let screen = Bench::at_table(watching, MONO).screen();
    assert!(screen.contains(text), "no {text:?} in\n{screen}");
}

#[test]
fn a_scrolled_grid_cuts_no_label_and_no_card() {
    let mut watching = watching("fantan-8-target-100", 1);
    let laid = watching["match"]["view"]["table"][0].clone();
    let at = |(x, y): (i32, i32)| {
        let mut laid = laid.clone();
        laid["rank"] = json!(10);
        (laid["card"], laid["cell"]) = (json!("10H"), json!({"x": x, "y": y}));
        laid
    };
    // Every label is negative, and every card has three characters.
    let cells = (-24..-1).flat_map(|x| (-30..-10).map(move |y| (x, y)));
    watching["match"]["view"]["table"] = cells.map(at).collect();
    watching["match"]["legal"] = json!(["pass"]);
    for width in 80..84 {
        let mut bench = Bench::at_table(watching.clone(), MONO);
        bench.resize(width, 24);
        for pan in [Input::Pan(1, 1), Input::Pan(1, 0), Input::Pan(20, 20)] {
            let screen = bench.input(pan).screen();
            let rows = screen.lines().skip(2).take(12);
            let stage: String =
                rows.flat_map(|row| row.chars().take(width as usize - 25).chain([' '])).collect();
            for word in stage.split([' ', '◀', '▶', '▲', '▼', '·']).filter(|word| !word.is_empty())
            {
                let is_label = word.parse().is_ok_and(|label: i32| label < 0);
                assert!(is_label || word == "10♥", "{word:?} in\n{screen}");
            }
            assert!(screen.contains('◀') && screen.contains('▲'), "{screen}");
        }
    }
}

#[test]
fn a_move_is_typed_as_the_log_tells_it_and_a_misfit_stays_on_the_line() {
    let mut record = case("fantan-4-deck-standard");
    record.moves.truncate(1);
    let event = record.replay(|_| {}).unwrap().event(lozenge_rules::Viewer::Replay).unwrap();
    let watching = watching("fantan-4-deck-standard", 0);
    let state = &watching["match"];
    let hand = &state["view"]["seats"][state["to_move"].as_u64().unwrap() as usize]["hand"];
    let hand: Vec<Card> = from_value(hand.clone()).unwrap();
    let misfit = hand.iter().find(|card| card.to_string().starts_with(['2', '3', '4'])).unwrap();

    let mut bench = Bench::at_table(watching, MONO);
    let screen = bench.write(&misfit.to_string()).press(&[Enter]).screen();
    assert!(screen.contains("fits nowhere") && screen.contains(&format!("› {misfit}")), "{screen}");
    let sent = bench.press(&[Esc]).write(&event.text).press(&[Enter]).sent();
    assert!(matches!(&sent[..], [Command::Move { mv, .. }] if *mv == record.moves[0]), "{sent:?}");
}

#[test]
fn accepting_makes_no_offer_and_accepts_no_other() {
    let watching = watching("combat-2", 4);
    let rival = 1 - watching["match"]["seat"].as_u64().unwrap();
    let offers = json!({"offers": [{"offer": "takeback", "seats": [rival]}]});
    let mut bench = Bench::at_table(with(watching, offers), MONO);
    assert_eq!(bench.write("accept draw").press(&[Enter]).sent(), []);
    let sent = bench.click_on("accept takeback").sent();
    assert!(matches!(sent[..], [Command::Accept { offer: Offer::Takeback, .. }]), "{sent:?}");
}

#[test]
fn a_hint_or_an_undo_on_the_daily_deal_is_asked_about_first_and_noted_on_the_result() {
    let daily = with(watching("tomb-won", 3), json!({"deal": "daily"}));
    let mut bench = Bench::at_table(daily.clone(), MONO);
    assert!(bench.write("hint").press(&[Enter]).screen().contains("off the daily board?"));
    assert_eq!(bench.write("n").click_on("undo").write("n").sent(), []);
    let sent = bench.write("hint").press(&[Enter]).write("y").sent();
    assert!(matches!(sent[..], [Command::Hint { .. }]), "{sent:?}");
    shows(with(daily, json!({"status": "finished", "assisted": true})), "This try is off");
}

#[test]
fn stopping_a_won_patience_with_a_card_still_to_lay_is_asked_about_first() {
    let mut won = watching("cornerstones-won", 0);
    won["match"]["view"]["winning"] = json!(true);
    won["match"]["legal"] = json!(["QS@1,1", "stop"]);
    assert_eq!(Bench::at_table(won, MONO).click_on("stop").sent(), []);
}

#[test]
fn a_table_says_whom_it_waits_for_who_moves_and_what_a_break_may_cost() {
    let seated = |seat: usize| json!({"seat": seat, "player": player(seat), "nonce_due": false, "awaited": seat == 3});
    let full = json!({"players": (0..4).map(seated).collect::<Vec<_>>()});
    shows(with(lobby(), full), "Waiting for Zoë to come back");
    shows(with(lobby(), json!({"private": true, "rated": true})), "Ratings are public");
    shows(watching("cornerstones-won", 0), "2? wants a 2 here");
    let aborted = json!({"status": "aborted", "legal": [], "started_at": "2026-03-01T12:00:00Z"});
    shows(with(watching("combat-2", 1), aborted), " rematch ");

    let mut left = with(watching("combat-3", 6), json!({"legal": [], "to_move": 1}));
    left["match"]["players"][1]["forfeit"] = json!("resigned");
    shows(left, "Bot for ");

    let clock = json!({"clock": {"type": "live", "base_secs": 60, "increment_secs": 0}});
    let mut bench = Bench::at_table(with(watching("combat-2", 2), clock), MONO);
    bench.app.hear(&Notice::Reconnecting);
    assert!(bench.screen().contains("Your clock may be running"));
}

#[test]
fn a_lobby_with_a_live_clock_waits_for_all() {
    let mut bench = Bench::at_home(MONO);
    bench.write("o").press(&[Up, Up, Up, Up, Up, Up, Up, Right, Down, Enter]);
    let [Command::Create(new)] = &bench.sent()[..] else { panic!("{}", bench.screen()) };
    assert!(new.clock.is_some() && new.wait_for_all, "{new:?}");
}

#[test]
fn names_and_endings_are_told_as_they_are() {
    let mut sam = player(0);
    sam["name"] = json!("Sam (guest bc3c)");
    let bot = |seat, number| json!({"seat": seat, "bot": "hard", "bot_number": number, "nonce_due": false});
    let person = json!({"seat": 0, "player": sam, "forfeit": "resigned", "nonce_due": false});
    let mut players: Vec<Seated> = from_value(json!([person, bot(1, 2), bot(2, 1)])).unwrap();
    let name = |players: &[Seated], seat| words::seat(players, lozenge_rules::Seat(seat));
    assert_eq!(
        [0, 1, 2].map(|at| name(&players, at)),
        ["Sam (guest bc3c)", "Bot 2 (hard)", "Bot 1 (hard)"]
    );
    assert_eq!(words::player_within(&from_value(sam).unwrap(), 12), "Sam(g)");
    let mut program = player(2);
    program["bot"] = json!(true);
    assert_eq!(words::player_within(&from_value(program).unwrap(), 14), "Bart…(g) [bot]");

    let told = |players: &[Seated], ending| words::result(players, 3, None, Some(ending));
    for ending in [Ending::Left, Ending::NoFirstMove] {
        assert_eq!(
            told(&players, ending),
            "Aborted: Sam (guest bc3c) left before play was under way"
        );
    }
    players[0].forfeit = from_value(json!("timed_out")).unwrap();
    assert_eq!(
        told(&players, Ending::NoFirstMove),
        "Aborted: Sam (guest bc3c) never made a first move"
    );
    assert_eq!(told(&players, Ending::NoDeal), "Aborted: no winnable deal was found");
}

#[test]
fn provisional_players_are_unranked_under_a_line_that_says_why() {
    let row = |at, rating, matches: u32| json!({"player": player(at), "rating": rating, "deviation": 90, "matches": matches, "provisional": matches < 5});
    let board = from_value(json!({"rows": [row(3, 1324, 9), row(5, 1763, 1)]})).unwrap();
    assert_eq!(
        rankings::leaderboard(&board),
        [
            "#  PLAYER  RATING  MATCHES",
            "1  Zoë     1324    9",
            "",
            "Not ranked. A ? marks a provisional rating, from under five rated matches:",
            "   Eve     1763?   1",
        ]
    );
}

#[test]
fn a_clock_stands_still_during_a_holiday_and_runs_once_it_is_over() {
    for (back_on, stands) in [("9999-01-01", true), ("2020-01-01", false)] {
        let mut watching = watching("combat-2", 2);
        watching["match"]["clocks"] = json!([600_000, 300_000]);
        watching["match"]["players"][1]["back_on"] = json!(back_on);
        let screen = Bench::at_table(watching, MONO).screen();
        assert_eq!(screen.contains("10:00"), stands, "{screen}");
    }
}
