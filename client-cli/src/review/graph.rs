//! A seat's chances through a game, as a row of bars.

use std::ops::Range;

use lozenge_protocol::Review;
use lozenge_rules::Seat;

use super::chance;
use crate::terminal::Look;

/// A cell that is filled by so many eighths.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 9] = [' ', '_', '_', '.', ':', ':', '#', '#', '#'];

/// The positions of a reviewed game, spread over so many columns.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    review: &'a Review,
    width: usize,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(review: &'a Review, width: usize) -> Self {
        Self { review, width: width.max(1) }
    }

    /// The first column that shows the position after `ply` moves.
    pub(crate) fn column(self, ply: usize) -> usize {
        (0..self.width).find(|&column| ply < self.plies(column).end).unwrap_or(self.width - 1)
    }

    /// The positions that `column` stands for, of which there is at least one.
    pub(crate) fn plies(self, column: usize) -> Range<usize> {
        let start = |column| column * (self.review.moves.len() + 1) / self.width;
        start(column)..start(column + 1).max(start(column) + 1)
    }

    /// The bars of `seat`, top row first. Each shows its last position, so the result is the last bar.
    pub(crate) fn rows(self, seat: Seat, height: usize, look: Look) -> Vec<String> {
        let bars = if look.unicode { BARS } else { ASCII_BARS };
        let eighths = |column| {
            let chance = chance(self.review, seat, self.plies(column).end - 1);
            // No chance at all still draws the floor.
            ((chance * 8.0 * height as f64).round() as usize).max(1)
        };
        let cell = |row: usize, column| bars[eighths(column).saturating_sub(8 * row).min(8)];
        let row = |row| (0..self.width).map(|column| cell(row, column)).collect();
        (0..height).rev().map(row).collect()
    }

    /// A row with a mark under each key move of `seat`.
    pub(crate) fn marks(self, seat: Seat) -> String {
        let keys =
            self.review.key_plies.iter().filter_map(|ply| self.review.moves.get(ply.index()));
        let keys = keys.filter(|moved| moved.seat == seat);
        let marked: Vec<_> = keys.map(|moved| self.column(moved.ply.index() + 1)).collect();
        (0..self.width).map(|column| if marked.contains(&column) { '▲' } else { ' ' }).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_fall_is_drawn_where_its_move_is_marked_however_wide_the_graph() {
        let moves = [0.75, 1.0, 0.25, 0.25, 0.0].into_iter().zip(0..).map(|(chance, ply)| {
            json!({
                "ply": ply, "seat": 0, "move": "draw", "best": "draw", "chances": [chance],
                "loss": 0, "judgement": null, "reason": null,
            })
        });
        let review = json!({
            "status": "done", "progress": 1, "start": [0.5], "moves": Vec::from_iter(moves),
            "key_plies": [2], "seats": [],
        });
        let (review, look) = (from_value(review).unwrap(), Look { colour: false, unicode: true });
        let drawn = |width| {
            let graph = Graph::new(&review, width);
            [graph.rows(Seat(0), 2, look), vec![graph.marks(Seat(0))]].concat()
        };
        assert_eq!(drawn(6), [" ▄█   ", "███▄▄▁", "   ▲  "]);
        assert_eq!(drawn(3), ["▄  ", "█▄▁", " ▲ "]);
        assert_eq!(drawn(12), ["  ▄▄██      ", "██████▄▄▄▄▁▁", "      ▲     "]);
    }
}
