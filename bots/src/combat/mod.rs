//! The Combat bot: iterative deepening over the moves of the seat to move.

mod course;
mod matching;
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

/// The last pegs may have to step back to let one another by, so when no move makes progress every
/// level looks this far ahead, which is three moves of its own.
const PASSES_WHEN_STUCK: i32 = 5;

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
    let (passes, whim) = match level {
        Level::Easy => (0, 4 * STEP),
        Level::Normal => (2, STEP),
        Level::Hard => (24, 0),
    };
    let seat = view.to_move?;
    let turn = view.seats.get(seat.index())?.turns.saturating_add(1);
    let is_trusting = !view.reviving && luck.random_ratio(1, 3);
    let mut search = Search::new(seat, turn, is_trusting, budget.start());

    let now = Race::new(view.field()?);
    let mut candidates = Vec::new();
    for (mv, race) in options(&search, &now, seat, view.reviving) {
        let whim = luck.random_range(0..=whim);
        candidates.push(Candidate { mv, race, whim, value: search.glance(&race) + whim });
    }
    candidates.shuffle(luck);
    candidates.sort_by_key(|candidate| Reverse(candidate.value));

    let is_stuck = candidates.iter().all(|candidate| candidate.race.cost(seat) >= now.cost(seat));
    let passes = if is_stuck { passes.max(PASSES_WHEN_STUCK) } else { passes };
    for depth in 0..passes {
        let is_decided = candidates.first()?.value > WIN / 2;
        if is_decided || deepen(&mut search, &mut candidates, depth).is_err() {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.mv)
}

/// Each move with the race that it leads to. A revival is never declined: no seat can finish
/// without all its supers.
fn options(search: &Search, race: &Race, seat: Seat, reviving: bool) -> Vec<(Move, Race)> {
    if reviving {
        let vacancies = race.field.vacancies(seat).into_iter();
        return vacancies
            .map(|hole| (Move::Revive(hole), race.after_revival(seat, hole)))
            .collect();
    }
    let mut tries = Vec::new();
    race.tries(seat, &mut tries);
    tries.retain(|mv| search.considers(race, mv));
    tries.iter().map(|&mv| (Move::Peg { from: mv.from, to: mv.to }, race.after(mv))).collect()
}

/// Searches the candidates `depth` moves beyond their own. The best so far is always first, so a
/// search that runs out of budget still counts as far as it got.
fn deepen(search: &mut Search, candidates: &mut [Candidate], depth: i32) -> Result<(), Spent> {
    let mut best = -2 * WIN;
    // The first pass ranks every move by the captures that it allows; the rest keep to the likeliest.
    let width = match depth {
        0 => candidates.len(),
        1 | 2 => candidates.len().min(20),
        _ => candidates.len().min(12),
    };
    for index in 0..width {
        let candidate = &mut candidates[index];
        // Values near the best are kept exact, because they order the next pass.
        let floor = best - candidate.whim - if depth <= 2 { 4 * STEP } else { 0 };
        candidate.value = search.value(&candidate.race, depth, floor)? + candidate.whim;
        if candidate.value > best {
            best = candidate.value;
            candidates[..=index].rotate_right(1);
        }
    }
    candidates[..width].sort_by_key(|candidate| Reverse(candidate.value));
    Ok(())
}
