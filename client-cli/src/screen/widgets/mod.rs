//! The parts that pages are made of.

mod chrome;
pub(super) mod completion;
mod desk;
mod editor;
mod form;
mod list;
mod menu;
mod note;
mod picker;
mod pointer;
mod reader;
mod seats;
mod stage;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Borders, Padding};
use unicode_width::UnicodeWidthStr;

pub(super) use self::chrome::Chrome;
pub(super) use self::desk::{Desk, Picked, Remarks, Typed};
pub(super) use self::editor::Editor;
pub(super) use self::form::{Field, Form};
pub(super) use self::list::{List, Row, Sheet};
pub(super) use self::menu::Menu;
pub(super) use self::note::Note;
pub(super) use self::picker::{Pick, Route};
pub(super) use self::pointer::Pointer;
pub(super) use self::reader::{Reader, Tab};
pub(super) use self::seats::{SeatRow, draw_seats};
pub(super) use self::stage::Stage;
use crate::draw::palette;

pub(super) const FAINT: Style = Style::new().fg(palette::FAINT);
pub(super) const ACCENT: Style = Style::new().fg(palette::ACCENT).bold();
/// What the keys act on. Being reversed, it shows without colours too.
pub(super) const SELECTED: Style = ACCENT.reversed();

/// Draws a box with a title, and returns the room inside it.
pub(super) fn panel(frame: &mut Frame<'_>, area: Rect, title: &str, is_active: bool) -> Rect {
    let block = Block::new()
        .borders(Borders::ALL)
        .border_type(BorderType::Rounded)
        .border_style(if is_active { ACCENT.not_bold() } else { FAINT })
        .padding(Padding::horizontal(1))
        .title(format!(" {title} ").bold());
    let inner = block.inner(area);
    frame.render_widget(block, area);
    inner
}

/// Draws a row of tabs, and returns the place of each. They slide along when there are too many.
pub(super) fn draw_tabs<'a>(
    frame: &mut Frame<'_>,
    area: Rect,
    names: impl Iterator<Item = &'a str>,
    open: usize,
) -> Vec<Rect> {
    let names: Vec<_> = names.map(|name| format!(" {name} ")).collect();
    let fits = |&first: &usize| {
        let shown = names.iter().take(open + 2).skip(first);
        shown.map(|name| name.width()).sum::<usize>() <= area.width.into()
    };
    let (first, mut x) = ((0..open).find(fits).unwrap_or(open), area.x);
    let tab = |(number, name)| {
        if number < first {
            return Rect::ZERO;
        }
        let name = Span::styled(name, if number == open { SELECTED } else { FAINT });
        let place = Rect { x, width: name.width() as u16, ..area }.intersection(area);
        x = place.right();
        frame.render_widget(name, place);
        place
    };
    names.into_iter().enumerate().map(tab).collect()
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// The row of `area` with this number, which is empty if there is no such row.
pub(super) fn row(area: Rect, number: usize) -> Rect {
    let y = area.y.saturating_add(number.try_into().unwrap_or(u16::MAX));
    if y < area.bottom() { Rect { y, height: 1, ..area } } else { Rect::ZERO }
}
