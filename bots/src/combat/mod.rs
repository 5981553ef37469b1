//! The Combat bot: iterative deepening over the moves of the seat to move.

mod coaching;
mod course;
mod judge;
mod learned;
mod matching;
mod plan;
mod race;
mod reasons;
mod search;
mod style;
mod weights;

use std::cmp::Reverse;

use lozenge_rules::Seat;
use lozenge_rules::combat::{CombatView, Move};
use rand::RngExt;
use rand::seq::SliceRandom;

pub(crate) use self::coaching::{advise, outlook};
use self::course::STEP;
pub use self::judge::{Judge, Kind};
use self::race::Race;
use self::search::{Search, WIN};
use self::style::DEEPEST;
pub use self::style::Style;
pub use self::weights::Weights;
use crate::budget::Spent;
use crate::step::Skill;
use crate::{Budget, Luck, Step};

/// The last pegs may have to step back to let one another by, so when no move makes progress every
/// level looks this far ahead, which is three moves of its own.
const PASSES_WHEN_STUCK: i32 = 5;

/// A race has so few moves that a bot would always open alike, so for these turns it has more whim.
const RACE_OPENING: u16 = 5;

/// The share of [`STEP`] by which what a move gains at once counts extra. Without it a deep search
/// puts a good move off for as long as it can still see it.
const HASTE: i32 = 3;

/// A move that looks this much worse than the best loses a super, or misses one.
const BLUNDER: i32 = 12 * STEP;

/// A move that the bot could make.
#[derive(Debug)]
struct Candidate<'a> {
    mv: Move,
    race: Race<'a>,
    /// A liking for this move that no search changes: at random, and for what it gains at once.
    whim: i32,
    value: i32,
}

/// The move of a level or of a step of the ladder.
pub(crate) fn choose(
    view: &CombatView,
    rules: u32,
    skill: Skill,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let kind = Kind::of(&view.field()?);
    let (judge, style) = match skill {
        Skill::Named(level) => (Judge::by_hand(kind), Style::of(level)),
        Skill::Ladder(Step::TOP) => (Judge::deep(kind), Style::at(Step::TOP)),
        Skill::Ladder(step) => (Judge::learned(kind), Style::at(step)),
    };
    think(view, rules, judge, style, budget, luck)
}

/// The move that `style` finds with `judge`.
pub(crate) fn think(
    view: &CombatView,
    rules: u32,
    judge: &Judge,
    style: Style,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let (seat, now) = (view.to_move?, Race::new(view.field()?, judge));
    let turn = view.seats.get(seat.index())?.turns.saturating_add(1);
    let is_trusting = !view.reviving && luck.random_ratio(1, 3);
    let meter = budget.start();
    let mut search = Search::new(&now, seat, turn, style.is_varied, meter.clone());
    if style.is_impartial {
        search = search.impartial();
    } else if rules == 1 {
        search = search.holding_back(is_trusting);
    }

    let is_early = now.field.race().is_some() && turn <= RACE_OPENING;
    let fancy = style.whim + if is_early { 3 * STEP } else { 0 };
    let haste = if style.is_varied && style.passes > 2 { HASTE } else { 0 };
    let mut candidates = Vec::new();
    for (mv, race) in options(&search, &now, seat, view.reviving) {
        let gain = (now.cost(seat) - race.cost(seat)).min(BLUNDER);
        let whim = luck.random_range(0..=fancy) + haste * gain / STEP;
        candidates.push(Candidate { mv, race, whim, value: search.glance(&race) + whim });
    }
    candidates.shuffle(luck);
    candidates.sort_by_key(|candidate| Reverse(candidate.value));

    let is_stuck = candidates.iter().all(|candidate| candidate.race.cost(seat) >= now.cost(seat));
    let mut passes = style.passes;
    if is_stuck {
        passes = passes.max(PASSES_WHEN_STUCK);
    } else {
        overlook(&mut candidates, style.sight, luck);
        if style.care < 1.0 && !luck.random_bool(style.care) {
            passes -= 1;
        }
    }
    let plans = style.is_varied
        && style.passes == DEEPEST
        && !style.is_impartial
        && now.field.race().is_none()
        && plan::is_clear(&now.field, seat);
    for depth in 0..if plans { 1 } else { passes } {
        let is_decided = candidates.first()?.value > WIN / 2;
        if is_decided || deepen(&mut search, &mut candidates, depth).is_err() {
            break;
        }
    }
    let first = candidates.first()?;
    if !plans {
        return Some(first.mv);
    }
    let is_safe = |candidate: &&Candidate<'_>| candidate.value > first.value - BLUNDER;
    let (moves, starts): (Vec<_>, Vec<_>) =
        candidates.iter().filter(is_safe).map(|it| (it.mv, it.race)).unzip();
    Some(plan::best(&starts, seat, turn, meter).map_or(first.mv, |best| moves[best]))
}

/// Drops the moves that a player misses, who notices each hop after the first with the chance `sight`.
fn overlook(candidates: &mut Vec<Candidate<'_>>, sight: f64, luck: &mut Luck) {
    let hops = |candidate: &Candidate<'_>| match candidate.mv {
        Move::Peg { from, to } => i32::from(from.steps_to(to) / 2).max(1),
        _ => 1,
    };
    if let Some(fewest) = candidates.iter().map(hops).min().filter(|_| sight < 1.0) {
        candidates.retain(|candidate| luck.random_bool(sight.powi(hops(candidate) - fewest)));
    }
}

/// Each move with the race that it leads to. A revival is never declined: no seat can finish
/// without all its supers.
fn options<'a>(
    search: &Search,
    race: &Race<'a>,
    seat: Seat,
    reviving: bool,
) -> Vec<(Move, Race<'a>)> {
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
fn deepen(search: &mut Search, candidates: &mut [Candidate<'_>], depth: i32) -> Result<(), Spent> {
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
