//! A game in play: the table with its marks, and beside it the seats, the moves and the chat.

use lozenge_protocol::Status;
use lozenge_rules::{Seat, View};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::TablePage;
use crate::catalogue::t;
use crate::draw::{self, Mark, Picture, Scene, Spot, palette};
use crate::screen::widgets::{ACCENT, FAINT, SeatRow, Stage, draw_seats, row};
use crate::table::{Remark, Voice};
use crate::terminal::{Look, wrap};

impl TablePage {
    pub(super) fn draw_game(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let (table, game) = (&self.table, self.table.game());
        let (info, state) = (&table.current.info, &table.current.state);
        let Some(view) = &state.view else { return };
        let [stage, side] = Stage::split(area, game);
        let event = table.last_event.as_ref();
        let mut picture = draw::picture(&Scene {
            view,
            event,
            seat: info.seat,
            look,
            room: Some(stage.as_size()),
        });
        let focus = if self.line.is_empty() {
            self.pointer.mark(&mut picture)
        } else {
            self.mark_typed(view, &mut picture)
        };
        self.pointer.stage.draw(frame, stage, &picture, focus.as_ref());

        let is_playing = state.status == Status::Playing;
        let seat_row = |seat| SeatRow {
            seat,
            holder: table.current.seated(seat),
            name: table.name(seat),
            is_mine: info.seat == Some(seat),
            is_to_move: is_playing && state.to_move == Some(seat),
            has_won: state.winners.iter().flatten().any(|&winner| winner == seat),
            is_away: is_playing
                && info.seat != Some(seat)
                && table.current.seated(seat).is_some_and(|at| table.is_away(at)),
            clock: table.clock(seat),
        };
        let seats: Vec<_> = Seat::all(info.seats).map(seat_row).collect();
        let rest = draw_seats(frame, side, &seats, view, look);
        if table.presence.spectators > 0 {
            let watching = t!("term-spectators", spectators = table.presence.spectators);
            let watching = Line::styled(format!(" {watching} "), FAINT);
            frame
                .render_widget(watching.right_aligned(), Rect { y: rest.y - 1, height: 1, ..rest });
        }
        self.draw_journal(frame, rest, Some(look));
    }

    /// Marks the moves that the line could become.
    fn mark_typed(&self, view: &View, picture: &mut Picture) -> Option<Spot> {
        let candidates = || self.candidates().iter().map(|mv| mv.as_str().into()).collect();
        let moves = self.typed_moves().unwrap_or_else(candidates);
        let routes: Vec<_> = draw::routes(view, &moves).into_iter().map(|(_, it)| it).collect();
        routes.iter().flatten().for_each(|spot| picture.mark(spot, Mark::Open));
        let first = routes.first()?;
        if routes.iter().all(|route| route.first() == first.first()) {
            picture.mark(first.first()?, Mark::Chosen);
        }
        first.last().cloned()
    }

    /// The newest lines that fit. With a look, a move is led by its seat's token.
    pub(super) fn draw_journal(&mut self, frame: &mut Frame<'_>, area: Rect, look: Option<Look>) {
        let (height, view) = (usize::from(area.height), self.table.current.state.view.as_ref());
        let mut lines = Vec::new();
        let epilogue = self.table.status().is_over().then(|| self.table.epilogue());
        lines.extend(
            epilogue
                .iter()
                .flatten()
                .flat_map(|note| wrap(note, area.width.into()))
                .rev()
                .map(|line| line.bold().into()),
        );
        for remark in self.table.journal.remarks.iter().rev() {
            if lines.len() >= height + self.scrollback {
                break;
            }
            lines.extend(lines_of(remark, view.zip(look), area.width.into()).into_iter().rev());
        }
        self.scrollback = self.scrollback.min(lines.len().saturating_sub(height));
        for (number, line) in lines.into_iter().skip(self.scrollback).take(height).rev().enumerate()
        {
            frame.render_widget(line, row(area, number));
        }
        if self.scrollback > 0 {
            frame.render_widget(
                Line::styled("▼", ACCENT).right_aligned(),
                row(area, height.saturating_sub(1)),
            );
        }
    }
}

fn lines_of(remark: &Remark, tokens: Option<(&View, Look)>, width: usize) -> Vec<Line<'static>> {
    let colour = Style::new().fg(remark.seat.map_or(palette::ACCENT, palette::seat));
    let (lead, text, style) = match (remark.voice, remark.seat.zip(tokens)) {
        (Voice::Move, Some((seat, (view, look)))) => {
            (draw::token(view, seat, look), remark.text.clone(), Style::new())
        }
        (Voice::Table, _) => (Span::styled("·", FAINT), remark.text.clone(), FAINT),
        _ => (Span::styled("›", colour.bold()), remark.line(), colour),
    };
    let leads = [lead].into_iter().chain(std::iter::repeat(" ".into()));
    let lines = wrap(&text, width.saturating_sub(2)).into_iter().zip(leads);
    lines
        .map(|(line, lead)| Line::from(vec![lead, " ".into(), Span::styled(line, style)]))
        .collect()
}
