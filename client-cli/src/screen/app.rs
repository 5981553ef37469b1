//! The stack of open pages, and the steps that they ask for.

use std::mem;

use anyhow::Result;
use crossterm::event::KeyCode;
use futures_util::future::{FutureExt, LocalBoxFuture};
use futures_util::stream::FuturesUnordered;
use lozenge_client::{Connection, Error, Notice};
use lozenge_protocol::{Command, MatchId, MatchRef, ServerMessage, Watching};
use ratatui::Frame;

use super::channel::{self, Channel};
use super::console;
use super::page::{Input, Page, Session, Step};
use super::pages::{Home, TablePage, TournamentPage, help};
use super::widgets::Chrome;
use crate::catalogue::t;
use crate::terminal::Look;
use crate::{table, told};

/// Tells a page from any that was in its place before.
type PageId = u64;

pub(super) struct App {
    pages: Vec<(PageId, Box<dyn Page>)>,
    opened: PageId,
    session: Option<Session>,
    chrome: Chrome,
    channel: Channel,
    /// A refusal or a notice, shown until the next key.
    pub(super) toast: Option<String>,
    pub(super) work: FuturesUnordered<LocalBoxFuture<'static, (PageId, Result<Step>)>>,
    pub(super) outbox: Vec<Command>,
    new_connection: Option<Connection>,
    is_reconnecting: bool,
    /// The ticket of the command that will open a table. A second is not sent meanwhile.
    entering: Option<u64>,
    /// The match that quick match or a tournament has found, whose table is about to open.
    found: Option<MatchId>,
    watched: Option<MatchRef>,
    watches_lobbies: bool,
}

impl App {
    pub(super) fn new(first: Box<dyn Page>, session: Option<Session>, look: Look) -> Self {
        let mut app = Self {
            pages: Vec::new(),
            opened: 0,
            session,
            chrome: Chrome::new(look),
            channel: Channel::default(),
            toast: None,
            work: FuturesUnordered::new(),
            outbox: Vec::new(),
            new_connection: None,
            is_reconnecting: false,
            entering: None,
            found: None,
            watched: None,
            watches_lobbies: false,
        };
        app.open(first);
        app
    }

    pub(super) fn is_done(&self) -> bool {
        self.pages.is_empty()
    }

    pub(super) fn farewell(&self) -> Option<String> {
        let table = self.pages.iter().find_map(|(_, page)| page.table())?;
        table.farewell(self.session.as_ref()?.identity.server())
    }

    pub(super) fn take_connection(&mut self) -> Option<Connection> {
        self.new_connection.take()
    }

