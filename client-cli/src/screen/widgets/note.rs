//! A page that shows something to take away: a recovery code, or a link and its QR code.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::{ACCENT, centred};
use crate::catalogue::t;
use crate::screen::console;
use crate::screen::page::{Input, Key, Page, Step};
use crate::terminal::{Look, qr_code, wrap};

/// The fewest columns in which the words are still shown beside a QR code.
const NARROWEST: u16 = 24;

pub(in crate::screen) struct Note {
    pub(in crate::screen) title: String,
    /// What is taken away.
    pub(in crate::screen) text: String,
    pub(in crate::screen) advice: Vec<String>,
    pub(in crate::screen) is_scanned: bool,
}

impl Page for Note {
    fn title(&self) -> String {
        self.title.clone()
    }

    /// Enter, which has just sent a form, must not close what is shown only once.
    fn keys(&self) -> Vec<Key> {
        vec![
            Key::new(KeyCode::Char('c'), t!("term-does-copy")),
            Key::new(KeyCode::Esc, t!("term-does-close")),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let code = if self.is_scanned { qr_code(&self.text, look) } else { Vec::new() };
        let (width, height) = (code.first().map_or(0, Line::width) as u16, code.len() as u16);
        let fits = height <= area.height && width + NARROWEST <= area.width;
        let parts = [Constraint::Length(if fits { width } else { 0 }), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(parts).areas(centred(area, 100, area.height));
        frame.render_widget(Paragraph::new(code), centred(left, width, height));

        let right = right.inner(Margin::new(2, 0));
        let columns = usize::from(right.width);
        let mut lines: Vec<_> =
            wrap(&self.text, columns).into_iter().map(|line| Line::styled(line, ACCENT)).collect();
        for advice in self.advice.iter().chain(&(!fits).then(|| t!("term-qr-too-large"))) {
            lines.push(Line::default());
            lines.extend(wrap(advice, columns).into_iter().map(Line::from));
        }
        let place = centred(right, right.width, lines.len() as u16);
        frame.render_widget(Paragraph::new(lines), place);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => Some(Step::Back),
            Input::Key(KeyCode::Char('c' | 'C')) => Some(Step::Toast(console::copy(&self.text))),
            _ => None,
        }
    }
}
