//! A Swiss round for tables of three or more, for which no matching serves.

use crate::{Entrant, Round};

/// How many players the search for a round without a repeat may try to place.
const STEPS: u32 = 200_000;
/// How far down or up the standings a player may be swapped to mend a repeat.
const REACH: usize = 60;

/// A round at tables of up to `most`, as even as can be and of at least `least`. Neighbours in the
/// standings sit together, but nobody meets again if a search finds a way; otherwise few do.
pub fn tables(field: &[Entrant], least: usize, most: usize) -> Round {
    let count = field.len().div_ceil(most).min(field.len() / least);
    let mut players = Vec::from_iter(0..field.len());
    players.sort_by_key(|&player| (std::cmp::Reverse(field[player].byes), player));
    let byes = players.split_off(field.len().min(count * most));
    players.sort_unstable();
    let sizes = Vec::from_iter((0..count).map(|table| (players.len() + count - 1 - table) / count));

    let mut search = Search { field, free: players.clone(), tables: Vec::new(), steps: STEPS };
    let tables =
        if search.open_table(&sizes) { search.tables } else { mend(field, players, &sizes) };
    Round::seated(field, tables, byes)
}

struct Search<'a> {
    field: &'a [Entrant],
    /// Those who have no table yet, best first.
    free: Vec<usize>,
    tables: Vec<Vec<usize>>,
    steps: u32,
}

impl Search<'_> {
    /// Seats the best who is free at a table of one of `sizes`, which are in order, and then all others.
    fn open_table(&mut self, sizes: &[usize]) -> bool {
        let ([large, but_first @ ..], [but_last @ .., small]) = (sizes, sizes) else { return true };
        self.tables.push(vec![self.free.remove(0)]);
        if self.fill(*large, 0, but_first) || (small != large && self.fill(*small, 0, but_last)) {
            return true;
        }
        self.free.splice(..0, self.tables.pop().into_iter().flatten());
        false
    }

    /// Fills the last table to `size` with those who are free from the place `from` on.
    fn fill(&mut self, size: usize, from: usize, later: &[usize]) -> bool {
        let table = self.tables.len() - 1;
        if self.tables[table].len() == size {
            return self.open_table(later);
        }
        for place in from..self.free.len() {
            let Some(steps) = self.steps.checked_sub(1) else { break };
            self.steps = steps;
            if repeats(&self.field[self.free[place]], &self.tables[table]) == 0 {
                self.tables[table].push(self.free.remove(place));
                if self.fill(size, place, later) {
                    return true;
                }
                self.free.splice(place..place, self.tables[table].pop());
            }
        }
        false
    }
}

fn repeats(entrant: &Entrant, table: &[usize]) -> usize {
    entrant.met.iter().filter(|other| table.contains(other)).count()
}

/// Seats `players` in their order, and then swaps two for as long as that lessens the repeats.
fn mend(field: &[Entrant], mut players: Vec<usize>, sizes: &[usize]) -> Vec<Vec<usize>> {
    let mut spans = Vec::new();
    for &size in sizes {
        spans.extend(vec![spans.len()..spans.len() + size; size]);
    }
    let at = |players: &[usize], place: usize| {
        repeats(&field[players[place]], &players[spans[place].clone()])
    };
    let mut has_gained = true;
    while std::mem::take(&mut has_gained) {
        for one in 0..players.len() {
            let near = (1..=REACH).flat_map(|step| [one.checked_sub(step), Some(one + step)]);
            for other in near.flatten().filter(|&other| other < spans.len()) {
                if at(&players, one) == 0 {
                    break;
                }
                let before = at(&players, one) + at(&players, other);
                players.swap(one, other);
                if at(&players, one) + at(&players, other) < before {
                    has_gained = true;
                } else {
                    players.swap(one, other);
                }
            }
        }
    }
    sizes.iter().map(|&size| players.drain(..size).collect()).collect()
}
