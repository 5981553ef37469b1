//! The table: a lobby, a game or its end, for a player or a spectator. This part takes the keys.

mod acting;
mod actions;
mod controls;
mod lobby;
mod side;
mod typing;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use lozenge_client::Notice;
use lozenge_protocol::{Orders, ServerMessage, Status, Watching};
use lozenge_rules::GameId;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use self::actions::Action;
use self::controls::Popup;
use super::replay::REVIEW;
use crate::catalogue::t;
use crate::screen::console;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::screen::widgets::{Editor, Pointer};
use crate::strength::Strength;
use crate::table::{Order, SAY, Table};
use crate::terminal::Look;
use crate::{games, told, words};

/// A player who has touched nothing for this long is probably looking at another window.
const ABSENT: Duration = Duration::from_secs(20);
/// How long the end of a tournament's match is shown to a player who touches nothing.
const BOW: Duration = Duration::from_secs(5);

pub(in crate::screen) struct TablePage {
    session: Session,
    table: Table,
    pointer: Pointer<Action>,
    /// The step at which a bot should give the host of a lobby an even game.
    suggested: Option<Strength>,
    line: Editor,
    /// The completions that Tab is going through, while it is pressed again and again.
    cycle: Vec<String>,
    popup: Option<Popup>,
    /// How many lines back the moves and the chat are scrolled.
    scrollback: usize,
    /// Whether a move is on its way, so that no second can be picked.
    is_moving: bool,
    is_cut_off: bool,
    /// Whether the server has been asked about a game that was not known.
    has_asked: bool,
    /// What this player has left to be played, and whether that may have changed since it was read.
    orders: Orders,
    orders_are_stale: bool,
    touched: Instant,
    /// When the player's match in a tournament ended, unless they have chosen to stay.
    round_ended: Option<Instant>,
}

impl TablePage {
    pub(in crate::screen) fn new(watching: &Watching, session: &Session) -> Self {
        let mut page = Self {
            session: session.clone(),
            table: Table::new(watching, Some(session.me.player.id)),
            pointer: Pointer::new(),
            suggested: None,
            line: Editor::default(),
            cycle: Vec::new(),
            popup: None,
            scrollback: 0,
            is_moving: false,
            is_cut_off: false,
            has_asked: false,
            orders: Orders::default(),
            orders_are_stale: true,
            touched: Instant::now(),
            round_ended: None,
        };
        page.offer_routes();
        page
    }

    fn offer_routes(&mut self) {
        let routes = (!self.is_moving).then(|| actions::routes(&self.table, self.suggested));
        self.pointer.offer(routes.unwrap_or_default());
    }

    fn point(&mut self, input: &Input) -> Option<Step> {
        let action = match *input {
            Input::Key(key) if Pointer::<Action>::takes(key) => self.pointer.key(key),
            Input::Key(KeyCode::Esc | KeyCode::Backspace) if self.pointer.picker.put_down() => None,
            Input::Key(KeyCode::Esc) => {
                self.popup = Some(Popup::new(t!("term-menu"), actions::menu(&self.table)));
                None
            }
            Input::Key(KeyCode::Char('"')) => Some(Action::Type(SAY)),
            Input::Key(KeyCode::Char(REVIEW)) if self.table.can_be_studied() => {
                Some(Action::Order(Order::Review(None)))
            }
            _ => {
                self.line.input(input);
                None
            }
        };
        self.act(action?)
    }

    fn click(&mut self, at: Position, is_release: bool) -> Option<Step> {
        let action = self.pointer.click(at, is_release)?;
        self.act(action)
    }
}

impl Page for TablePage {
    fn title(&self) -> String {
        let info = &self.table.current.info;
        let mut parts = vec![told::game(info.game), info.code.to_string()];
        parts.extend(words::terms(info));
        parts.join(" · ")
    }

    fn keys(&self) -> Vec<Key> {
        match (&self.popup, self.line.is_empty()) {
            (Some(_), _) => {
                vec![
                    Key::group("↑↓", t!("term-does-move")),
                    Key::new(KeyCode::Enter, t!("term-does-choose")),
                    Key::new(KeyCode::Esc, t!("term-does-close")),
                ]
            }
            (None, false) => vec![
                Key::new(KeyCode::Tab, t!("term-does-complete")),
                Key::new(KeyCode::Enter, t!("term-does-send")),
                Key::new(KeyCode::Esc, t!("term-does-clear")),
            ],
            (None, true) => {
                let escape = Key::new(
                    KeyCode::Esc,
                    if self.pointer.picker.picked.is_empty() {
                        t!("term-does-menu")
                    } else {
                        t!("term-does-put-down")
                    },
                );
                let mut keys = vec![
                    Key::group("↑↓←→", t!("term-does-choose")),
                    Key::new(KeyCode::Enter, t!("term-does-pick")),
                ];
                let review = Key::new(KeyCode::Char(REVIEW), t!("term-does-review"));
                keys.extend(self.table.can_be_studied().then_some(review));
                keys.extend([Key::new(KeyCode::Char('"'), t!("term-does-chat")), escape]);
                keys
            }
        }
    }