    /// Sends what the pages have asked for, and subscribes to just what is on show.
    pub(super) fn send_through(&mut self, connection: &mut Connection) {
        self.channel.subscribe(connection);
        let wanted = self.pages.iter().find_map(|(_, page)| page.table()).map(|table| table.at());
        if self.watched != wanted {
            let unwanted = mem::replace(&mut self.watched, wanted);
            self.outbox.extend(unwanted.map(|at| Command::Unwatch { at }));
        }
        let is_home = self.pages.len() == 1;
        if mem::replace(&mut self.watches_lobbies, is_home) != is_home {
            self.outbox.push(if is_home { Command::WatchLobbies } else { Command::UnwatchLobbies });
        }
        for command in mem::take(&mut self.outbox) {
            let enters = matches!(
                command,
                Command::Create(_) | Command::Join { .. } | Command::Watch { .. }
            );
            if enters && self.entering.is_some() {
                continue;
            }
            match connection.send(command) {
                Ok(ticket) if enters => self.entering = Some(ticket),
                Ok(_) => {}
                Err(error) => self.toast = Some(told::error(&error)),
            }
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        if let Some((_, page)) = self.pages.last_mut() {
            let player = self.session.as_ref().map(|session| &session.me.player);
            self.chrome.draw(
                frame,
                page.as_mut(),
                player,
                self.channel.unread,
                self.is_reconnecting,
                self.toast.as_deref(),
            );
        }
    }

    pub(super) fn input(&mut self, input: &Input) {
        if matches!(input, Input::Resized) {
            return;
        }
        if !matches!(input, Input::Release(_)) {
            self.toast = None;
        }
        let input = &self.chrome.key_under(input).map_or_else(|| input.clone(), Input::Key);
        let Some((_, page)) = self.pages.last_mut() else { return };
        let step = match input {
            Input::Key(KeyCode::Char('?')) if !page.is_typing() => {
                Some(Step::open(help(page.game())))
            }
            _ => page.input(input),
        };
        self.take(step);
    }

    pub(super) fn hear(&mut self, notice: &Notice) {
        if let Some(Err(error)) = self.session.as_ref().map(|s| s.identity.store.witness(notice)) {
            self.toast = Some(told::error(&*error));
        }
        let is_own = self.channel.hear(notice);
        channel::summons(notice).into_iter().for_each(|id| self.summon(id));
        self.read_inbox();
        if is_own {
            return;
        }
        // From the top down, so that a page which closes takes those above it along.
        for at in (0..self.pages.len()).rev() {
            if let Some(step) = self.pages.get_mut(at).and_then(|(_, page)| page.hear(notice)) {
                self.pages.truncate(at + 1);
                self.take(Some(step));
            }
        }
        match notice {
            Notice::Reconnecting => self.is_reconnecting = true,
            Notice::Reconnected => self.is_reconnecting = false,
            Notice::Answer { ticket, result, .. } => {
                self.entering.take_if(|entering| entering == ticket);
                match result {
                    Ok(ServerMessage::Watching(watching)) => {
                        self.found.take_if(|found| *found == watching.snapshot.info.id);
                        self.sit(watching);
                    }
                    Ok(ServerMessage::Seek { seek, .. }) => {
                        self.found = seek.match_id.or(self.found);
                    }
                    Ok(_) => {}
                    Err(Error::Refused(problem)) => self.toast = Some(told::problem(problem)),
                    Err(_) => {
                        self.toast = Some(t!("term-in-doubt"));
                    }
                }
            }
            Notice::News(ServerMessage::Watching(watching)) => {
                let id = watching.snapshot.info.id;
                let shows = |page: &dyn Page| page.table().is_some_and(|t| t.current.info.id == id);
                if self.found.take_if(|found| *found == id).is_some()
                    && !self.pages.iter().any(|(_, page)| shows(page.as_ref()))
                {
                    self.sit(watching);
                }
            }
            _ => {}
        }
    }

    pub(super) fn tick(&mut self) {
        let step = self.pages.last_mut().and_then(|(_, page)| page.tick(false));
        self.take(step);
    }

    pub(super) fn finish(&mut self, asker: PageId, outcome: Result<Step>) {
        let is_on_top = self.pages.last().is_some_and(|(id, _)| *id == asker);
        match outcome {
            Ok(step) if is_on_top || step.is_for_the_app() => self.take(Some(step)),
            Err(error) if is_on_top => self.toast = Some(told::error(&*error)),
            _ => {}
        }
    }

    pub(super) fn open(&mut self, page: Box<dyn Page>) {
        self.opened += 1;
        self.pages.push((self.opened, page));
        self.show_top();
    }

    /// A table stands on its tournament's page, or else on the home page, whatever led to it.
    pub(super) fn sit(&mut self, watching: &Watching) {
        let Some(session) = &self.session else { return };
        let (info, page) = (&watching.snapshot.info, TablePage::new(watching, session));
        let is_its_own =
            |page: &dyn Page| page.tournament().is_some_and(|it| Some(it) == info.tournament);
        let own = self.pages.iter().rposition(|(_, page)| is_its_own(page.as_ref()));
        self.pages.truncate(own.unwrap_or(0) + 1);
        if let Some(id) = info.tournament.filter(|_| own.is_none()) {
            self.opened += 1;
            self.pages
                .push((self.opened, Box::new(TournamentPage::new(session, id, Some(info.id)))));
        }
        self.open(Box::new(page));
    }

    /// Takes the player to a tournament's table, unless they are there or on the clock elsewhere.
    fn summon(&mut self, id: MatchId) {
        let shown = self.pages.iter().find_map(|(_, page)| page.table());
        if shown.is_none_or(|table| table.current.info.id != id && !table.is_on_the_clock()) {
            self.found = Some(id);
            self.outbox.push(table::watch(id.into()));
            console::ring();
        }
    }

    fn read_inbox(&mut self) {
        let step = self.session.as_ref().and_then(|session| self.channel.read(&session.me.client));
        self.take(step);
    }

    fn show_top(&mut self) {
        let step = self.pages.last_mut().and_then(|(_, page)| page.tick(true));
        self.take(step);
    }

    fn take(&mut self, step: Option<Step>) {
        let Some(step) = step else { return };
        match step {
            Step::Open(page) => self.open(page),
            Step::Replace(page) => {
                self.pages.pop();
                self.open(page);
            }
            Step::Back => {
                self.pages.pop();
                self.show_top();
            }
            Step::Toast(text) => self.toast = Some(text),
            Step::Send(command) => self.outbox.push(command),
            Step::Work(work) => {
                let asker = self.pages.last().map_or(0, |(id, _)| *id);
                self.work.push(work.map(move |outcome| (asker, outcome)).boxed_local());
            }
            Step::Load(fetched) => {
                if let Some((_, page)) = self.pages.last_mut() {
                    page.load(fetched);
                }
            }
            Step::Refresh => self.show_top(),
            Step::Inbox(read) => {
                let shown = self.pages.iter().find_map(|(_, page)| page.table());
                let news = self
                    .channel
                    .take(read.as_ref(), shown.map(|table| table.current.info.id).or(self.found));
                self.toast = news.or(self.toast.take());
                self.read_inbox();
            }
            Step::Become(new) => {
                let (session, connection, watching) = *new;
                *self = Self::new(Box::new(Home::new(&session)), Some(session), self.chrome.look);
                self.new_connection = Some(connection);
                watching.iter().for_each(|watching| self.sit(watching));
            }
            Step::Both(steps) => steps.into_iter().for_each(|step| self.take(Some(step))),
        }
    }
}
