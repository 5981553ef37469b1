//! Presets and steps of the ladder on the command line.

use lozenge_rules::GameId;
use lozenge_tests::Server;
use serde_json::{Value, json};

use super::machine::Machine;

/// The match as it first stands at the table that `line` opens.
async fn opened(machine: &Machine, line: &str) -> Value {
    let out = machine.pipe("quit\n", &format!("{line} --json")).await.ok();
    serde_json::from_str(out.lines().next().unwrap()).unwrap()
}

#[tokio::test]
async fn every_preset_is_listed_with_its_line_and_its_length_and_a_slip_is_told_them() {
    let machine = Machine::offline();
    let games = machine.run("games").await.ok();
    for preset in GameId::ALL.iter().flat_map(|game| &game.description().presets) {
        let (id, name, minutes) = (&preset.id, &preset.name, preset.minutes);
        let lines = format!("--preset {id}  {name}, about {minutes} min\n      {}", preset.meaning);
        assert!(games.contains(&lines), "no {lines:?} in:\n{games}");
    }
    for command in ["play", "quick", "tournament create"] {
        machine.run(&format!("{command} combat --preset blitz")).await.fails(2, "quick");
    }
}

#[tokio::test]
async fn a_preset_is_played_and_named_only_where_it_was_asked_for() {
    let server = Server::start().await;
    let machine = Machine::of("Ada", &server).await;
    let best = &GameId::Fantan.description().presets[0];
    let flag = format!("--preset {}", best.id.to_uppercase());

    let plain = opened(&machine, "host fantan").await;
    assert_eq!((&plain["rules"], &plain["options"]["branches"]), (&json!(1), &json!("free")));
    assert_eq!(opened(&machine, &format!("host fantan {flag}")).await["preset"], *best.id);
    let changed = opened(&machine, &format!("host fantan {flag} -o deck=zodiac")).await;
    assert_eq!(changed["options"]["deck"], "zodiac");
    assert_eq!(changed["options"]["branches"], "spine");
    machine.run("lobbies").await.says(&best.name);
    machine.run("matches").await.says(&format!("  {}", best.id));
    machine.run(&format!("tournament create fantan {flag}")).await.says(&best.name);

    let mut quick = machine.start(&format!("quick fantan {flag}"));
    quick.write("bot 99").await;
    quick.until("a step of the ladder from 1").await;
    quick.write("bot 3").await;
    quick.until(&format!("4 seats, {}", best.name)).await;
    quick.until("Bot 3 (step 3)").await;
}

#[tokio::test]
async fn a_lobby_seats_bots_at_steps_and_at_levels_side_by_side() {
    let server = Server::start().await;
    let machine = Machine::using(&server.host());
    machine.run("host fantan --bot 2,hard").await.fails(2, "`bot LEVEL`");
    let out = machine.pipe("bot Step 9\nbot easy\n", "host fantan --bot 2").await.ok();
    for bot in ["(step 2)", "(step 9)", "(easy)"] {
        assert!(out.contains(bot), "{out}");
    }
}
