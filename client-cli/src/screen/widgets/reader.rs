//! A page of text under tabs, which scrolls: the help, the rules and the rankings.

use anyhow::Result;
use crossterm::event::KeyCode;
use futures_util::future::LocalBoxFuture;
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{FAINT, draw_tabs, row};
use crate::catalogue::t;
use crate::screen::page::{Fetched, Input, Key, Page, Step};
use crate::terminal::{Look, wrap};

pub(in crate::screen) struct Tab {
    name: String,
    text: Text,
}

enum Text {
    /// Laid out anew for each width.
    Flowing(Box<dyn Fn(usize) -> Vec<Line<'static>>>),
    /// Fetched whenever the tab is opened.
    Remote(Box<dyn Fn() -> LocalBoxFuture<'static, Result<Vec<String>>>>, Vec<String>),
}

impl Tab {
    pub(in crate::screen) fn flowing(
        name: String,
        lay_out: impl Fn(usize) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { name, text: Text::Flowing(Box::new(lay_out)) }
    }

    pub(in crate::screen) fn remote<F>(name: String, fetch: impl Fn() -> F + 'static) -> Self
    where
        F: Future<Output = Result<Vec<String>>> + 'static,
    {
        let text = Text::Remote(Box::new(move || Box::pin(fetch())), vec![t!("term-loading")]);
        Self { name, text }
    }
}

pub(in crate::screen) struct Reader {
    title: String,
    tabs: Vec<Tab>,
    open: usize,
    scroll: usize,
    tab_areas: Vec<Rect>,
    page_height: usize,
}

impl Reader {
    pub(in crate::screen) fn new(title: String, tabs: Vec<Tab>) -> Self {
        Self { title, tabs, open: 0, scroll: 0, tab_areas: Vec::new(), page_height: 1 }
    }

    /// One tab of lines, which are wrapped.
    pub(in crate::screen) fn plain(title: String, lines: Vec<String>) -> Self {
        let lay_out =
            move |width| lines.iter().flat_map(|line| wrap(line, width)).map(Into::into).collect();
        Self::new(title.clone(), vec![Tab::flowing(title, lay_out)])
    }

    pub(in crate::screen) fn turn_to(&mut self, tab: usize) -> Option<Step> {
        (self.open, self.scroll) = (tab % self.tabs.len().max(1), 0);
        let Text::Remote(fetch, _) = &self.tabs.get(self.open)?.text else { return None };
        let (open, text) = (self.open, fetch());
        Some(Step::work(async move { Ok(Step::Load(Fetched::Text(open, text.await?))) }))
    }
}

impl Page for Reader {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            Key::group("←→", t!("term-does-tab")),
            Key::group("↑↓", t!("term-does-scroll")),
            Key::new(KeyCode::Esc, t!("term-does-back")),
        ]
    }

    /// A `?` closes the help that it opened.
    fn is_typing(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        let names = self.tabs.iter().map(|tab| tab.name.as_str());
        self.tab_areas = draw_tabs(frame, row(area, 0).inner(Margin::new(1, 0)), names, self.open);
        let body = Rect { y: area.y + 2, height: area.height - 2, ..area }.inner(Margin::new(2, 0));
        let lines = match self.tabs.get(self.open).map(|tab| &tab.text) {
            Some(Text::Flowing(lay_out)) => lay_out(usize::from(body.width).min(100)),
            Some(Text::Remote(_, lines)) => lines.iter().cloned().map(Line::from).collect(),
            None => Vec::new(),
        };
        self.page_height = body.height.into();
        let most = lines.len().saturating_sub(self.page_height);
        self.scroll = self.scroll.min(most);
        for (number, line) in lines.into_iter().skip(self.scroll).take(self.page_height).enumerate()
        {
            frame.render_widget(line, row(body, number));
        }
        for (is_more, arrow, y) in
            [(self.scroll > 0, "▲", body.y), (self.scroll < most, "▼", body.bottom() - 1)]
        {
            frame.render_widget(
                Span::styled(if is_more { arrow } else { "" }, FAINT),
                Rect::new(body.right(), y, 1, 1),
            );
        }
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        let page = self.page_height as isize - 1;
        let by = match input {
            Input::Key(KeyCode::Esc | KeyCode::Char('q' | '?')) => return Some(Step::Back),
            Input::Key(KeyCode::Right | KeyCode::Tab) => return self.turn_to(self.open + 1),
            Input::Key(KeyCode::Left | KeyCode::BackTab) => {
                return self.turn_to(self.open + self.tabs.len() - 1);
            }
            Input::Click(at) => {
                return self.turn_to(self.tab_areas.iter().position(|tab| tab.contains(*at))?);
            }
            Input::Key(KeyCode::Up) => -1,
            Input::Key(KeyCode::Down) => 1,
            Input::Key(KeyCode::PageUp) => -page,
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => page,
            Input::Key(KeyCode::Home) => isize::MIN,
            Input::Key(KeyCode::End) => isize::MAX,
            Input::Wheel(_, by) => 3 * isize::from(*by),
            _ => 0,
        };
        self.scroll = self.scroll.saturating_add_signed(by);
        None
    }

    fn tick(&mut self, just_shown: bool) -> Option<Step> {
        just_shown.then(|| self.turn_to(self.open))?
    }

    fn load(&mut self, fetched: Fetched) {
        if let Fetched::Text(tab, fetched) = fetched
            && let Some(Tab { text: Text::Remote(_, lines), .. }) = self.tabs.get_mut(tab)
        {
            *lines = fetched;
        }
    }
}
