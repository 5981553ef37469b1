//! The home page: what can be done, the player's own matches, the open lobbies, and live matches.

mod summary;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use lozenge_client::Notice;
use lozenge_protocol::{Match, ServerMessage};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use self::summary::summary;
use super::history::History;
use super::setup::{Purpose, Setup};
use super::{account, club, inbox, invite, people, puzzles, rankings, tournament};
use crate::catalogue::t;
use crate::draw::palette;
use crate::link::Link;
use crate::screen::channel;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{ACCENT, FAINT, Menu, panel};
use crate::table;
use crate::terminal::{Look, indented};

/// The lobbies are pushed by the server; the other lists are asked for this often.
const REFRESH: Duration = Duration::from_secs(5);

const LOGO: [&str; 3] = [" ▄█▄ ", "█████", " ▀█▀ "];

/// The four lists, as `Home::menus` has them.
const MENU: usize = 0;
const MINE: usize = 1;
const LOBBIES: usize = 2;
const LIVE: usize = 3;

/// The rows of the menu: the key, the name and the meaning of each.
fn actions() -> [(char, String, String); 14] {
    [
        ('p', t!("term-home-play"), t!("term-home-play-meaning")),
        ('m', t!("term-home-quick"), t!("term-home-quick-meaning")),
        ('o', t!("term-home-host"), t!("term-home-host-meaning")),
        ('j', t!("term-home-join"), t!("term-home-join-meaning")),
        ('z', t!("term-home-puzzles"), t!("term-home-puzzles-meaning")),
        ('t', t!("term-home-tournaments"), t!("term-home-tournaments-meaning")),
        ('c', t!("term-home-clubs"), t!("term-home-clubs-meaning")),
        ('i', t!("term-home-inbox"), t!("term-home-inbox-meaning")),
        ('f', t!("term-home-friends"), t!("term-home-friends-meaning")),
        ('w', t!("term-home-watch"), t!("term-home-watch-meaning")),
        ('h', t!("term-home-history"), t!("term-home-history-meaning")),
        ('r', t!("term-home-rankings"), t!("term-home-rankings-meaning")),
        ('a', t!("term-home-account"), t!("term-home-account-meaning")),
        ('q', t!("term-home-quit"), t!("term-home-quit-meaning")),
    ]
}

pub(in crate::screen) struct Home {
    session: Session,
    actions: [(char, String, String); 14],
    /// The matches of each list but the menu, once the server has sent them.
    lists: [Option<Vec<Match>>; 4],
    menus: [Menu; 4],
    in_hand: usize,
    /// When the lists are next asked for.
    due: Instant,
}

impl Home {
    pub(in crate::screen) fn new(session: &Session) -> Self {
        Self {
            session: session.clone(),
            actions: actions(),
            lists: Default::default(),
            menus: Default::default(),
            in_hand: MENU,
            due: Instant::now(),
        }
    }

    fn rows(&self, list: usize) -> usize {
        if list == MENU { self.actions.len() } else { self.matches(list).len() }
    }

    fn matches(&self, list: usize) -> &[Match] {
        self.lists[list].as_deref().unwrap_or_default()
    }

    /// Replaces a list, so that the match under the player's finger stays there.
    fn show(&mut self, list: usize, new: Vec<Match>) {
        let held = self.matches(list).get(self.menus[list].selected).map(|listed| listed.info.id);
        self.menus[list].selected = new.iter().position(|it| Some(it.info.id) == held).unwrap_or(0);
        self.lists[list] = Some(new);
    }

    fn act(&self, key: char) -> Option<Step> {
        let session = &self.session;
        Some(match key {
            'p' => Step::open(Setup::new(session, Purpose::Play)),
            'm' => Step::open(Setup::new(session, Purpose::Quick)),
            'o' => Step::open(Setup::new(session, Purpose::Host)),
            'j' => Step::open(invite::join(session, "")),
            'z' => Step::open(puzzles::puzzles(session)),
            't' => Step::open(tournament::tournaments(session, None)),
            'c' => Step::open(club::clubs(session)),
            'i' => Step::open(inbox::inbox(session)),
            'f' => Step::open(people::friends(session)),
            'w' => Step::open(History::live(session)),
            'h' => Step::open(History::past(session)),
            'r' => Step::open(rankings::rankings(session)),
            'a' => Step::open(account::account(session)),
            'q' => Step::Back,
            _ => return None,
        })
    }

    /// Gives the keys to the first of `lists` that has a row.
    fn hand_to(&mut self, mut lists: impl Iterator<Item = usize>) {
        self.in_hand = lists.find(|&list| self.rows(list) > 0).unwrap_or(self.in_hand);
    }

