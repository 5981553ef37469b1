//! Card positions with one right idea, and whole games.

use lozenge_bots::Level;
use lozenge_rules::{GameId, Position, Seat};
use serde_json::json;

use crate::table::{ask, deal, finish, set_up, stacked};

const THINKERS: [Level; 2] = [Level::Normal, Level::Hard];

fn after(game: GameId, seats: u8, options: &str, top: &str, moves: &[&str]) -> Position {
    let mut position = set_up(game, seats, options, &json!({"deck": stacked(top)}));
    for mv in moves {
        position.play(mv).unwrap();
    }
    position
}

#[test]
fn fantan_opens_the_way_for_its_own_cards() {
    // Seat 0 has 8D and all that follows it, and 6D with nothing that does.
    let own = "8D 9D 10D JD QD KD 6D 9C 9S 10H JC JS QH".split(' ');
    let others = stacked(&format!("7D {}", Vec::from_iter(own.clone()).join(" ")));
    let mut others = others[..1].iter().chain(&others[14..]).map(String::as_str);
    let rounds = own.map(|card| {
        let [starter, b, c] = [(); 3].map(|()| others.next().unwrap());
        format!("{card} {b} {c} {starter}")
    });
    let position =
        after(GameId::Fantan, 4, "branches=spine", &Vec::from_iter(rounds).join(" "), &[]);
    assert_eq!(position.legal().len(), 2);
    for level in THINKERS {
        assert_eq!(ask(&position, level, 20_000), "8D@0,1", "{level}");
    }
}

#[test]
fn baseball_stops_a_home_run_with_the_card_that_can() {
    let top = "10H AC 2C 3C 4C 5C 6C  QS AS 2S 3S 4S 5S 6S  AD 2D 3D 4D";
    let position = after(GameId::Baseball, 2, "", top, &["hit 10H"]);
    assert_eq!(ask(&position, Level::Hard, 50_000), "challenge QS");
}

#[test]
fn baseball_solitaire_is_played_for_the_visitors() {
    for level in THINKERS {
        let end = finish(deal(GameId::Baseball, 1, "innings=2", "example"), &[level], 500);
        assert_eq!(end.winners(), Some(vec![Seat(0)]), "{level}");
    }
}

#[test]
fn cornerstones_lays_a_court_where_it_builds_on_a_cornerstone() {
    let position = after(GameId::Cornerstones, 1, "", "5C QH 3D 5S 6S KC 9H 9S", &[]);
    let mv = ask(&position, Level::Normal, 0);
    assert!(["KC@0,2", "KC@-1,1"].contains(&mv.as_str()), "{mv}");
}

#[test]
fn tomb_keeps_its_cells_for_cards_that_are_soon_due() {
    assert_eq!(ask(&after(GameId::Tomb, 1, "", "8C", &["draw"]), Level::Normal, 0), "waste-n");
    let crowded = ["draw", "waste-n", "draw", "waste-e", "draw", "waste-s", "draw"];
    for level in THINKERS {
        let position = after(GameId::Tomb, 1, "", "8C 9C 4C KC", &crowded);
        assert_eq!(ask(&position, level, 200_000), "draw", "{level}");
    }
}

#[test]
fn a_patience_is_given_up_only_when_nothing_else_is_left() {
    for game in [GameId::Cornerstones, GameId::Tomb] {
        for (level, seed) in Level::ALL.into_iter().cycle().zip(0..12) {
            let mut position = deal(game, 1, "", &seed.to_string());
            while position.to_move().is_some() {
                let mv = ask(&position, level, 300);
                assert!(mv != "stop" || position.legal().len() == 1, "{game}, {level}, {seed}");
                position.play(mv.as_str()).unwrap();
            }
        }
    }
}
