//! The home page: what can be done, the player's own matches, and the open lobbies.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use lozenge_client::Notice;
use lozenge_protocol::{Match, ServerMessage, Status};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::history::History;
use super::setup::{Purpose, Setup};
use super::{account, question, rankings};
use crate::catalogue::t;
use crate::draw::palette;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Menu, panel};
use crate::terminal::{Look, fit, indented};
use crate::{table, words};

/// The lobbies are pushed by the server; one's own matches are asked for this often.
const REFRESH: Duration = Duration::from_secs(5);

const LOGO: [&str; 3] = [" ▄█▄ ", "█████", " ▀█▀ "];

/// The three lists, as `Home::menus` has them.
const MENU: usize = 0;
const MINE: usize = 1;
const LOBBIES: usize = 2;

/// The rows of the menu: the key, the name and the meaning of each.
fn actions() -> [(char, String, String); 9] {
    [
        ('p', t!("term-home-play"), t!("term-home-play-meaning")),
        ('m', t!("term-home-quick"), t!("term-home-quick-meaning")),
        ('o', t!("term-home-host"), t!("term-home-host-meaning")),
        ('j', t!("term-home-join"), t!("term-home-join-meaning")),
        ('w', t!("term-home-watch"), t!("term-home-watch-meaning")),
        ('h', t!("term-home-history"), t!("term-home-history-meaning")),
        ('r', t!("term-home-rankings"), t!("term-home-rankings-meaning")),
        ('a', t!("term-home-account"), t!("term-home-account-meaning")),
        ('q', t!("term-home-quit"), t!("term-home-quit-meaning")),
    ]
}

pub(in crate::screen) struct Home {
    session: Session,
    actions: [(char, String, String); 9],
    mine: Vec<Match>,
    lobbies: Vec<Match>,
    /// Which of the lists the server has sent. Until then an empty one says nothing.
    heard: [bool; 3],
    menus: [Menu; 3],
    in_hand: usize,
    refreshed: Instant,
}

impl Home {
    pub(in crate::screen) fn new(session: &Session) -> Self {
        Self {
            session: session.clone(),
            actions: actions(),
            mine: Vec::new(),
            lobbies: Vec::new(),
            heard: [false; 3],
            menus: Default::default(),
            in_hand: MENU,
            refreshed: Instant::now(),
        }
    }

    fn rows(&self, list: usize) -> usize {
        [self.actions.len(), self.mine.len(), self.lobbies.len()][list]
    }

    fn act(&self, key: char) -> Option<Step> {
        let session = &self.session;
        Some(match key {
            'p' => Step::open(Setup::new(Purpose::Play)),
            'm' => Step::open(Setup::new(Purpose::Quick)),
            'o' => Step::open(Setup::new(Purpose::Host)),
            'j' => Step::open(question::join(session, "")),
            'w' => Step::open(History::live(session)),
            'h' => Step::open(History::past(session)),
            'r' => Step::open(rankings::rankings(session)),
            'a' => Step::open(account::Account::new(session)),
            'q' => Step::Back,
            _ => return None,
        })
    }

    /// Gives the keys to the first of `lists` that has a row.
    fn hand_to(&mut self, lists: &[usize]) {
        self.in_hand =
            lists.iter().copied().find(|&list| self.rows(list) > 0).unwrap_or(self.in_hand);
    }

    fn draw_menu(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let logo = if area.height >= 20 { 5 } else { 0 };
        let parts = [
            Constraint::Length(logo),
            Constraint::Length(self.actions.len() as u16 + 2),
            Constraint::Fill(1),
        ];
        let [top, middle, bottom] = Layout::vertical(parts).areas(area);
        let shape = if look.unicode { LOGO } else { ["  /\\ ", " <  >", "  \\/ "] };
        let lines =
            shape.into_iter().zip([String::new(), indented(t!("term-home-logo")), String::new()]);
        let lines =
            lines.map(|(shape, name)| Line::from(vec![shape.fg(palette::ALARM), name.bold()]));
        frame
            .render_widget(Paragraph::new(lines.collect::<Vec<_>>()), top.inner(Margin::new(2, 1)));

        let has_keys = self.in_hand == MENU;
        let inner = panel(frame, middle, &t!("term-menu"), has_keys);
        let row = |(key, name, _): &(char, String, _)| {
            Line::from(vec![Span::styled(format!(" {key}  "), ACCENT), name.clone().into()])
        };
        self.menus[MENU].draw(frame, inner, self.actions.iter().map(row).collect(), has_keys);
        let meaning = match self.in_hand {
            MENU => self.actions[self.menus[MENU].selected].2.clone(),
            MINE => t!("term-home-resume"),
            _ => t!("term-home-sit"),
        };
        let meaning = Paragraph::new(meaning).style(FAINT).wrap(Wrap { trim: true });
        frame.render_widget(meaning, bottom.inner(Margin::new(2, 0)));
    }

    fn draw_list(&mut self, frame: &mut Frame<'_>, area: Rect, list: usize) {
        let (title, matches, empty) = match list {
            MINE => (t!("term-home-mine"), &self.mine, t!("term-home-mine-empty")),
            _ => (t!("term-home-lobbies"), &self.lobbies, t!("term-home-lobbies-empty")),
        };
        let inner = panel(frame, area, &title, self.in_hand == list);
        if matches.is_empty() {
            let empty = if self.heard[list] { empty } else { t!("term-home-asking") };
            frame.render_widget(Line::styled(empty, FAINT), inner);
        }
        let rows = matches.iter().map(|listed| summary(listed, list == MINE, inner.width.into()));
        self.menus[list].draw(frame, inner, rows.collect(), self.in_hand == list);
    }
}