    fn is_typing(&self) -> bool {
        !self.line.is_empty()
    }

    fn game(&self) -> Option<GameId> {
        Some(self.table.game())
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look) {
        let [top, controls] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(area);
        if self.table.status() == Status::Waiting || self.table.current.state.view.is_none() {
            self.draw_lobby(frame, top);
        } else {
            self.draw_game(frame, top, look);
        }
        self.draw_controls(frame, controls, look);
        if let Some(popup) = &mut self.popup {
            popup.draw(frame, top);
        }
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        self.touched = Instant::now();
        self.round_ended.take_if(|_| !matches!(input, Input::Release(_)));
        let step = match (&mut self.popup, input) {
            (Some(popup), _) => {
                let action = popup.input(input)?;
                self.popup = None;
                self.act(action)
            }
            _ if self.pointer.stage.input(input) => None,
            (_, Input::Click(at)) => self.click(*at, false),
            (_, Input::Release(at)) => self.click(*at, true),
            (_, Input::Wheel(..) | Input::Key(KeyCode::PageUp | KeyCode::PageDown)) => {
                let is_up = matches!(input, Input::Wheel(_, ..0) | Input::Key(KeyCode::PageUp));
                self.scrollback = self.scrollback.saturating_add_signed(if is_up { 4 } else { -4 });
                None
            }
            _ if self.line.is_empty() => self.point(input),
            _ => self.type_on(input),
        };
        self.offer_routes();
        step
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        if self.round_ended.is_some_and(|at| at.elapsed() > BOW) {
            return Some(Step::Back);
        }
        if !games::is_known(self.table.game()) && !std::mem::replace(&mut self.has_asked, true) {
            // The server has gained a game since it was last asked.
            let client = self.session.me.client.clone();
            return Some(Step::work(async move {
                games::learn(&client).await;
                Ok(Step::Refresh)
            }));
        }
        if just_shown && self.table.is_host() && self.table.status() == Status::Waiting {
            return Some(self.session.ladder());
        }
        if !self.table.takes_orders() || !(std::mem::take(&mut self.orders_are_stale) || just_shown)
        {
            return None;
        }
        let (client, at) = (self.session.me.client.clone(), self.table.at());
        // An older server has none.
        Some(Step::work(async move {
            Ok(Step::Load(Fetched::Orders(client.orders(&at).await.unwrap_or_default())))
        }))
    }

    fn load(&mut self, fetched: Fetched) {
        match fetched {
            Fetched::Orders(orders) => self.orders = orders,
            Fetched::Ladder(Some(ladder)) => {
                self.suggested = Strength::suggested(&ladder, self.table.game());
                self.offer_routes();
            }
            _ => {}
        }
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        let before = (self.table.current.info.id, self.table.current.state.seq);
        let (was_my_turn, was_over) = (self.table.is_my_turn(), self.table.status().is_over());
        self.table.hear(notice);
        let is_own_round = self.table.is_in_tournament() && self.table.mine().is_some();
        if is_own_round && !was_over && self.table.status().is_over() {
            self.round_ended = Some(Instant::now());
        }
        if !was_my_turn && self.table.is_my_turn() && self.touched.elapsed() > ABSENT {
            console::ring();
        }
        let is_unchanged = before == (self.table.current.info.id, self.table.current.state.seq);
        self.is_moving &= is_unchanged;
        self.orders_are_stale |= !is_unchanged && self.orders != Orders::default();
        match notice {
            Notice::Closed { match_id, problem, .. } if *match_id == before.0 => {
                return Some(Step::Back.then(Step::Toast(told::problem(problem))));
            }
            Notice::Answer { result: Ok(ServerMessage::Hint { hint, .. }), .. } => {
                self.table.journal.note(t!("term-hint", notation = hint.mv.as_str()));
                if hint.ply == self.table.current.state.ply && self.line.is_empty() {
                    self.line.set(hint.mv.as_str());
                }
            }
            Notice::Answer { .. } => self.is_moving = false,
            Notice::Reconnecting => self.is_cut_off = true,
            Notice::Reconnected => self.is_cut_off = false,
            _ => {}
        }
        self.offer_routes();
        None
    }
}
