//! A match before its game: the invite, the seats and the chat.

use lozenge_protocol::Status;
use lozenge_rules::Seat;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::TablePage;
use crate::draw::palette;
use crate::screen::widgets::{ACCENT, FAINT, SELECTED, Stage, panel};
use crate::terminal::{harmless, wrap};
use crate::words;

impl TablePage {
    pub(super) fn draw_lobby(&mut self, frame: &mut Frame<'_>, area: Rect) {
        self.stage = Stage::default();
        let [top, bottom] =
            Layout::vertical([Constraint::Length(7), Constraint::Fill(1)]).areas(area);
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(bottom);
        let invite = panel(frame, top, "Lobby", true);
        frame.render_widget(Paragraph::new(self.invite(invite.width.into())).centered(), invite);
        let seats = panel(frame, left, "Seats", false);
        frame.render_widget(Paragraph::new(self.seats()), seats);
        let chat = panel(frame, right, "Chat", false);
        self.draw_journal(frame, chat, None);
    }

    fn invite(&self, width: usize) -> Vec<Line<'static>> {
        let (server, code) = (self.session.identity.server(), &self.table.current.info.code);
        if self.table.status() != Status::Waiting || self.table.empty_seats() == 0 {
            let summary = wrap(&self.table.game().description().summary, width);
            return [Line::default()]
                .into_iter()
                .chain(summary.into_iter().map(Line::from))
                .collect();
        }
        vec![
            Line::default(),
            Line::from(vec!["Invite code: ".bold(), Span::styled(code.to_string(), SELECTED)]),
            Line::default(),
            Line::from(format!("lozenge join {}", words::invitation(server, code))),
            Line::styled(server.invite_link(code), FAINT),
        ]
    }

    fn seats(&self) -> Vec<Line<'static>> {
        let info = &self.table.current.info;
        let line = |seat: Seat| {
            let number = format!("{seat}  ").fg(palette::seat(seat)).bold();
            let Some(seated) = self.table.current.seated(seat) else {
                return Line::from(vec![number, Span::styled("empty", FAINT)]);
            };
            let is_host = seated.player.as_ref().is_some_and(|player| Some(player.id) == info.host);
            let notes = [
                (info.seat == Some(seat)).then(|| "you".into()),
                is_host.then(|| "host".into()),
                seated.awaited.then(|| "away".into()),
                words::rating(seated),
            ];
            let notes = notes.into_iter().flatten().collect::<Vec<String>>().join(", ");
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
