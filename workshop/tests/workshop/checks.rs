//! `check` passes sound games, and names each kind of fault.

use lozenge_rules::baseball::Baseball;
use lozenge_rules::combat::Combat;
use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::fantan::Fantan;
use lozenge_workshop::{Flaw, check};

use crate::high_card::*;

#[test]
fn sound_games_pass() -> Result<(), Flaw> {
    check::<HighCard<NONE>>()?;
    check::<HighCard<FACE_DOWN>>()?;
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
fn is_named<const FAULT: u8>(words: &str) {
    let flaw = check::<HighCard<FAULT>>().unwrap_err().to_string();
    assert!(flaw.contains(words), "{flaw}");
}

#[test]
fn a_game_must_end_without_a_panic_and_take_its_chance_from_the_seed() {
    is_named::<ENDLESS>("has not ended after 10000 moves");
    is_named::<PANICS>("it panics\n  seats 2, options {}, rules 1, seed \"check ");
    is_named::<TABLE_NEEDS_A_MOVER>("it panics");
    is_named::<OWN_CHANCE>("take all chance from the seed");
}

#[test]
fn play_must_accept_exactly_what_is_listed() {
    is_named::<TAKES_ANY_CARD>("is accepted, but is not listed");
    is_named::<REFUSES_A_LISTED_CARD>("is listed, but is refused: you do not have it");
    is_named::<REFUSAL_SCORES>("a refused move changes the game");
    is_named::<MISREADS>("is not read as it is written");
    is_named::<TOUCHES_NOTHING>("touches \"pile\", which is not on the table");
}

#[test]
fn each_way_for_a_secret_to_get_out_is_found() {
    is_named::<SHOWS_BOTH_HANDS>("is known to the next seat too");
    is_named::<TELLS_THE_DRAW>("learns a secret from its event");
    is_named::<REFUSAL_TELLS>("learns a secret from its refusals");
    is_named::<SCORES_THE_HAND>("learns a secret from its scores");
    is_named::<FORGETS_TO_HIDE>("see `hides` and `event`");
    is_named::<SAYS_IT_IS_OPEN>("describe it `with_secrets`");
}
