//! What keys and clicks send to the server.

use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Right, Tab, Up};
use lozenge_protocol::{BotLevel, Command, Seq};
use lozenge_rules::{Ply, Viewer};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::bench::{Bench, COLOUR, MONO, case, lobby, watching};
use crate::draw::{self, Scene, Spot};
use crate::screen::page::Input;

fn sent_move(bench: &mut Bench) -> String {
    match &bench.sent()[..] {
        [Command::Move { mv, .. }] => mv.to_string(),
        other => panic!("{other:?} was sent from\n{}", bench.screen()),
    }
}

#[test]
fn a_peg_is_moved_by_arrows_and_the_move_names_its_position() {
    let watching = watching("combat-2", 4);
    let legal = watching["match"]["legal"].as_array().unwrap().clone();
    let mut bench = Bench::at_table(watching, COLOUR);
    bench.press(&[Right, Up, Enter, Esc, Left, Enter, Right, Enter]);
    let [Command::Move { ply, mv, seq, .. }] = &bench.sent()[..] else {
        panic!("no move was sent")
    };
    assert_eq!((*ply, *seq), (Ply(4), Some(Seq(4))));
    assert!(legal.contains(&mv.as_str().into()));
}

#[test]
fn a_second_move_cannot_be_picked_while_the_first_is_on_its_way() {
    let mut bench = Bench::at_table(watching("combat-2", 0), COLOUR);
    assert_eq!(bench.press(&[Enter; 6]).sent().len(), 1);
}

#[test]
fn a_card_is_played_by_the_mouse() {
    let mut bench = Bench::at_table(watching("baseball-first-inning", 0), MONO);
    let first = case("baseball-first-inning").moves[0].to_string();
    let (deed, card) = first.split_once(' ').unwrap();
    let card = format!("{:#}", card.parse::<lozenge_rules::cards::Card>().unwrap());
    assert_eq!(sent_move(bench.click_on(&card).click_on(deed)), first);
}

#[test]
fn a_typed_move_is_completed_by_tab() {
    let first = case("combat-2").moves[0].to_string();
    let (from, _) = first.split_once('-').unwrap();
    let mut bench = Bench::at_table(watching("combat-2", 0), COLOUR);
    let sent = sent_move(bench.write(&from.to_uppercase()).press(&[Tab, Tab, Enter]));
    assert!(sent.starts_with(&format!("{from}-")), "{sent}");
}

#[test]
fn giving_up_is_asked_about_first() {
    let mut bench = Bench::at_table(watching("tomb-won", 3), COLOUR);
    assert_eq!(
        bench.click_on("stop").press(&[Enter]).write("resign").press(&[Enter, Esc]).sent(),
        []
    );
    assert_eq!(sent_move(bench.click_on("stop").write("y")), "stop");
}

#[test]
fn the_host_seats_a_bot_by_its_button() {
    let mut bench = Bench::at_table(lobby(), COLOUR);
    let sent = bench.click_on("add a bot").click_on("easy").sent();
    assert!(matches!(sent[..], [Command::AddBot { level: BotLevel::Easy, .. }]), "{sent:?}");
}

#[test]
fn an_invite_link_pasted_at_home_joins_its_match() {
    let mut bench = Bench::at_home(COLOUR);
    bench.input(Input::Paste("http://127.0.0.1:8080/join/k70q1z\n".into())).press(&[Enter]);
    let [Command::Join { at, .. }] = &bench.sent()[..] else { panic!("{}", bench.screen()) };
    assert_eq!(at.to_string(), "K70Q1Z");
}

#[test]
fn every_legal_move_can_be_made_by_pointing_at_what_is_drawn() {
    for name in [
        "baseball-2-jokers",
        "baseball-zodiac-powers",
        "baseball-steals-and-peeks",
        "baseball-1-innings-1",
        "combat-capture-and-revive",
        "cornerstones-1-columns-suit-jokers",
        "fantan-new-foundations",
        "fantan-penalty-draws",
        "tomb-won",
    ] {
        let mut record = case(name);
        record.moves.truncate(80);
        let check = |position: &lozenge_rules::Position| {
            let view = position.view(Viewer::from(position.to_move()));
            let scene = Scene {
                room: Some((55, 19).into()),
                ..Scene::printed(&view, None, position.to_move(), COLOUR)
            };
            let picture = draw::picture(&scene);
            let routes: Vec<_> = draw::routes(&view, &position.legal())
                .into_iter()
                .map(|(_, steps)| steps)
                .collect();
            for route in &routes {
                let is_drawn =
                    |spot| picture.field.place(spot).or(picture.tray.place(spot)).is_some();
                assert!(
                    route.iter().all(|spot| matches!(spot, Spot::Button(_)) || is_drawn(spot)),
                    "{name}: {route:?}"
                );
                let ways_on = routes.iter().filter(|other| other.starts_with(route));
                assert_eq!(ways_on.count(), 1, "{name}: {route:?} hides another move");
            }
        };
        record.replay(check).unwrap();
    }
}

#[test]
fn keys_and_clicks_at_random_pick_only_legal_moves() {
    let keys = [Enter, Enter, Left, Right, Up, Down, Tab, Esc];
    for (seed, name) in
        (0..).zip(["baseball-2-jokers", "combat-3", "fantan-new-foundations", "tomb-won"])
    {
        let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut picked = 0;
        for _ in 0..6 {
            let watching = watching(name, luck.random_range(0..30));
            let legal = watching["match"]["legal"].as_array().unwrap().clone();
            let mut bench = Bench::at_table(watching, COLOUR);
            for _ in 0..25 {
                let at = (luck.random_range(0..80), luck.random_range(0..24)).into();
                let key = Input::Key(*keys.choose(&mut luck).unwrap());
                bench.input(if luck.random_ratio(1, 4) { Input::Click(at) } else { key });
            }
            for command in bench.sent() {
                let Command::Move { mv, .. } = command else { continue };
                assert!(legal.contains(&mv.as_str().into()), "{name}: {mv}");
                picked += 1;
            }
        }
        assert!(picked > 0, "{name}");
    }
}
