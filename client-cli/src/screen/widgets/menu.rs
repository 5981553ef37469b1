//! A list from which one row is chosen, by keys or by the mouse.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{SELECTED, row};
use crate::screen::page::Input;

#[derive(Default)]
pub(in crate::screen) struct Menu {
    pub(in crate::screen) selected: usize,
    pub(in crate::screen) area: Rect,
    first_shown: usize,
}

impl Menu {
    /// Moves among `rows` rows, and returns the one that `input` chooses.
    pub(in crate::screen) fn input(&mut self, input: &Input, rows: usize) -> Option<usize> {
        let (last, page) = (rows.checked_sub(1)?, usize::from(self.area.height));
        let (selected, is_chosen) = match input {
            Input::Key(KeyCode::Enter) => (self.selected, true),
            Input::Key(KeyCode::Up) => (self.selected.saturating_sub(1), false),
            Input::Key(KeyCode::Down) => (self.selected + 1, false),
            Input::Key(KeyCode::PageUp) => (self.selected.saturating_sub(page), false),
            Input::Key(KeyCode::PageDown) => (self.selected + page, false),
            Input::Key(KeyCode::Home) => (0, false),
            Input::Key(KeyCode::End) => (last, false),
            Input::Wheel(_, by) => (self.selected.saturating_add_signed((*by).into()), false),
            Input::Click(at) if self.area.contains(*at) => (
                Some(self.first_shown + usize::from(at.y - self.area.y))
                    .filter(|&row| row <= last)?,
                true,
            ),
            _ => return None,
        };
        self.selected = selected.min(last);
        is_chosen.then_some(self.selected)
    }

    pub(in crate::screen) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        rows: Vec<Line<'_>>,
        has_keys: bool,
    ) {
        let height = usize::from(area.height).max(1);
        self.area = area;
        self.selected = self.selected.min(rows.len().saturating_sub(1));
        self.first_shown =
            self.first_shown.clamp((self.selected + 1).saturating_sub(height), self.selected);
        for (number, line) in rows.into_iter().enumerate().skip(self.first_shown).take(height) {
            let place = row(area, number - self.first_shown);
            frame.render_widget(line, place);
            if has_keys && number == self.selected {
                frame.buffer_mut().set_style(place, SELECTED);
            }
        }
    }
}
