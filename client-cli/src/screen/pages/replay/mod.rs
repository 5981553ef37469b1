//! Stepping through a game that has been played, with nothing hidden.

mod coaching;
mod graphs;

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use lozenge_client::Client;
use lozenge_protocol::{Match, MatchRef, ReviewedMove};
use lozenge_rules::{Event, GameId, Position, Seat, Viewer};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use self::coaching::Coach;
use crate::catalogue::t;
use crate::draw::{self, Scene, palette};
use crate::moment::Moment;
use crate::played::Played;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Menu, SeatRow, Stage, draw_seats};
use crate::terminal::{Look, harmless};
use crate::{review, table, told, words};

/// The key that opens a review. It begins no order, so it serves at a table too.
pub(super) const REVIEW: char = 'v';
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
    /// The server that has the match. Without one, the coach and the bots work on this machine.
    source: Option<(Client, MatchRef)>,
    coach: Coach,
    /// How the page was last drawn, for a summary to be drawn alike.
    look: Look,
    stage: Stage,
    /// Where a click goes to a move: the bar, or the graphs.
    bar: Rect,
}

impl Replay {
    pub(in crate::screen) fn new(played: Played, ply: usize, seat: Option<Seat>) -> Result<Self> {
        let (mut kept, mut movers) = (Vec::new(), Vec::new());
        played.each(|moment| {
            movers.extend(moment.to_move());
            if let Moment::Here(position) = moment {
                kept.extend((position.ply().index() % STRIDE == 0).then(|| position.clone()));
            }
        })?;
        let (result, mut moves) = (played.result()?, Menu::default());
        moves.selected = ply.min(played.record.moves.len());
        Ok(Self {
            played,
            kept,
            movers,
            result,
            seat,
            moves,
            due: None,
            source: None,
            coach: Coach::Unasked,
            look: Look { colour: false, unicode: false },
            stage: Stage::default(),
            bar: Rect::ZERO,
        })
    }

    pub(super) fn fetch(session: &Session, ended: &Match) -> Step {
        let (client, at, seat) =
            (session.me.client.clone(), table::reference(ended), ended.info.seat);
        Step::work(async move {
            let page = Self::new(Played::fetch(&client, &at).await?, 0, seat)?;
            Ok(Step::open(Self { source: Some((client, at)), ..page }))
        })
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

    /// What the coach says of the next move; or else the move that led here, and any result.
    fn caption(&self, judged: Option<&ReviewedMove>, event: Option<&Event>) -> Line<'static> {
        let players = self.played.players();
        let mut parts: Vec<Span<'static>> = match (judged, event) {
            (Some(next), _) => {
                let better = t!("term-review-better-marked", notation = next.best.as_str());
                let reason = review::reason(next).unwrap_or_default();
                vec![
                    review::verdict(players, next).bold(),
                    reason.into(),
                    Span::styled(better, ACCENT),
                ]
            }
            (None, Some(event)) => {
                let name = words::seat(players, event.seat);
                vec![t!("term-replay-moved", name = name, event = told::event(event)).into()]
            }
            (None, None) => self.played.stand_ins().map(Span::from).collect(),
        };
        let result = self.result.as_deref().filter(|_| self.moves.selected == self.last());
        parts.extend(result.map(|result| t!("term-replay-result", result = result).bold()));
        let spaced =
            |part: Span<'_>| Span::styled(format!("{} ", harmless(&part.content)), part.style);
        parts.into_iter().map(spaced).collect()
    }

    /// How far the replay has come, or a review that is being made.
    fn draw_progress(&mut self, frame: &mut Frame<'_>, area: Rect) {
        self.bar = Rect { width: area.width.saturating_sub(16), ..area };
        let width = usize::from(self.bar.width);
        let (count, done) = match self.coach.progress() {
            Some(done) => (
                format!(" {}", t!("term-review-working", percent = review::percent(done))),
                (done * width as f64) as usize,
            ),
            None => (
                format!(" {} / {}", self.moves.selected, self.last()),
                width * self.moves.selected / self.last().max(1),
            ),
        };
        let bar =
            [Span::styled("█".repeat(done), ACCENT), Span::styled("─".repeat(width - done), FAINT)];
        frame.render_widget(bar.into_iter().chain([count.into()]).collect::<Line<'_>>(), area);
    }
}

