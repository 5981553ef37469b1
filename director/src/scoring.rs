//! The points that each table gives its players.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use lozenge_protocol::Format;
use lozenge_referee::Showing;

use crate::{Director, Table};

/// A point, in parts that every table's places divide evenly.
pub(crate) const POINT: u32 = 8400;

/// Each table's points, in the order of its seats, if they are known.
pub(crate) type Points = Vec<Option<Vec<u32>>>;

/// The share of `others` whom one has beaten, counting half for those who are level.
fn share(beaten: usize, level: usize, others: usize) -> u32 {
    ((2 * beaten + level) as u64 * u64::from(POINT) / (2 * others) as u64) as u32
}

impl Table {
    /// The points as this table alone decides them.
    pub(crate) fn points_by_place(&self) -> Option<Vec<u32>> {
        if self.correction.is_some() || self.match_id.is_none() {
            return Some(self.correction.clone().unwrap_or_else(|| vec![POINT]));
        }
        let seats = &self.verdict.as_ref()?.seats;
        let points = |own: &Showing| {
            let count = |order| {
                seats
                    .iter()
                    .filter(|it| (it.absent, it.rank).cmp(&(false, own.rank)) == order)
                    .count()
            };
            match seats.len() {
                _ if own.absent => 0,
                1 => POINT * u32::from(own.won),
                size => share(count(Ordering::Greater), count(Ordering::Equal) - 1, size - 1),
            }
        };
        let void = || vec![POINT / 2; self.players.len()];
        Some(if seats.is_empty() { void() } else { seats.iter().map(points).collect() })
    }

    /// How its seats did, if that can be held against other tables with the same deal. At a table that
    /// someone gave up, the rest did not play the deal out.
    fn comparable(&self) -> Option<&[Showing]> {
        let seats = &self.verdict.as_ref().filter(|_| self.correction.is_none())?.seats;
        let is_spoilt = |seat: &Showing| seat.absent || (seat.forfeited && seats.len() > 1);
        (!seats.iter().any(is_spoilt)).then_some(seats)
    }
}

impl Director {
    /// In parts of a point.
    pub fn points(&self) -> Points {
        let tables = &self.tables[..self.opened];
        let mut points = Vec::from_iter(tables.iter().map(Table::points_by_place));
        if !self.settings().duplicate || self.settings().format == Format::Arena {
            return points;
        }
        points.iter_mut().skip(self.unsealed).for_each(|hidden| *hidden = None);
        // Those who held the same cards: in one round, at one seat of a table of one size.
        let mut rivals = HashMap::<_, Vec<_>>::new();
        for (number, table) in tables.iter().enumerate().take(self.unsealed) {
            for (seat, it) in table.comparable().unwrap_or_default().iter().enumerate() {
                let race = (table.players.len() == 1 && it.won).then_some(Reverse(it.millis));
                let key = (race.is_some(), !it.forfeited, it.margin, race);
                rivals
                    .entry((table.round, table.players.len(), seat))
                    .or_default()
                    .push((key, number));
            }
        }
        for ((.., seat), mut rivals) in rivals.into_iter().filter(|(_, rivals)| rivals.len() > 1) {
            rivals.sort_unstable();
            let mut beaten = 0;
            for level in rivals.chunk_by(|a, b| a.0 == b.0) {
                for &(_, own) in level {
                    if let Some(points) = &mut points[own] {
                        points[seat] = share(beaten, level.len() - 1, rivals.len() - 1);
                    }
                }
                beaten += level.len();
            }
        }
        points
    }

    /// Each entrant's sum of `points`.
    pub(crate) fn totals(&self, points: &Points) -> Vec<u32> {
        let mut totals = vec![0; self.entrants.len()];
        for (table, points) in self.tables.iter().zip(points) {
            table
                .players
                .iter()
                .zip(points.iter().flatten())
                .for_each(|(&it, won)| totals[it] += won);
        }
        totals
    }
}
