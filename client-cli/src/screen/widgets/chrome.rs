//! What surrounds every page, and the last look at each cell before it reaches the terminal.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use lozenge_protocol::Player;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::{ACCENT, FAINT, SELECTED, row};
use crate::catalogue::t;
use crate::draw::palette;
use crate::screen::page::{Input, Key, Page};
use crate::terminal::{Look, clip, wrap};
use crate::words;

/// Everything is laid out for 80 by 24, and scrolls or is cut down to this.
const LEAST: (u16, u16) = (50, 16);

pub(in crate::screen) struct Chrome {
    pub(in crate::screen) look: Look,
    keys: Vec<(Rect, KeyCode)>,
}

impl Chrome {
    pub(in crate::screen) fn new(look: Look) -> Self {
        Self { look, keys: Vec::new() }
    }

    /// The key of the bottom line that `input` clicks on.
    pub(in crate::screen) fn key_under(&self, input: &Input) -> Option<KeyCode> {
        let Input::Click(at) = input else { return None };
        self.keys.iter().find(|(area, _)| area.contains(*at)).map(|&(_, code)| code)
    }

    pub(in crate::screen) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        page: &mut dyn Page,
        player: Option<&Player>,
        unread: usize,
        is_reconnecting: bool,
        toast: Option<&str>,
    ) {
        let area = frame.area();
        if area.width < LEAST.0 || area.height < LEAST.1 {
            let plea = Paragraph::new(t!("term-window-too-small"));
            return frame.render_widget(plea.wrap(Wrap { trim: true }), area);
        }
        let [top, body, bottom] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(area);
        let status = match player {
            _ if is_reconnecting => Span::styled(format!(" {} ", t!("term-reconnecting")), alarm()),
            Some(player) => format!(" {} ", words::player_within(player, 24)).into(),
            None => Span::default(),
        };
        let badge = (unread > 0).then(|| format!(" {} ", t!("term-unread", unread = unread)));
        let status = Line::from(vec![Span::styled(badge.unwrap_or_default(), SELECTED), status]);
        let title = clip(&page.title(), usize::from(top.width).saturating_sub(status.width() + 3));
        let bar = Style::new().fg(palette::CHALK).bg(palette::SLATE);
        frame.render_widget(
            Line::from(vec![Span::styled(" ◆ ", ACCENT), title.bold()]).style(bar),
            top,
        );
        frame.render_widget(status.right_aligned(), top);
        page.draw(frame, body, self.look);
        self.draw_keys(frame, bottom, page);
        if let Some(toast) = toast {
            draw_toast(frame, toast);
        }
        self.make_fit_to_show(frame);
    }

    fn draw_keys(&mut self, frame: &mut Frame<'_>, area: Rect, page: &dyn Page) {
        let mut keys = page.keys();
        keys.extend(
            (!page.is_typing()).then(|| Key::new(KeyCode::Char('?'), t!("term-does-help"))),
        );
        self.keys.clear();
        let mut x = area.x + 1;
        for key in keys {
            let line = Line::from(vec![
                key.label.bold(),
                Span::styled(format!(" {}", key.meaning), FAINT),
            ]);
            let place = Rect { x, width: line.width() as u16, ..area }.intersection(area);
            self.keys.extend(key.code.map(|code| (place, code)));
            x = place.right() + 3;
            frame.render_widget(line, place);
        }
    }

    fn make_fit_to_show(&self, frame: &mut Frame<'_>) {
        for cell in &mut frame.buffer_mut().content {
            if let Cow::Owned(symbol) = self.look.show(cell.symbol()) {
                // A cell holds one character's width, and a mark beside a letter would take two.
                let first = symbol.chars().next().unwrap_or(' ');
                cell.set_char(first);
            }
            if !self.look.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
        }
    }
}

fn alarm() -> Style {
    Style::new().fg(palette::ALARM).bg(palette::FACE).bold().reversed()
}

fn draw_toast(frame: &mut Frame<'_>, text: &str) {
    let screen = frame.area();
    let lines = wrap(text, usize::from(screen.width) - 2);
    let height = lines.len().min(4) as u16;
    let area = Rect { y: screen.bottom() - height, height, ..screen };
    frame.render_widget(Clear, area);
    for (number, line) in lines.into_iter().enumerate() {
        frame.render_widget(Line::styled(format!(" {line}"), alarm()), row(area, number));
    }
}
