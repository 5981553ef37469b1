//! What a page is: it draws itself, and answers what happens with a step for the app to take.

use anyhow::Result;
use crossterm::event::KeyCode;
use futures_util::future::{FutureExt, LocalBoxFuture};
use lozenge_client::{Connection, Notice};
use lozenge_protocol::{
    Command, Ladder, Match, MatchPage, Notifications, Orders, Tournament, TournamentId, Watching,
};
use lozenge_rules::{GameId, Notation};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use super::widgets::Sheet;
use crate::catalogue::t;
use crate::identity::{Identity, Me};
use crate::puzzle::Judged;
use crate::table::Table;
use crate::terminal::Look;

pub(super) trait Page {
    fn title(&self) -> String;

    /// The main keys, for the bottom line.
    fn keys(&self) -> Vec<Key>;

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, look: Look);

    fn input(&mut self, input: &Input) -> Option<Step>;

    /// Whether a `?` is text here, rather than a call for help.
    fn is_typing(&self) -> bool {
        false
    }

    /// The game whose rules the help opens with.
    fn game(&self) -> Option<GameId> {
        None
    }

    /// The match that must be watched for as long as this page is open.
    fn table(&self) -> Option<&Table> {
        None
    }

    /// The tournament whose tables open on top of this page.
    fn tournament(&self) -> Option<TournamentId> {
        None
    }

    /// Every open page hears every notice.
    fn hear(&mut self, _notice: &Notice) -> Option<Step> {
        None
    }

    /// Called several times a second while this page is on top, and as soon as it comes there.
    fn tick(&mut self, _just_shown: bool) -> Option<Step> {
        None
    }

    /// Takes what this page's own work has fetched.
    fn load(&mut self, _fetched: Fetched) {}
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(KeyCode),
    Control(char),
    Paste(String),
    Click(Position),
    Release(Position),
    /// The wheel was turned here, by so many notches down.
    Wheel(Position, i16),
    /// A table should move by so many steps right and down.
    Pan(i16, i16),
    Resized,
}

/// A key and what it does. Clicking it presses it.
pub(super) struct Key {
    pub(super) label: String,
    pub(super) meaning: String,
    pub(super) code: Option<KeyCode>,
}

impl Key {
    pub(super) fn new(code: KeyCode, meaning: String) -> Self {
        let label = match code {
            KeyCode::Enter => t!("term-key-enter"),
            KeyCode::Esc => t!("term-key-esc"),
            KeyCode::Tab => t!("term-key-tab"),
            KeyCode::Char(' ') => t!("term-key-space"),
            other => other.to_string(),
        };
        Self { label, meaning, code: Some(code) }
    }

    /// Several keys with one job, which a click cannot choose between.
    pub(super) fn group(label: impl Into<String>, meaning: String) -> Self {
        Self { label: label.into(), meaning, code: None }
    }
}

pub(super) enum Step {
    Open(Box<dyn Page>),
    /// Open this page in the place of the one that asks.
    Replace(Box<dyn Page>),
    Back,
    Toast(String),
    /// Send a command. If it is answered by `watching`, that table opens.
    Send(Command),
    /// Do slow work, and take the step that it ends in if the page is still on top.
    Work(LocalBoxFuture<'static, Result<Step>>),
    Load(Fetched),
    /// Have the page on top fetch what it shows again.
    Refresh,
    /// Take in the inbox, if it could be read.
    Inbox(Option<Notifications>),
    /// Start again at home, as another player or on another server, and perhaps at a table.
    Become(Box<(Session, Connection, Option<Watching>)>),
    Both(Box<[Step; 2]>),
}

impl Step {
    pub(super) fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub(super) fn work(work: impl Future<Output = Result<Self>> + 'static) -> Self {
        Self::Work(work.boxed_local())
    }

    /// Does `work`, which says what it has done, and then takes `next` and shows that.
    pub(super) fn doing(work: impl Future<Output = Result<String>> + 'static, next: Self) -> Self {
        Self::work(async move {
            let done = work.await?;
            Ok(next.then(Self::Toast(done)))
        })
    }

    /// Whether it holds whatever page is now on top, as a change of player does once it is stored.
    pub(super) fn is_for_the_app(&self) -> bool {
        match self {
            Self::Become(_) | Self::Inbox(_) => true,
            Self::Both(steps) => steps[0].is_for_the_app(),
            _ => false,
        }
    }

    pub(super) fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}

pub(super) enum Fetched {
    /// One's own matches and challenges, and the matches being played, where they could be had.
    Matches {
        mine: Option<Vec<Match>>,
        live: Option<Vec<Match>>,
    },
    Sheet(Sheet),
    Orders(Orders),
    /// Nothing, if it could not be had.
    Ladder(Option<Ladder>),
    /// What came of a move in a puzzle; nothing, if it was refused.
    Judged(Option<Box<Judged>>),
    /// A bot's move, which was asked for under this number.
    Reply(u32, Option<Notation>),
    Tournament(Box<Tournament>),
    /// A page of the list that was asked for under this number.
    Page(u32, MatchPage),
    /// The text of the tab with this number.
    Text(usize, Vec<String>),
}

/// Who is playing, and where.
#[derive(Clone, Debug)]
pub(super) struct Session {
    pub(super) identity: Identity,
    pub(super) me: Me,
}

impl Session {
    /// Fetches the player's place on the ladder. Without it, a page offers the named levels.
    pub(super) fn ladder(&self) -> Step {
        let client = self.me.client.clone();
        Step::work(async move { Ok(Step::Load(Fetched::Ladder(client.ladder().await.ok()))) })
    }
}