impl Page for Replay {
    fn title(&self) -> String {
        let record = &self.played.record;
        let mut parts = vec![
            if self.review().is_some() { t!("term-review") } else { t!("term-replay") },
            told::game(record.game),
        ];
        parts.extend(words::variant_of(record));
        parts.join(" · ")
    }

    fn keys(&self) -> Vec<Key> {
        let space = Key::new(
            KeyCode::Char(' '),
            if self.due.is_some() { t!("term-does-pause") } else { t!("term-does-play") },
        );
        let mut keys = vec![Key::group("←→", t!("term-does-step"))];
        if self.review().is_none() {
            keys.extend([Key::group(t!("term-key-home-end"), t!("term-does-jump")), space]);
        }
        keys.extend(self.coaching_keys());
        keys.push(Key::new(KeyCode::Esc, t!("term-does-back")));
        keys
    }

    fn game(&self) -> Option<GameId> {
        Some(self.played.record.game)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let here = self.position();
        let sent = self.played.sent(self.moves.selected);
        let Some(position) = here.as_ref().map(Moment::Here).or(sent) else { return };
        self.look = look;
        // A move is judged on what its seat could know, so that is all that is then shown.
        let judged = self.judged().cloned();
        let viewer = judged.as_ref().map_or(Viewer::Replay, |next| Viewer::Seat(next.seat));
        let (view, event) = (position.view(viewer), position.event(viewer));
        let to_move = position.to_move();
        let bar = u16::from(self.review().is_none());
        let parts = [Constraint::Fill(1), Constraint::Length(3 - bar), Constraint::Length(bar)];
        let [top, caption, progress] = Layout::vertical(parts).areas(area);
        let [stage, side] = Stage::split(top, self.played.record.game);
        let scene = Scene {
            view: &view,
            event: event.as_ref(),
            seat: self.seat,
            look,
            room: Some(stage.as_size()),
        };
        let mut picture = draw::picture(&scene);
        let better = judged.as_ref().and_then(|next| picture.mark_move(&view, &next.best));
        self.stage.draw(frame, stage, &picture, better.as_ref());

        let (players, is_last) = (self.played.players(), self.moves.selected == self.last());
        let seat_row = |seat| SeatRow {
            seat,
            holder: players.iter().find(|holder| holder.seat == seat),
            name: words::seat(players, seat),
            is_mine: self.seat == Some(seat),
            is_to_move: to_move == Some(seat) && !(is_last && self.result.is_some()),
            has_won: false,
            is_away: false,
            clock: None,
        };
        let seats: Vec<_> = Seat::all(self.played.record.seats).map(seat_row).collect();
        let rest = draw_seats(frame, side, &seats, &view, look);
        let said = self.caption(judged.as_ref(), event.as_ref());
        frame.render_widget(
            Paragraph::new(said).wrap(Wrap { trim: true }),
            caption.inner(Margin::new(1, 0)),
        );
        self.draw_progress(frame, progress.inner(Margin::new(1, 0)));
        let rest = self.draw_graphs(frame, rest, &view, look);

        let moves = self.played.record.moves.iter().zip(&self.movers).enumerate();
        let reviewed = self.coach.review().map_or(&[][..], |review| &review.moves);
        let rows = moves.map(|(ply, (mv, &seat))| {
            let number = Span::styled(format!("{:>4} ", ply + 1), FAINT);
            let judgement = reviewed.get(ply).and_then(|moved| moved.judgement);
            let sign = judgement.map_or("", review::sign).fg(palette::ALARM).bold();
            Line::from(vec![number, draw::token(&view, seat, look), format!(" {mv} ").into(), sign])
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
            Input::Key(KeyCode::Char(key)) => return self.coach_key(*key),
            Input::Click(at) if self.bar.contains(*at) => {
                self.moves.selected =
                    last * usize::from(at.x - self.bar.x) / usize::from(self.bar.width - 1).max(1);
            }
            _ => drop(self.moves.input(input, last + 1)),
        }
        None
    }

    fn tick(&mut self, _just_shown: bool) -> Option<Step> {
        if let Some(Err(error)) = self.take_review() {
            return Some(Step::Toast(told::error(&*error)));
        }
        self.due.take_if(|due| *due <= Instant::now())?;
        self.moves.selected = self.last().min(self.moves.selected + 1);
        self.due = (self.moves.selected < self.last()).then(|| Instant::now() + PACE);
        None
    }
}
