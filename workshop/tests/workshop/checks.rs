//! `check` passes sound games, and names each kind of fault.

use lozenge_rules::baseball::Baseball;
use lozenge_rules::combat::Combat;
use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::fantan::Fantan;
use lozenge_workshop::{Flaw, check};

use crate::high_card::*;

#[test]
fn sound_games_pass() -> Result<(), Flaw> {
    check::<HighCard>()?;
    FAULT.set(FaceDown);
    check::<HighCard>()?;
    check::<Combat>()?;
    check::<Fantan>()
}

#[test]
fn and_so_do_the_rest_of_ours() -> Result<(), Flaw> {
    check::<Cornerstones>()?;
    check::<Baseball>()?;
    check::<lozenge_rules::tomb::Tomb>()
}

#[track_caller]
fn is_named(fault: Fault, words: &str) {
    FAULT.set(fault);
    let flaw = check::<HighCard>().unwrap_err().to_string();
    assert!(flaw.contains(words), "{flaw}");
}

#[test]
fn a_game_must_end_without_a_panic_and_take_its_chance_from_the_seed() {
    is_named(Endless, "has not ended after 10000 moves");
    is_named(Panics, "it panics\n  seats 2, options {}, rules 1, seed \"check ");
    is_named(TableNeedsAMover, "it panics");
    is_named(OwnChance, "take all chance from the seed");
}

#[test]
fn a_game_that_saves_its_state_must_restore_it() {
    is_named(SavesNothing, "once restored, it is another game");
}

#[test]
fn play_must_accept_exactly_what_is_listed() {
    is_named(TakesAnyCard, "is accepted, but is not listed");
    is_named(RefusesAListedCard, "is listed, but is refused: you do not have it");
    is_named(RefusalScores, "a refused move changes the game");
    is_named(Misreads, "is not read as it is written");
    is_named(TouchesNothing, "touches \"pile\", which is not on the table");
}

#[test]
fn each_way_for_a_secret_to_get_out_is_found() {
    is_named(ShowsBothHands, "is known to the next seat too");
    is_named(TellsTheDraw, "learns a secret from its event");
    is_named(RefusalTells, "learns a secret from its refusals");
    is_named(ScoresTheHand, "learns a secret from its scores");
    is_named(ForgetsToHide, "see `hides` and `event`");
    is_named(SaysItIsOpen, "describe it `with_secrets`");
}
