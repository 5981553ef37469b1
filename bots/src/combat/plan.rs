//! Planning far ahead once the rivals have been left behind.
//!
//! It is a beam search. A rival's reply no longer matters, and the order of one's own moves does.

use std::cmp::Reverse;
use std::collections::HashSet;

use lozenge_rules::Seat;
use lozenge_rules::combat::{Field, Holes, Peg};

use super::race::Race;
use crate::budget::{Meter, Spent};

/// The turns that a plan covers.
const TURNS: u16 = 7;

/// The most positions that are kept at each turn.
const WIDEST: usize = 1000;

/// The moves that are tried from each position.
const TRIED: usize = 8;

/// Whether every peg of `seat` has passed all its rivals', and no super is left to revive.
pub(super) fn is_clear(field: &Field, seat: Seat) -> bool {
    let tip = field.board().tip(field.home(seat).opposite());
    let own = field.pegs(seat, Peg::Super) | field.pegs(seat, Peg::Common);
    let steps = |pegs: Holes| pegs.into_iter().map(|hole| hole.steps_to(tip));
    let is_whole = |seat| field.is_out(seat) || field.captured(seat) == 0;
    Seat::all(field.seats()).all(is_whole) && steps(own).max() < steps(field.occupied() - own).min()
}

/// Which of `starts`, the positions after each move of `seat` on its `turn`, begins the best plan.
/// The beam is widened for as long as `meter` allows.
pub(super) fn best(starts: &[Race<'_>], seat: Seat, turn: u16, mut meter: Meter) -> Option<usize> {
    let widths = std::iter::successors(Some(4), |width| Some(3 * width));
    let widths = widths.take_while(|&width| width <= WIDEST);
    widths.map_while(|width| follow(starts, seat, turn, width, &mut meter).ok()).last()?
}

fn follow(
    starts: &[Race<'_>],
    seat: Seat,
    turn: u16,
    width: usize,
    meter: &mut Meter,
) -> Result<Option<usize>, Spent> {
    let mut beam: Vec<_> = starts.iter().copied().enumerate().collect();
    let (mut tries, mut seen) = (Vec::new(), HashSet::new());
    for turn in (turn..).take(TURNS.into()) {
        beam.sort_by_cached_key(|(_, race)| {
            (!race.field.has_finished(seat, turn), race.outlook(seat))
        });
        beam.truncate(width);
        if beam.first().is_none_or(|(_, race)| race.field.has_finished(seat, turn)) {
            return Ok(beam.first().map(|&(start, _)| start));
        }
        for (start, race) in std::mem::take(&mut beam) {
            tries.clear();
            race.tries(seat, &mut tries);
            tries.sort_unstable_by_key(|mv| Reverse(mv.gain));
            for &mv in tries.iter().take(TRIED) {
                meter.step()?;
                let next = race.after(mv);
                if seen.insert([Peg::Super, Peg::Common].map(|peg| next.field.pegs(seat, peg))) {
                    beam.push((start, next));
                }
            }
        }
    }
    Ok(beam.iter().min_by_key(|(_, race)| race.outlook(seat)).map(|&(start, _)| start))
}
