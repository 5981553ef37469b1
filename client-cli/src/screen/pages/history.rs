//! A list of matches from the server: those being played, to watch, or past ones, to replay.

use crossterm::event::KeyCode;
use lozenge_protocol::{Club, Filter, Match, Status};
use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Replay, invite, people};
use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{FAINT, Menu, panel};
use crate::terminal::{Look, fit};
use crate::{games, table, told, words};

const PAGE: u32 = 50;

pub(super) struct History {
    session: Session,
    is_live: bool,
    only_mine: bool,
    club: Option<Club>,
    game: Option<GameId>,
    matches: Vec<Match>,
    next: Option<String>,
    /// The number of the last request, and whether its answer is still awaited.
    asked: (u32, bool),
    menu: Menu,
}

impl History {
    pub(super) fn past(session: &Session) -> Self {
        Self {
            session: session.clone(),
            is_live: false,
            only_mine: true,
            club: None,
            game: None,
            matches: Vec::new(),
            next: None,
            asked: (0, false),
            menu: Menu::default(),
        }
    }

    pub(super) fn live(session: &Session) -> Self {
        Self { is_live: true, only_mine: false, ..Self::past(session) }
    }

    pub(super) fn of_club(session: &Session, club: &Club) -> Self {
        Self { club: Some(club.clone()), only_mine: false, ..Self::past(session) }
    }

    fn restart(&mut self) -> Step {
        (self.matches, self.next, self.menu.selected) = (Vec::new(), None, 0);
        self.fetch()
    }

    fn fetch(&mut self) -> Step {
        let mut filter = Filter::default();
        filter.status = Some(if self.is_live { Status::Playing } else { Status::Finished });
        filter.player = self.only_mine.then(|| self.session.me.player.id.to_string());
        filter.club = self.club.as_ref().map(|club| club.id.to_string());
        (filter.game, filter.limit, filter.cursor) = (self.game, Some(PAGE), self.next.take());
        self.asked = (self.asked.0 + 1, true);
        let (client, number) = (self.session.me.client.clone(), self.asked.0);
        Step::work(
            async move { Ok(Step::Load(Fetched::Page(number, client.matches(&filter).await?))) },
        )
    }
}

fn summary(listed: &Match, width: usize) -> Line<'static> {
    let info = &listed.info;
    let rest = width.saturating_sub(12 + 13 + 9);
    let preset = info.preset.as_ref().map(|id| words::preset(info.game, id)).unwrap_or_default();
    Line::from(vec![
        Span::styled(fit(&words::recent_moment(info.created_at), 12), FAINT),
        (fit(&told::game_label(info.game), 12) + " ").bold(),
        Span::styled(fit(&preset, 8) + " ", FAINT),
        (fit(&words::players(info), (rest / 2).saturating_sub(1)) + " ").into(),
        fit(&words::standing(listed), rest - rest / 2).into(),
    ])
}

impl Page for History {
    fn title(&self) -> String {
        if self.is_live { t!("term-home-watch") } else { t!("term-home-history") }
    }

    fn keys(&self) -> Vec<Key> {
        let (open, other) = match self.is_live {
            true => (t!("term-does-watch"), Key::new(KeyCode::Char('c'), t!("term-does-by-code"))),
            false => (
                t!("term-does-replay"),
                Key::new(
                    KeyCode::Char('m'),
                    if self.only_mine {
                        t!("term-does-everyones")
                    } else {
                        t!("term-does-only-mine")
                    },
                ),
            ),
        };
        vec![
            Key::new(KeyCode::Enter, open),
            Key::new(KeyCode::Char('g'), t!("term-does-game")),
            other,
            Key::new(KeyCode::Char('p'), t!("term-does-people")),
            Key::new(KeyCode::Char('r'), t!("term-does-refresh")),
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let whose = match (self.is_live, self.only_mine) {
            (true, _) => t!("term-history-live"),
            (_, true) => t!("term-history-mine"),
            _ => t!("term-history-everyones"),
        };
        let game = self.game.map_or_else(|| t!("term-history-all-games"), told::game);
        let club = self.club.as_ref().map(|club| format!(" · {}", club.name)).unwrap_or_default();
        let inner = panel(frame, area, &format!("{whose} · {game}{club}"), true);
        if self.matches.is_empty() {
            frame.render_widget(
                Line::styled(
                    if self.asked.1 { t!("term-loading") } else { t!("term-history-none") },
                    FAINT,
                ),
                inner,
            );
        }
        let rows = self.matches.iter().map(|listed| summary(listed, inner.width.into())).collect();
        self.menu.draw(frame, inner, rows, true);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Some(Step::Back),
            Input::Key(KeyCode::Char('c')) if self.is_live => {
                return Some(Step::open(invite::watch(&self.session)));
            }
            Input::Key(KeyCode::Char('m')) if !self.is_live => self.only_mine ^= true,
            Input::Key(KeyCode::Char('g')) => {
                let all = games::all();
                let at = all.iter().position(|&game| Some(game) == self.game);
                self.game = all.get(at.map_or(0, |at| at + 1)).copied();
            }
            Input::Key(KeyCode::Char('p')) => {
                let listed = self.matches.get(self.menu.selected)?;
                let players = listed.info.players.iter().filter_map(|seated| seated.player.clone());
                return Some(Step::open(people::met(
                    &self.session,
                    players.collect(),
                    table::reference(listed),
                )));
            }
            Input::Key(KeyCode::Char('r')) => {}
            _ => {
                let Some(row) = self.menu.input(input, self.matches.len()) else {
                    let is_near_end = self.menu.selected + usize::from(self.menu.area.height)
                        >= self.matches.len();
                    return (is_near_end && self.next.is_some()).then(|| self.fetch());
                };
                let listed = &self.matches[row];
                return Some(match self.is_live {
                    true => Step::Send(table::watch(table::reference(listed))),
                    false => Replay::fetch(&self.session, listed),
                });
            }
        }
        Some(self.restart())
    }

    /// An answer that came while another page was on top has been dropped, so it is asked for again.
    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        (just_shown && (self.matches.is_empty() || self.asked.1)).then(|| self.restart())
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Page(number, page) = fetched
            && number == self.asked.0
        {
            self.matches.extend(page.matches);
            (self.next, self.asked.1) = (page.next, false);
        }
    }
}
