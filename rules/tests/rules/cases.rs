//! The worked games of `tests/cases`, whose results come from a separate model of the rules.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use lozenge_rules::{GameId, Notation, Record, Seat};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Case {
    record: Value,
    expect: Expect,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expect {
    to_move: Vec<Option<Seat>>,
    legal_count: Vec<usize>,
    legal_at: BTreeMap<usize, Vec<Notation>>,
    scores: Vec<i32>,
    winners: Option<Vec<Seat>>,
}

fn check(name: &str, Case { record, expect }: Case) {
    let read = Record::read(record.to_string().as_bytes());
    let read = read.unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(serde_json::to_value(&read.moves).unwrap(), record["moves"], "{name}: notation");
    let last = read.replay(|position| {
        let ply = position.ply().index();
        let mut legal = position.legal();
        legal.sort();
        assert_eq!(position.to_move(), expect.to_move[ply], "{name}, ply {ply}");
        if let Some(expected) = expect.legal_at.get(&ply) {
            assert_eq!(&legal, expected, "{name}, ply {ply}");
        }
        assert_eq!(legal.len(), expect.legal_count[ply], "{name}, ply {ply}: {legal:?}");
    });
    let last = last.unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(last.ply().index() + 1, expect.to_move.len(), "{name}");
    assert_eq!(last.scores(), expect.scores, "{name}");
    assert_eq!(last.winners(), expect.winners, "{name}");
}

#[test]
fn every_worked_game_has_its_expected_moves_and_result() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let mut played = Vec::new();
    for file in fs::read_dir(folder).unwrap() {
        let file = file.unwrap();
        let case: Case = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        let game = GameId::deserialize(&case.record["game"]).unwrap();
        played.push(game);
        check(&file.file_name().to_string_lossy(), case);
    }
    for game in GameId::ALL {
        assert!(played.contains(game), "{game} has no worked game");
    }
}
