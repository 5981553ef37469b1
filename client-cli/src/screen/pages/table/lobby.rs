//! A match before its game: the invite, the seats and the chat.

use lozenge_protocol::Status;
use lozenge_rules::Seat;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::TablePage;
use crate::catalogue::t;
use crate::draw::palette;
use crate::screen::widgets::{ACCENT, FAINT, SELECTED, Stage, panel};
use crate::terminal::{harmless, wrap};
use crate::{told, words};

impl TablePage {
    pub(super) fn draw_lobby(&mut self, frame: &mut Frame<'_>, area: Rect) {
        self.pointer.stage = Stage::default();
        let [top, bottom] =
            Layout::vertical([Constraint::Length(7), Constraint::Fill(1)]).areas(area);
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(bottom);
        let invite = panel(frame, top, &t!("term-lobby"), true);
        frame.render_widget(Paragraph::new(self.invite(invite.width.into())).centered(), invite);
        let seats = panel(frame, left, &t!("term-lobby-seats"), false);
        frame.render_widget(Paragraph::new(self.seats()), seats);
        let chat = panel(frame, right, &t!("term-chat"), false);
        self.draw_journal(frame, chat, None);
    }

    fn invite(&self, width: usize) -> Vec<Line<'static>> {
        let (server, code) = (self.session.identity.server(), &self.table.current.info.code);
        if self.table.status() != Status::Waiting
            || self.table.empty_seats() == 0
            || self.table.is_invited()
        {
            let summary = wrap(&told::summary(self.table.game()), width);
            return [Line::default()]
                .into_iter()
                .chain(summary.into_iter().map(Line::from))
                .collect();
        }
        vec![
            Line::default(),
            Line::from(vec![
                (t!("term-lobby-code") + " ").bold(),
                Span::styled(code.to_string(), SELECTED),
            ]),
            Line::default(),
            Line::from(t!("term-lobby-join", invite = words::invitation(server, code))),
            Line::styled(server.invite_link(code), FAINT),
        ]
    }

    fn seats(&self) -> Vec<Line<'static>> {
        let info = &self.table.current.info;
        let line = |seat: Seat| {
            let number = format!("{seat}  ").fg(palette::seat(seat)).bold();
            let Some(seated) = self.table.current.seated(seat) else {
                return Line::from(vec![number, Span::styled(self.table.vacancy(seat), FAINT)]);
            };
            let is_host = seated.player.as_ref().is_some_and(|player| Some(player.id) == info.host);
            let notes = [
                (info.seat == Some(seat)).then(|| t!("term-lobby-you")),
                is_host.then(|| t!("term-lobby-host")),
                seated.awaited.then(|| t!("term-away")),
                words::rating(seated),
            ];
            let notes = words::commas(notes.into_iter().flatten());
            let name = harmless(&self.table.name(seat)).into_owned();
            Line::from(vec![
                number,
                name.into(),
                Span::styled(format!("  {notes}"), ACCENT.not_bold()),
            ])
        };
        Seat::all(info.seats).map(line).collect()
    }
}
