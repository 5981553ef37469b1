//! The ids of games from outside.
//!
//! [`GameId`] is released as an enum that is `Copy` and casts to a number, so it can hold no text.
//! It has spare variants instead, and each is given to the first id that needs one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::{GameId, Rulebook};

/// The most characters in an id.
pub(crate) const LONGEST: usize = 24;

/// What a spare variant stands for.
pub(crate) struct Known {
    /// Its description has the id.
    pub(crate) stand_in: Rulebook,
    has_rules: AtomicBool,
}

/// They are taken in order, and never given up.
static KNOWN: [OnceLock<Known>; GameId::SPARE.len()] = [const { OnceLock::new() }; _];

/// Whether `id` can stand as it is in a route, a file's name and a metric's label.
pub(crate) fn is_well_formed(id: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    id.len() <= LONGEST
        && id.starts_with(|c: char| c.is_ascii_lowercase())
        && id.chars().all(is_plain)
}

fn taken() -> impl Iterator<Item = &'static Known> {
    KNOWN.iter().map_while(OnceLock::get)
}

/// The id `typed`, if it has a variant.
pub(crate) fn find(typed: &str) -> Option<GameId> {
    let is_it = |game: &&Rulebook| game.description().id.eq_ignore_ascii_case(typed.trim());
    taken().map(|known| &known.stand_in).find(is_it).map(Rulebook::id)
}

/// The id `typed`, if it is well formed and a variant is left for it.
pub(crate) fn keep(typed: &str) -> Option<GameId> {
    let id = Some(typed.trim().to_ascii_lowercase()).filter(|id| is_well_formed(id))?;
    let claim =
        |game| Known { stand_in: Rulebook::standing_in(game, &id), has_rules: false.into() };
    let mut spare = GameId::SPARE.iter().zip(&KNOWN);
    let found = spare
        .find(|&(&game, known)| known.get_or_init(|| claim(game)).stand_in.description().id == id);
    found.map(|(&game, _)| game)
}

/// What the spare variant `game` stands for.
#[expect(clippy::disallowed_methods, reason = "only a variant that was named in code has no id")]
pub(crate) fn known(game: GameId) -> &'static Known {
    let claim =
        || Known { stand_in: Rulebook::standing_in(game, game.as_str()), has_rules: false.into() };
    KNOWN[game as usize - GameId::ALL.len()].get_or_init(claim)
}

/// Notes that this process has the rules of `game`, so that it is among those an error suggests.
pub(crate) fn note_rules(game: GameId) {
    known(game).has_rules.store(true, Ordering::Relaxed);
}

/// The games whose rules this process has.
pub(crate) fn with_rules() -> impl Iterator<Item = GameId> {
    taken().filter(|known| known.has_rules.load(Ordering::Relaxed)).map(|known| known.stand_in.id())
}
