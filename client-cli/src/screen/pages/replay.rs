//! Stepping through a game that has been played, with nothing hidden.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_protocol::Match;
use lozenge_rules::{GameId, Position, Seat, Viewer};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::catalogue::t;
use crate::draw::{self, Scene};
use crate::played::Played;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Menu, SeatRow, Stage, draw_seats};
use crate::terminal::{Look, harmless};
use crate::{table, told, words};

/// Every so many positions one is kept, and the rest are played again from it.
const STRIDE: usize = 64;
const PACE: Duration = Duration::from_millis(550);

pub(in crate::screen) struct Replay {
    played: Played,
    kept: Vec<Position>,
    movers: Vec<Seat>,
    result: Option<String>,
    /// The seat from which the table is seen.
    seat: Option<Seat>,
    /// The list of moves, whose selected row is the ply on show.
    moves: Menu,
    /// While it plays by itself: when the next move is due.
    due: Option<Instant>,
    stage: Stage,
    bar: Rect,
}

impl Replay {
    pub(in crate::screen) fn new(played: Played, ply: usize, seat: Option<Seat>) -> Result<Self> {
        let (mut kept, mut movers) = (Vec::new(), Vec::new());
        let last = played.record.replay(|position| {
            movers.extend(position.to_move());
            kept.extend((position.ply().index() % STRIDE == 0).then(|| position.clone()));
        })?;
        let (result, mut moves) = (played.result(&last), Menu::default());
        moves.selected = ply.min(played.record.moves.len());
        Ok(Self {
            played,
            kept,
            movers,
            result,
            seat,
            moves,
            due: None,
            stage: Stage::default(),
            bar: Rect::ZERO,
        })
    }

    pub(super) fn fetch(session: &Session, ended: &Match) -> Step {
        let (client, at, seat) =
            (session.me.client.clone(), table::reference(ended), ended.info.seat);
        Step::work(
            async move { Ok(Step::open(Self::new(client.record(&at).await?.into(), 0, seat)?)) },
        )
    }

    fn last(&self) -> usize {
        self.played.record.moves.len()
    }

    fn position(&self) -> Option<Position> {
        let ply = self.moves.selected;
        let mut position = self.kept.get(ply / STRIDE)?.clone();
        for mv in self.played.record.moves.get(ply / STRIDE * STRIDE..ply)? {
            position.play(mv.as_str()).ok()?;
        }
        Some(position)
    }

    fn draw_progress(&mut self, frame: &mut Frame<'_>, area: Rect) {
        let count = format!(" {} / {}", self.moves.selected, self.last());
        self.bar = Rect { width: area.width.saturating_sub(14), ..area };
        let width = usize::from(self.bar.width);
        let done = width * self.moves.selected / self.last().max(1);
        let bar =
            [Span::styled("█".repeat(done), ACCENT), Span::styled("─".repeat(width - done), FAINT)];
        frame.render_widget(bar.into_iter().chain([count.into()]).collect::<Line<'_>>(), area);
    }
}

impl Page for Replay {
    fn title(&self) -> String {
        let record = &self.played.record;
        let mut parts = vec![t!("term-replay"), told::game(record.game)];
        parts.extend(words::options(record.game, &record.options));
        parts.join(" · ")
    }

    fn keys(&self) -> Vec<Key> {
        let space = Key::new(
            KeyCode::Char(' '),
            if self.due.is_some() { t!("term-does-pause") } else { t!("term-does-play") },
        );
        vec![
            Key::group("←→", t!("term-does-step")),
            Key::group(t!("term-key-home-end"), t!("term-does-jump")),
            space,
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]
    }

    fn game(&self) -> Option<GameId> {
        Some(self.played.record.game)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let Some(position) = self.position() else { return };
        let (view, event) = (position.view(Viewer::Replay), position.event(Viewer::Replay));
        let parts = [Constraint::Fill(1), Constraint::Length(2), Constraint::Length(1)];
        let [top, caption, progress] = Layout::vertical(parts).areas(area);
        let [stage, side] = Stage::split(top, position.game());
        let scene = Scene {
            view: &view,
            event: event.as_ref(),
            seat: self.seat,
            look,
            room: Some(stage.as_size()),
        };
        self.stage.draw(frame, stage, position.game(), &draw::picture(&scene), None);

        let (players, is_last) = (self.played.players(), self.moves.selected == self.last());
        let seat_row = |seat| SeatRow {
            seat,
            holder: players.iter().find(|holder| holder.seat == seat),
            name: words::seat(players, seat),
            is_mine: self.seat == Some(seat),
            is_to_move: position.to_move() == Some(seat) && !(is_last && self.result.is_some()),
            has_won: false,
            is_away: false,
            clock: None,
        };
        let seats: Vec<_> = Seat::all(self.played.record.seats).map(seat_row).collect();
        let rest = draw_seats(frame, side, &seats, &view, look);
        let moves = self.played.record.moves.iter().zip(&self.movers).zip(1..);
        let rows = moves.map(|((mv, &seat), ply): (_, u32)| {
            let number = Span::styled(format!("{ply:>4} "), FAINT);
            Line::from(vec![number, draw::token(&view, seat, look), " ".into(), mv.as_str().into()])
        });
        self.moves.draw(
            frame,
            rest,
            [Line::from(format!("       {}", t!("term-replay-start")))]
                .into_iter()
                .chain(rows)
                .collect(),
            true,
        );

        let said = match event {
            Some(event) => {
                t!(
                    "term-replay-moved",
                    name = words::seat(players, event.seat),
                    event = told::event(&event)
                ) + " "
            }
            None => self.played.stand_ins().collect::<Vec<_>>().join(" "),
        };
        let result = self.result.as_deref().filter(|_| is_last);
        let result =
            result.map(|result| t!("term-replay-result", result = result)).unwrap_or_default();
        let [said, result] = [said, result].map(|text| harmless(&text).into_owned());
        let words =
            Paragraph::new(Line::from(vec![said.into(), result.bold()])).wrap(Wrap { trim: true });
        frame.render_widget(words, caption.inner(Margin::new(1, 0)));
        self.draw_progress(frame, progress.inner(Margin::new(1, 0)));
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let (ply, last) = (self.moves.selected, self.last());
        if matches!(input, Input::Release(_)) || self.stage.input(input) {
            return None;
        }
        let was_playing = self.due.take().is_some();
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Some(Step::Back),
            Input::Key(KeyCode::Left) => self.moves.selected = ply.saturating_sub(1),
            Input::Key(KeyCode::Right) => self.moves.selected = last.min(ply + 1),
            Input::Key(KeyCode::Char(' ')) if !was_playing => {
                self.moves.selected = if ply == last { 0 } else { ply };
                self.due = Some(Instant::now());
            }
            Input::Click(at) if self.bar.contains(*at) => {
                self.moves.selected =
                    last * usize::from(at.x - self.bar.x) / usize::from(self.bar.width - 1).max(1);
            }
            _ => drop(self.moves.input(input, last + 1)),
        }
        None
    }

    fn tick(&mut self, _just_shown: bool) -> Option<Step> {
        self.due.take_if(|due| *due <= Instant::now())?;
        self.moves.selected = self.last().min(self.moves.selected + 1);
        self.due = (self.moves.selected < self.last()).then(|| Instant::now() + PACE);
        None
    }
}
