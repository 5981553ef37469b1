//! Proofs of a seed, and the check that `docs/fair-deals.md` gives in Python.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use lozenge_rules::tomb::Tomb;
use lozenge_rules::{GameId, Options, Proof, ProofError, Record, RecordError, Start};
use serde_json::json;

use crate::tabletop::{deck, options, written};

fn dealt(game: GameId, options: &Options) -> Record {
    let seats = game.description().usual_seats();
    let nonces = ["Zoë's nonce", "", "c", "d"].into_iter().take(seats.into()).map(String::from);
    let proof = Proof::new("a secret".into(), nonces.collect(), 2);
    let mut record = Record::new(&Start::new(game, seats, options, &proof.seed()), Vec::new());
    record.proof = Some(proof);
    record
}

fn changed(change: impl FnOnce(&mut Proof)) -> Record {
    let mut record = dealt(GameId::Fantan, &Options::default());
    change(record.proof.as_mut().unwrap());
    record
}

#[test]
fn the_commitment_and_the_seed_are_the_hashes_that_the_page_gives() {
    let proof = Proof::new("abc".into(), vec!["ada".into(), String::new()], 0);
    assert_eq!(
        proof.commitment,
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    );
    assert_eq!(proof.seed(), "5e9f744b2cfea7cf883c9206cd1be39deafef4122c910145007ec6f193dd0ce7");
}

#[test]
fn an_honest_record_verifies_with_its_commitment_in_either_case() {
    assert!(changed(|_| {}).verify().is_ok());
    assert!(changed(|proof| proof.commitment.make_ascii_uppercase()).verify().is_ok());
}

#[test]
fn a_secret_other_than_the_one_committed_to_is_found_out() {
    let error = changed(|proof| proof.secret.push('!')).verify().unwrap_err();
    assert_eq!(error, RecordError::Proof(ProofError::Commitment));
}

#[test]
fn changed_or_reordered_nonces_and_a_changed_count_of_redeals_are_found_out() {
    for record in [
        changed(|proof| proof.nonces[1].push('!')),
        changed(|proof| proof.nonces.swap(2, 3)),
        changed(|proof| proof.redeals = 0),
    ] {
        assert_eq!(record.verify().unwrap_err(), RecordError::Proof(ProofError::Seed));
    }
}

#[test]
fn a_proof_needs_one_nonce_for_each_seat_even_if_the_seed_follows() {
    let record = changed(|proof| drop(proof.nonces.splice(2.., ["c:d".to_owned()])));
    assert_eq!(record.proof.as_ref().unwrap().check(&record.seed), Ok(()));
    let error = record.verify().unwrap_err().to_string();
    assert_eq!(error, "the proof needs one nonce for each seat: 4, not 3");
}

#[test]
fn a_record_without_a_proof_or_with_a_setup_or_an_illegal_move_does_not_verify() {
    let [mut bare, mut set_up, mut illegal] = [(); 3].map(|()| changed(|_| {}));
    bare.proof = None;
    set_up.setup = Some(json!({"deck": []}));
    illegal.moves.push("draw".into());
    assert_eq!(bare.verify().unwrap_err(), RecordError::NoProof);
    assert_eq!(set_up.verify().unwrap_err(), RecordError::SetupWithProof);
    assert!(matches!(illegal.verify(), Err(RecordError::Move { .. })));
}

fn run_the_pages_python(record: &Record) -> Output {
    let page = include_str!("../../../docs/fair-deals.md");
    let script = page.split_once("```python").unwrap().1.split_once("```").unwrap().0;
    let mut python = Command::new("python3")
        .args(["-c", script])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("python3 is needed to check the docs");
    python.stdin.take().unwrap().write_all(&serde_json::to_vec(record).unwrap()).unwrap();
    python.wait_with_output().unwrap()
}

#[test]
fn the_pages_python_prints_the_first_shuffle_of_every_deck() {
    let printed = |record: &Record| {
        let output = run_the_pages_python(record);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    let record = dealt(GameId::Tomb, &Options::default());
    let tomb: Tomb = record.start().typed().unwrap();
    assert_eq!(printed(&record), written(tomb.stock().top_first()));

    for chosen in ["deck=royal-ace", "deck=500 jokers=true", "deck=zodiac"] {
        let options = GameId::Fantan.description().check_options(&options(chosen)).unwrap();
        let record = dealt(GameId::Fantan, &options);
        let cards: Vec<_> = deck(record.game, &options).cards().iter().collect();
        let shuffled = lozenge_rules::chance::Chance::new(&record.seed).shuffle(&cards);
        assert_eq!(printed(&record), written(shuffled));
    }
}

#[test]
fn the_pages_python_refuses_a_forged_record() {
    let mut set_up = changed(|_| {});
    set_up.setup = Some(json!({"deck": []}));
    for (record, reason) in [
        (changed(|proof| proof.secret.push('!')), "not the committed secret"),
        (changed(|proof| proof.nonces[0].push('!')), "not the seed that was played"),
        (changed(|proof| drop(proof.nonces.pop())), "not one nonce for each seat"),
        (set_up, "not dealt from the seed"),
    ] {
        let output = run_the_pages_python(&record);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("Error: {reason}")));
    }
}