fn summary(listed: &Match, is_mine: bool, width: usize) -> Line<'static> {
    let info = &listed.info;
    let others = info.players.iter().filter(|seated| !is_mine || Some(seated.seat) != info.seat);
    let mut details: Vec<_> = others.map(|other| words::seat(&info.players, other.seat)).collect();
    details.extend(words::terms(info));
    let mine = info.seat.and_then(|seat| listed.seated(seat));
    let has_left = mine.is_some_and(|mine| mine.forfeit.is_some());
    if let Some(left) = listed.state.deadline_ms
        && listed.state.status == Status::Playing
        && !has_left
    {
        details.insert(0, t!("term-time-left", time = words::span(Duration::from_millis(left))));
    }
    let (state, style) = match listed.state.to_move {
        _ if has_left => (t!("term-home-bot-plays"), FAINT),
        None if is_mine && mine.is_some_and(|mine| mine.awaited) => {
            (t!("term-home-needs-you"), ACCENT)
        }
        None => (format!("{}/{}", info.players.len(), info.seats), Style::new()),
        mover if mover == info.seat => (t!("term-your-turn"), ACCENT),
        Some(_) => (t!("term-home-waiting"), FAINT),
    };
    let columns = if is_mine { 10 } else { 4 };
    let state = fit(&state, columns);
    let details = fit(&words::commas(details), width.saturating_sub(13 + columns));
    Line::from(vec![fit(info.game.as_str(), 13).bold(), Span::styled(state, style), details.into()])
}

impl Page for Home {
    fn title(&self) -> String {
        t!("term-home-title", server = self.session.identity.server().to_string())
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group("↑↓←→", t!("term-does-move")),
            Key::new(KeyCode::Enter, t!("term-does-choose")),
            Key::new(KeyCode::Char('q'), t!("term-does-quit")),
        ]
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let [left, right] =
            Layout::horizontal([Constraint::Length(24), Constraint::Fill(1)]).areas(area);
        let mine = (self.mine.len() as u16).clamp(3, area.height / 2 - 2) + 2;
        let [top, bottom] =
            Layout::vertical([Constraint::Length(mine), Constraint::Fill(1)]).areas(right);
        if self.rows(self.in_hand) == 0 {
            self.in_hand = MENU;
        }
        self.draw_menu(frame, left, look);
        self.draw_list(frame, top, MINE);
        self.draw_list(frame, bottom, LOBBIES);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let (list, selected) = (self.in_hand, self.menus[self.in_hand].selected);
        match input {
            Input::Key(KeyCode::Char(key)) => return self.act(key.to_ascii_lowercase()),
            Input::Paste(text) => {
                return Some(Step::open(question::join(&self.session, text.trim())));
            }
            Input::Key(KeyCode::Left | KeyCode::Esc) => self.in_hand = MENU,
            Input::Key(KeyCode::Right) if list == MENU => self.hand_to(&[MINE, LOBBIES]),
            Input::Key(KeyCode::Tab) => self.hand_to(&[(list + 1) % 3, (list + 2) % 3]),
            Input::Key(KeyCode::Down) if list == MINE && selected + 1 == self.mine.len() => {
                self.hand_to(&[LOBBIES]);
            }
            Input::Key(KeyCode::Up) if list == LOBBIES && selected == 0 => self.hand_to(&[MINE]),
            _ => {
                if let Input::Click(at) | Input::Wheel(at, _) = input {
                    self.in_hand = self.menus.iter().position(|menu| menu.area.contains(*at))?;
                }
                let rows = self.rows(self.in_hand);
                let row = self.menus[self.in_hand].input(input, rows)?;
                return match self.in_hand {
                    MENU => self.act(self.actions[row].0),
                    MINE => Some(Step::Send(table::watch(table::reference(&self.mine[row])))),
                    _ => Some(Step::Send(table::join(table::reference(&self.lobbies[row])))),
                };
            }
        }
        None
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        if let Notice::News(ServerMessage::Lobbies { matches, .. }) = notice {
            keep_place(&mut self.menus[LOBBIES], &mut self.lobbies, matches.clone());
            self.heard[LOBBIES] = true;
        }
        None
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        if !just_shown && self.refreshed.elapsed() < REFRESH {
            return None;
        }
        self.refreshed = Instant::now();
        let client = self.session.me.client.clone();
        // A failure needs no telling: the top line already says that the link is down.
        Some(Step::work(
            async move { Ok(Step::Load(Fetched::Matches(client.my_matches().await.ok()))) },
        ))
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Matches(Some(mine)) = fetched {
            self.heard[MINE] = true;
            keep_place(&mut self.menus[MINE], &mut self.mine, mine);
        }
    }
}

/// Replaces a list, so that the match under the player's finger stays there.
fn keep_place(menu: &mut Menu, list: &mut Vec<Match>, new: Vec<Match>) {
    let selected = list.get(menu.selected).map(|listed| listed.info.id);
    menu.selected = new.iter().position(|listed| Some(listed.info.id) == selected).unwrap_or(0);
    *list = new;
}
