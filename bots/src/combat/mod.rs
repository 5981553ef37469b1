//! The Combat bot: iterative deepening over the moves of the seat to move.

mod course;
mod race;
mod search;

use std::cmp::Reverse;

use lozenge_rules::Seat;
use lozenge_rules::combat::{CombatView, Move};
use rand::RngExt;
use rand::seq::SliceRandom;

use self::course::STEP;
use self::race::Race;
use self::search::{Search, WIN};
use crate::budget::Spent;
use crate::{Budget, Level, Luck};

/// A move that the bot could make.
#[derive(Debug)]
struct Candidate {
    mv: Move,
    race: Race,
    /// A random liking for this move, which is how the lower levels err.
    whim: i32,
    value: i32,
}

pub(crate) fn choose(
    view: &CombatView,
    level: Level,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let (deepest, whim) = match level {
        Level::Easy => (0, 4 * STEP),
        Level::Normal => (1, STEP),
        Level::Hard => (24, 0),
    };
    let seat = view.to_move?;
    let turn = view.seats.get(seat.index())?.turns.saturating_add(1);
    let mut search = Search::new(seat, turn, budget.start());

    let mut candidates = Vec::new();
    for (mv, race) in options(&Race::new(view.field()?), seat, view.reviving) {
        let whim = luck.random_range(0..=whim);
        candidates.push(Candidate { mv, race, whim, value: search.glance(&race) + whim });
    }
    candidates.shuffle(luck);
    candidates.sort_by_key(|candidate| Reverse(candidate.value));

    for depth in 1..=deepest {
        let is_decided = candidates.first()?.value > WIN / 2;
        if is_decided || deepen(&mut search, &mut candidates, depth).is_err() {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.mv)
}

/// Each move with the race that it leads to. A revival is never declined: no seat can finish
/// without all its supers.
fn options(race: &Race, seat: Seat, reviving: bool) -> Vec<(Move, Race)> {
    if reviving {
        let vacancies = race.field.vacancies(seat).into_iter();
        return vacancies
            .map(|hole| (Move::Revive(hole), race.after_revival(seat, hole)))
            .collect();
    }
    let mut tries = Vec::new();
    race.tries(seat, &mut tries);
    tries.iter().map(|&mv| (Move::Peg { from: mv.from, to: mv.to }, race.after(mv))).collect()
}

/// Searches the candidates `depth` moves beyond their own. The best so far is always first, so a
/// search that runs out of budget still counts as far as it got.
fn deepen(search: &mut Search, candidates: &mut [Candidate], depth: i32) -> Result<(), Spent> {
    let mut best = -2 * WIN;
    // The shallow passes have ranked every move; the deep ones keep to the likeliest.
    let width = if depth <= 2 { candidates.len() } else { candidates.len().min(16) };
    for index in 0..width {
        let candidate = &mut candidates[index];
        // Values near the best are kept exact, because they order the next pass.
        let floor = best - candidate.whim - if depth <= 2 { 3 * STEP } else { 0 };
        candidate.value = search.value(&candidate.race, depth, floor)? + candidate.whim;
        if candidate.value > best {
            best = candidate.value;
            candidates[..=index].rotate_right(1);
        }
    }
    candidates[..width].sort_by_key(|candidate| Reverse(candidate.value));
    Ok(())
}
