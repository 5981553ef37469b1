//! Each seat's chances, beside a replay that has its review.

use lozenge_rules::{Seat, View};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Replay;
use crate::catalogue::t;
use crate::draw::{self, palette};
use crate::review::{self, Graph};
use crate::screen::widgets::{ACCENT, FAINT, row};
use crate::terminal::Look;

/// The columns before a graph, for its seat's token, and after it, for the chance.
const BEFORE: u16 = 2;
const AFTER: u16 = 5;
/// The rows that are left for the list of moves, if the graphs can spare them.
const MOVES: usize = 5;
const TALLEST: usize = 5;

impl Replay {
    /// Draws the graphs at the top of `area`, if there is a review, and returns what is left.
    pub(super) fn draw_graphs(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        view: &View,
        look: Look,
    ) -> Rect {
        let Some(review) = self.review() else { return area };
        let (shown, seats) = (self.moves.selected, self.played.record.seats);
        let spare = usize::from(area.height).saturating_sub(2 + MOVES);
        let height = (spare / usize::from(seats)).clamp(1, TALLEST);
        let width = area.width.saturating_sub(BEFORE + AFTER);
        let graph = Graph::new(review, width.into());

        let heading = t!("term-review-heading", ply = shown, last = self.last());
        let mut lines = vec![Line::styled(heading, FAINT)];
        for seat in Seat::all(seats) {
            let chance = review::percent(review::chance(review, seat, shown));
            let style = Style::new().fg(palette::seat(seat));
            for (number, bars) in graph.rows(seat, height, look).into_iter().enumerate() {
                let is_last = number + 1 == height;
                let token = if is_last { draw::token(view, seat, look) } else { " ".into() };
                let chance =
                    is_last.then(|| format!("{:>5}", t!("term-percent", percent = chance)));
                let bars = Span::styled(bars, style);
                lines.push(Line::from(vec![
                    token,
                    " ".into(),
                    bars,
                    chance.unwrap_or_default().into(),
                ]));
            }
        }
        let before = usize::from(BEFORE) + graph.column(shown);
        let after = usize::from(area.width).saturating_sub(before + 1);
        let rule = |length| Span::styled("─".repeat(length), FAINT);
        lines.push(Line::from(vec![rule(before), Span::styled("▲", ACCENT), rule(after)]));

        let used = area.height.min(lines.len() as u16);
        for (number, line) in lines.into_iter().enumerate() {
            frame.render_widget(line, row(area, number));
        }
        self.bar = Rect { x: area.x + BEFORE, width, height: used, ..area };
        Rect { y: area.y + used, height: area.height - used, ..area }
    }
}
