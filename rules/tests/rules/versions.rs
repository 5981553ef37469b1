//! A rules version reaches the game on every path.

use lozenge_rules::combat::Combat;
use lozenge_rules::{
    Game, GameId, Notation, Options, Position, Proof, Record, RecordError, Rulebook, Start,
    StartError,
};
use serde_json::json;

use crate::revised;

/// A proven game of Combat under `rules`, with no moves yet.
fn record(rules: u32) -> Record {
    let proof = Proof::new("secret".into(), vec![String::new(); 2], 0);
    let mut record =
        Record::new(&Start::new(GameId::Combat, 2, &Options::default(), &proof.seed()), Vec::new());
    (record.rules, record.proof) = (rules, Some(proof));
    record
}

fn opening(rules: u32) -> Position {
    revised::rulebook().start(&record(rules).start()).unwrap()
}

/// A first move that only version 1 allows.
fn step() -> Notation {
    let hops = opening(2).legal();
    opening(1).legal().into_iter().find(|mv| !hops.contains(mv)).unwrap()
}

#[test]
fn a_position_keeps_the_version_that_it_started_under() {
    for rules in [1, 2] {
        let mut position = opening(rules).clone();
        assert_eq!(position.rules(), rules);
        assert_eq!(position.attempt(step().as_str()).is_ok(), rules == 1);
    }
    assert_eq!(opening(1).legal(), Position::start(&record(1).start()).unwrap().legal());
}

#[test]
fn a_version_beyond_those_of_the_rulebook_is_refused() {
    for (game, rules) in
        [(revised::rulebook(), 0), (revised::rulebook(), 3), (GameId::Combat.rulebook(), 3)]
    {
        assert_eq!(game.start(&record(rules).start()).unwrap_err(), StartError::Rules(rules));
    }
}

#[test]
fn a_record_is_read_replayed_and_verified_under_its_own_version() {
    let game = revised::rulebook();
    let read = |rules, mv: &Notation| {
        let mut record = record(rules);
        record.moves.push(mv.as_str().to_uppercase().as_str().into());
        game.read(json!(record).to_string().as_bytes()).unwrap()
    };
    let (old, new) = (read(1, &step()), read(2, &step()));
    assert_eq!((old.rules, new.rules, &new.moves), (1, 2, &vec![step()]));
    assert_eq!(game.verify(&old).unwrap().rules(), 1);
    assert!(matches!(game.replay(&new, |_| {}), Err(RecordError::Move { .. })));
    assert!(matches!(game.verify(&new), Err(RecordError::Move { .. })));

    let mut hopped = read(2, &opening(2).legal()[0]);
    assert_eq!(game.verify(&hopped).unwrap().rules(), 2);
    hopped.seed.push('0');
    assert!(matches!(game.verify(&hopped), Err(RecordError::Proof(_))));
}

#[test]
fn a_rulebook_serves_only_its_own_game() {
    let error = GameId::Tomb.rulebook().replay(&record(1), |_| {}).unwrap_err();
    assert_eq!(error.to_string(), "this is a game of combat, not of tomb");
    let mut description = Combat::describe();
    description.id = "chess".into();
    assert!(Rulebook::new::<Combat>(description).is_err());
}
