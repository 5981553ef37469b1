//! A page that shows what it fetches as rows, each with keys of its own: the inbox, friends, devices.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use futures_util::future::{FutureExt, LocalBoxFuture};
use lozenge_client::Notice;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Menu, panel, row};
use crate::catalogue::t;
use crate::screen::channel;
use crate::screen::page::{Fetched, Input, Key, Page, Session, Step};
use crate::terminal::{Look, wrap};
use crate::told;

/// How often a list that follows other people is fetched again.
const REFRESH: Duration = Duration::from_secs(5);

/// What a list shows.
pub(in crate::screen) struct Sheet {
    heading: Vec<String>,
    rows: Vec<Row>,
    choices: Vec<Choice>,
}

pub(in crate::screen) struct Row {
    /// What keeps the row under the player's finger when others come and go.
    id: String,
    line: Line<'static>,
    choices: Vec<Choice>,
}

struct Choice {
    key: KeyCode,
    meaning: String,
    step: Box<dyn Fn(&Session) -> Step>,
}

impl Sheet {
    /// `rows`, or the sentence `empty` if there are none.
    pub(in crate::screen) fn new(rows: impl IntoIterator<Item = Row>, empty: String) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        Self::headed(rows.is_empty().then_some(empty), rows)
    }

    pub(in crate::screen) fn headed(
        heading: impl IntoIterator<Item = String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        Self {
            heading: heading.into_iter().collect(),
            rows: rows.into_iter().collect(),
            choices: Vec::new(),
        }
    }

    /// With a key that works on any row.
    pub(in crate::screen) fn key(
        mut self,
        key: char,
        meaning: String,
        step: impl Fn(&Session) -> Step + 'static,
    ) -> Self {
        self.choices.push(Choice { key: KeyCode::Char(key), meaning, step: Box::new(step) });
        self
    }
}

impl Row {
    /// A row on which Enter does nothing yet.
    pub(in crate::screen) fn new(id: impl ToString, line: impl Into<Line<'static>>) -> Self {
        Self { id: id.to_string(), line: line.into(), choices: Vec::new() }
    }

    /// A row that names what choosing it does.
    pub(in crate::screen) fn action(
        name: String,
        step: impl Fn(&Session) -> Step + 'static,
    ) -> Self {
        Self::new(&name, name.clone()).key(KeyCode::Enter, t!("term-does-choose"), step)
    }

    pub(in crate::screen) fn key(
        mut self,
        key: KeyCode,
        meaning: String,
        step: impl Fn(&Session) -> Step + 'static,
    ) -> Self {
        self.choices.push(Choice { key, meaning, step: Box::new(step) });
        self
    }
}

pub(in crate::screen) struct List {
    title: String,
    session: Session,
    fetch: Box<dyn Fn(Session) -> LocalBoxFuture<'static, Result<Sheet>>>,
    sheet: Sheet,
    menu: Menu,
    is_live: bool,
    /// When a live list is next fetched.
    due: Instant,
}

impl List {
    /// A list that is fetched whenever it comes on top.
    pub(in crate::screen) fn new<F>(
        title: String,
        session: &Session,
        fetch: impl Fn(Session) -> F + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Sheet>> + 'static,
    {
        Self {
            title,
            session: session.clone(),
            fetch: Box::new(move |session| fetch(session).boxed_local()),
            sheet: Sheet::new([], t!("term-loading")),
            menu: Menu::default(),
            is_live: false,
            due: Instant::now(),
        }
    }

    /// The same, fetched also on a notice and every few seconds.
    pub(in crate::screen) fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    fn choices(&self) -> impl Iterator<Item = &Choice> {
        let own = self.sheet.rows.get(self.menu.selected).into_iter().flat_map(|row| &row.choices);
        own.chain(&self.sheet.choices)
    }
}

impl Page for List {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        let keys = self.choices().map(|choice| Key::new(choice.key, choice.meaning.clone()));
        keys.chain([Key::new(KeyCode::Esc, t!("term-does-back"))]).collect()
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let inner = panel(frame, area, &self.title, true);
        let heading = self.sheet.heading.iter().flat_map(|line| wrap(line, inner.width.into()));
        // The rows come first in a small window.
        let room = usize::from(inner.height).saturating_sub(self.sheet.rows.len().min(5) + 1);
        let mut used = 0;
        for (number, line) in heading.take(room).enumerate() {
            frame.render_widget(Line::from(line), row(inner, number));
            used = number as u16 + 2;
        }
        let rest = Rect { y: inner.y + used, height: inner.height - used, ..inner };
        self.menu.draw(
            frame,
            rest,
            self.sheet.rows.iter().map(|row| row.line.clone()).collect(),
            true,
        );
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let key = match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q')) => return Some(Step::Back),
            Input::Key(KeyCode::Char(key)) => KeyCode::Char(key.to_ascii_lowercase()),
            _ => self.menu.input(input, self.sheet.rows.len()).map(|_| KeyCode::Enter)?,
        };
        self.choices().find(|choice| choice.key == key).map(|choice| (choice.step)(&self.session))
    }

    fn hear(&mut self, notice: &Notice) -> Option<Step> {
        if channel::is_news(notice) {
            self.due = Instant::now();
        }
        None
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        if !just_shown && (!self.is_live || Instant::now() < self.due) {
            return None;
        }
        self.due = Instant::now() + REFRESH;
        let sheet = (self.fetch)(self.session.clone());
        Some(Step::work(async move {
            let failed = |error: anyhow::Error| Sheet::new([], told::error(&*error));
            Ok(Step::Load(Fetched::Sheet(sheet.await.unwrap_or_else(failed))))
        }))
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Sheet(sheet) = fetched {
            let held = self.sheet.rows.get(self.menu.selected).map(|row| &row.id);
            let place = sheet.rows.iter().position(|row| Some(&row.id) == held);
            (self.menu.selected, self.sheet) = (place.unwrap_or(self.menu.selected), sheet);
        }
    }
}
