//! The three lines under a table (what to do, the buttons, the line to type in), and its menus.

use std::time::Duration;

use crossterm::event::KeyCode;
use lozenge_protocol::Status;
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use super::TablePage;
use super::actions::Action;
use crate::catalogue::t;
use crate::draw;
use crate::screen::page::Input;
use crate::screen::widgets::{ACCENT, FAINT, Menu, SELECTED, centred, panel, row};
use crate::table::Deed;
use crate::terminal::{Look, clip};
use crate::words;

/// A deadline that no clock shows is told from this long before it.
const NEAR: Duration = Duration::from_secs(60);

impl TablePage {
    pub(super) fn draw_controls(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let area = area.inner(Margin::new(1, 0));
        frame.render_widget(self.status(area.width.into()), row(area, 0));
        if self.line.is_empty() {
            self.pointer.draw_buttons(frame, row(area, 1), look);
        } else {
            self.pointer.hide_buttons();
            let candidates =
                if self.cycle.is_empty() { self.candidates() } else { self.cycle.clone() };
            frame.render_widget(
                Line::styled(clip(&candidates.join("  "), area.width.into()), FAINT),
                row(area, 1),
            );
        }
        let line = row(area, 2);
        let hint = (self.table.is_my_turn() && self.line.is_empty()).then(|| t!("term-or-type"));
        let orders = self.table.orders_left(&self.orders).into_iter();
        let orders = orders.filter(|_| self.line.is_empty() && self.table.takes_orders());
        let hint = hint.into_iter().chain(orders).collect::<Vec<_>>().join(" · ");
        let hint = Span::styled(clip(&hint, usize::from(line.width) - 2), FAINT);
        frame.render_widget(Line::from(vec![Span::styled("› ", ACCENT), hint]), line);
        self.line.draw(
            frame,
            Rect { x: line.x + 2, width: line.width - 2, ..line },
            self.popup.is_none(),
        );
    }

    fn status(&self, width: usize) -> Line<'static> {
        let (table, state) = (&self.table, &self.table.current.state);
        let (lead, detail) = match (state.status, state.to_move) {
            _ if self.is_cut_off && table.is_on_the_clock() => {
                (t!("term-no-connection"), t!("term-clock-running"))
            }
            (Status::Waiting, _) => {
                (table.waiting_for().unwrap_or_else(|| t!("term-dealing")), String::new())
            }
            (Status::Playing, _) if self.is_moving => (t!("term-sending"), String::new()),
            (Status::Playing, _) if table.is_my_turn() => (t!("term-your-move"), self.advice()),
            (Status::Playing, Some(mover)) => {
                (t!("term-to-move", name = table.mover(mover)), String::new())
            }
            _ => {
                let has_won = state.winners.as_deref().is_some_and(|winners| {
                    winners == table.current.info.seat.as_slice() && !winners.is_empty()
                });
                (
                    if has_won { t!("term-you-win") } else { t!("term-game-over") },
                    words::standing(&table.current),
                )
            }
        };
        let mut notes = vec![detail];
        let shown = state.to_move.and_then(|mover| table.clock(mover)).unwrap_or(Duration::MAX);
        let deadline =
            table.deadline().filter(|&left| left < NEAR && left + Duration::from_secs(1) < shown);
        let is_dealing = state.status == Status::Waiting && table.waiting_for().is_none();
        notes.extend(
            deadline
                .filter(|_| !is_dealing)
                .map(|left| t!("term-time-left", time = words::span(left))),
        );
        for open in &table.current.info.offers {
            let asker = open.seats.first().map(|&seat| table.name(seat)).unwrap_or_default();
            notes.push(t!("term-offers", name = asker, offer = open.offer.as_str()));
        }
        notes.extend(words::paused(&table.current.info).map(|paused| format!("({paused})")));
        notes.retain(|note| !note.is_empty());
        let is_urgent = table.is_my_turn() || table.is_invited() || state.status.is_over();
        let lead = if is_urgent {
            Span::styled(format!(" {lead} "), SELECTED)
        } else {
            Span::styled(clip(&lead, width), FAINT)
        };
        let notes = clip(&format!(" {}", notes.join(" · ")), width.saturating_sub(lead.width()));
        Line::from(vec![lead, notes.into()])
    }

    /// What to pick, and what the thing under the cursor would do.
    fn advice(&self) -> String {
        let Some(view) = &self.table.current.state.view else { return String::new() };
        if !self.line.is_empty() {
            let Some([mv]) = self.typed_moves().and_then(|moves| <[_; 1]>::try_from(moves).ok())
            else {
                return String::new();
            };
            return draw::preview(view, &mv).unwrap_or_else(|| mv.to_string());
        }
        self.pointer.advice(view)
    }
}

/// A small menu over the table.
pub(super) struct Popup {
    title: String,
    rows: Vec<(String, Action)>,
    menu: Menu,
}

impl Popup {
    pub(super) fn new(title: String, rows: Vec<(String, Action)>) -> Self {
        Self { title, rows, menu: Menu::default() }
    }

    pub(super) fn confirm(question: String, deed: Deed) -> Self {
        Self::new(
            question,
            vec![
                (t!("term-confirm-no"), Action::Nothing),
                (t!("term-confirm-yes"), Action::Confirmed(deed)),
            ],
        )
    }

    /// The action that closes this menu, if `input` chooses one.
    pub(super) fn input(&mut self, input: &Input) -> Option<Action> {
        let yes = self.rows.iter().find(|(_, action)| matches!(action, Action::Confirmed(_)));
        let chosen = match input {
            Input::Key(KeyCode::Esc) => None,
            Input::Click(at) if !self.menu.area.contains(*at) => None,
            Input::Key(KeyCode::Char('y')) => Some(yes?),
            Input::Key(KeyCode::Char('n')) if yes.is_some() => None,
            _ => Some(&self.rows[self.menu.input(input, self.rows.len())?]),
        };
        Some(chosen.map_or(Action::Nothing, |(_, action)| action.clone()))
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let widest = self.rows.iter().map(|(name, _)| name.width() as u16 + 6).max();
        let area = centred(area, widest.unwrap_or(0).max(32), self.rows.len() as u16 + 2);
        frame.render_widget(Clear, area);
        let inner = panel(frame, area, &self.title, true);
        self.menu.draw(
            frame,
            inner,
            self.rows.iter().map(|(name, _)| format!(" {name}").into()).collect(),
            true,
        );
    }
}
