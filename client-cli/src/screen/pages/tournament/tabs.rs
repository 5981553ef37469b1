//! The standings, the pairings and the bracket, of which a tournament's page shows one at a time.

use std::cmp::Reverse;

use crossterm::event::KeyCode;
use lozenge_protocol::{MatchId, PlayerId, Seq, Tournament};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::catalogue::t;
use crate::screen::page::Input;
use crate::screen::widgets::{ACCENT, FAINT, Menu, draw_tabs, row};
use crate::tournament;

/// The columns that the figures of the standings take, beside a name.
const STANDINGS_FIGURES: usize = 51;
const NARROWEST_NAME: usize = 14;

/// What a row leads to.
#[derive(Clone, Copy)]
pub(super) enum Chosen {
    Player(PlayerId),
    Match(MatchId),
}

struct Tab {
    name: String,
    headings: Option<String>,
    rows: Vec<(Line<'static>, Option<Chosen>)>,
}

#[derive(Default)]
pub(super) struct Tabs {
    tabs: Vec<Tab>,
    /// The state and the width for which `tabs` were laid out.
    laid_out: Option<(Seq, u16)>,
    open: usize,
    areas: Vec<Rect>,
    menu: Menu,
}

impl Tabs {
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        area: Rect,
        shown: &Tournament,
        me: PlayerId,
    ) {
        if self.laid_out.replace((shown.seq, area.width)) != Some((shown.seq, area.width)) {
            self.lay_out(shown, me, area.width.into());
        }
        let names = self.tabs.iter().map(|tab| tab.name.as_str());
        self.areas = draw_tabs(frame, row(area, 0), names, self.open);
        let Some(tab) = self.tabs.get(self.open) else { return };
        frame.render_widget(
            Line::styled(tab.headings.clone().unwrap_or_default(), FAINT),
            row(area, 1),
        );
        let rest = Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area };
        self.menu.draw(frame, rest, tab.rows.iter().map(|(line, _)| line.clone()).collect(), true);
    }

    pub(super) fn in_hand(&self) -> Option<Chosen> {
        self.tabs.get(self.open)?.rows.get(self.menu.selected)?.1
    }

    pub(super) fn input(&mut self, input: &Input) -> Option<Chosen> {
        let clicked = |at| self.areas.iter().position(|area| area.contains(at));
        let next = match input {
            Input::Key(KeyCode::Right | KeyCode::Tab) => self.open + 1,
            Input::Key(KeyCode::Left | KeyCode::BackTab) => {
                self.open + self.tabs.len().checked_sub(1)?
            }
            Input::Click(at) if clicked(*at).is_some() => clicked(*at)?,
            _ => {
                let rows = &self.tabs.get(self.open)?.rows;
                return rows[self.menu.input(input, rows.len())?].1;
            }
        };
        (self.open, self.menu.selected) = (next.checked_rem(self.tabs.len())?, 0);
        None
    }

    fn lay_out(&mut self, shown: &Tournament, me: PlayerId, width: usize) {
        let room = width.saturating_sub(STANDINGS_FIGURES).max(NARROWEST_NAME);
        let players = shown.standings.iter().map(|row| {
            (row.player.id == me, row.bot.is_none().then_some(Chosen::Player(row.player.id)))
        });
        let standings = tournament::standings(shown, room);

        let mut latest_first = Vec::from_iter(&shown.pairings);
        latest_first.sort_by_key(|pairing| Reverse(pairing.round));
        let tables = latest_first
            .iter()
            .map(|it| (it.players.contains(&me), it.match_id.map(Chosen::Match)));
        let pairings = tournament::pairings(shown, latest_first.iter().copied(), Some(width));

        self.tabs = vec![
            tab(t!("term-standings"), standings, players),
            tab(t!("term-pairings"), pairings, tables),
        ];
        let rows = Vec::from_iter(
            tournament::bracket(shown, width).into_iter().map(|line| (line.into(), None)),
        );
        self.tabs.extend((!rows.is_empty()).then(|| Tab {
            name: t!("term-bracket"),
            headings: None,
            rows,
        }));
    }
}

/// `lines` begin with their headings. Each of `rows` says whether it is the player's, and where it leads.
fn tab(
    name: String,
    lines: Vec<String>,
    rows: impl Iterator<Item = (bool, Option<Chosen>)>,
) -> Tab {
    let mut lines = lines.into_iter();
    let headings = lines.next();
    let rows = lines.zip(rows).map(|(line, (is_mine, leads_to))| {
        (Line::styled(line, if is_mine { ACCENT } else { Style::new() }), leads_to)
    });
    Tab { name, headings, rows: rows.collect() }
}