    fn draw_menu(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let logo = match area.height {
            23.. => 4,
            22 => 3,
            _ => 0,
        };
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
        let lines = Vec::from_iter((logo > 3).then(Line::default).into_iter().chain(lines));
        frame.render_widget(Paragraph::new(lines), top.inner(Margin::new(2, 0)));

        let has_keys = self.in_hand == MENU;
        let inner = panel(frame, middle, &t!("term-menu"), has_keys);
        let row = |(key, name, _): &(char, String, _)| {
            Line::from(vec![Span::styled(format!(" {key}  "), ACCENT), name.clone().into()])
        };
        self.menus[MENU].draw(frame, inner, self.actions.iter().map(row).collect(), has_keys);
        let meaning = match self.in_hand {
            MENU => self.actions[self.menus[MENU].selected].2.clone(),
            MINE => t!("term-home-resume"),
            LOBBIES => t!("term-home-sit"),
            _ => t!("term-home-watch-meaning"),
        };
        let meaning = Paragraph::new(meaning).style(FAINT).wrap(Wrap { trim: true });
        frame.render_widget(meaning, bottom.inner(Margin::new(2, 0)));
    }

    fn draw_list(&mut self, frame: &mut Frame<'_>, area: Rect, list: usize) {
        let (title, empty) = match list {
            MINE => (t!("term-home-mine"), t!("term-home-mine-empty")),
            LOBBIES => (t!("term-home-lobbies"), t!("term-home-lobbies-empty")),
            _ => (t!("term-history-live"), t!("term-live-empty")),
        };
        let inner = panel(frame, area, &title, self.in_hand == list);
        if self.rows(list) == 0 {
            let empty = if self.lists[list].is_some() { empty } else { t!("term-home-asking") };
            frame.render_widget(Line::styled(empty, FAINT), inner);
        }
        let (me, width) = (self.session.me.player.id, inner.width.into());
        let rows =
            self.matches(list).iter().map(|listed| summary(listed, list, me, width)).collect();
        self.menus[list].draw(frame, inner, rows, self.in_hand == list);
    }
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
        let height = |list, least, most: u16| {
            Constraint::Length((self.rows(list) as u16).min(most).max(least) + 2)
        };
        let (mine, live) =
            (height(MINE, 3, area.height / 2 - 4), height(LIVE, 1, area.height / 3 - 3));
        let [top, middle, bottom] =
            Layout::vertical([mine, Constraint::Fill(1), live]).areas(right);
        if self.rows(self.in_hand) == 0 {
            self.in_hand = MENU;
        }
        self.draw_menu(frame, left, look);
        self.draw_list(frame, top, MINE);
        self.draw_list(frame, middle, LOBBIES);
        self.draw_list(frame, bottom, LIVE);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let (list, selected) = (self.in_hand, self.menus[self.in_hand].selected);
        match input {
            Input::Key(KeyCode::Char(key)) => return self.act(key.to_ascii_lowercase()),
            Input::Paste(text) if Link::read(text).is_some() => {
                return Some(account::use_link(&self.session, text.trim()));
            }
            Input::Paste(text) => {
                return Some(Step::open(invite::join(&self.session, text.trim())));
            }
            Input::Key(KeyCode::Left | KeyCode::Esc) => self.in_hand = MENU,
            Input::Key(KeyCode::Right) if list == MENU => self.hand_to(MINE..=LIVE),
            Input::Key(KeyCode::Tab) => self.hand_to((list + 1..=LIVE).chain(MENU..list)),
            Input::Key(KeyCode::Down) if list != MENU && selected + 1 == self.rows(list) => {
                self.hand_to(list + 1..=LIVE);
            }
            Input::Key(KeyCode::Up) if list != MENU && selected == 0 => {
                self.hand_to((MINE..list).rev());
            }
            _ => {
                if let Input::Click(at) | Input::Wheel(at, _) = input {
                    self.in_hand = self.menus.iter().position(|menu| menu.area.contains(*at))?;
                }
                let rows = self.rows(self.in_hand);
                let row = self.menus[self.in_hand].input(input, rows)?;
                return match self.in_hand {
                    MENU => self.act(self.actions[row].0),
                    LOBBIES => {
                        Some(Step::Send(table::join(table::reference(&self.matches(LOBBIES)[row]))))
                    }
                    list => {
                        Some(Step::Send(table::watch(table::reference(&self.matches(list)[row]))))
                    }
                };
            }
        }
        None
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        if let Notice::News(ServerMessage::Lobbies { matches, .. }) = notice {
            self.show(LOBBIES, matches.clone());
        } else if channel::is_news(notice) {
            self.due = Instant::now();
        }
        None
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        if !just_shown && Instant::now() < self.due {
            return None;
        }
        self.due = Instant::now() + REFRESH;
        let client = self.session.me.client.clone();
        // A failure needs no telling: the top line already says that the link is down.
        Some(Step::work(async move {
            let (challenges, mine, live) =
                tokio::join!(client.invitations(), client.my_matches(), client.live());
            let mine = mine.ok().map(|mine| [challenges.unwrap_or_default(), mine].concat());
            Ok(Step::Load(Fetched::Matches { mine, live: live.ok() }))
        }))
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Matches { mine, live } = fetched {
            mine.into_iter().for_each(|mine| self.show(MINE, mine));
            live.into_iter().for_each(|live| self.show(LIVE, live));
        }
    }
}
