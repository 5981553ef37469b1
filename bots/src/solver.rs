//! The patience solver. Unlike a bot it sees the stock, so it is used only to pick deals.
//!
//! It climbs: it changes one move of the best game so far, plays on by instinct, and keeps the new
//! game unless it is worse.

use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::tomb::Tomb;
use lozenge_rules::{GameId, Notation, Start};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::playout::{Playout, Playouts};
use crate::{Budget, Luck};

/// The moves that the solver may try on one deal. They take about as long in either game.
const CORNERSTONES_STEPS: u64 = 20_000;
const TOMB_STEPS: u64 = 200_000;

/// A win in this deal of a built-in patience, under the rules version that `start` names.
pub(crate) fn solve(start: &Start<'_>) -> Option<Vec<Notation>> {
    match start.game {
        GameId::Cornerstones => climb(&start.typed::<Cornerstones>().ok()?, CORNERSTONES_STEPS),
        GameId::Tomb => climb(&start.typed::<Tomb>().ok()?, TOMB_STEPS),
        _ => None,
    }
}

fn climb<G: Playout>(deal: &G, steps: u64) -> Option<Vec<Notation>> {
    let mut luck = Luck::seed_from_u64(0);
    let mut playouts = Playouts::new(Budget::steps(steps).start(), &mut luck);
    let (mut best, mut best_line) = (f32::MIN, Vec::new());
    let mut opening = Vec::new();
    loop {
        let end = playouts.run(deal, &opening).ok()?;
        if !end.winners().is_empty() {
            return Some(playouts.line.iter().map(Notation::of).collect());
        }
        let verdict = end.verdict(deal);
        if verdict >= best {
            (best, best_line) = (verdict, playouts.line.clone());
        }
        opening = variation(deal, &best_line, playouts.luck)?;
    }
}

/// The first moves of `line`, the last of them changed to any other that does not end the game.
fn variation<G: Playout>(deal: &G, line: &[G::Move], luck: &mut Luck) -> Option<Vec<G::Move>> {
    let (kept, rest) = line.split_at(luck.random_range(0..line.len().max(1)));
    let mut game = deal.clone();
    for &mv in kept {
        game.play(mv).ok()?;
    }
    let mut others = Vec::new();
    game.legal(&mut others);
    others.retain(|mv| Some(mv) != rest.first() && Some(mv) != line.last());
    Some(kept.iter().chain(others.choose(luck)).copied().collect())
}
