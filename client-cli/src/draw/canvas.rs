//! A sheet of characters that grows as it is drawn on, and knows where each spot lies.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::{Spot, palette};
use crate::terminal::{harmless, wrap};

#[derive(Debug, Default)]
pub(crate) struct Canvas {
    rows: Vec<Vec<Glyph>>,
    pub(crate) spots: Vec<(Spot, Rect)>,
    /// Where the last move ended.
    pub(crate) latest: Option<Rect>,
    /// The columns at the left and the rows at the top that stay put when the rest scrolls.
    pub(crate) pinned: (u16, u16),
    /// What has been marked as chosen, so that the next mark for the same spot goes to its twin.
    chosen: Vec<Rect>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub(crate) symbol: char,
    pub(crate) style: Style,
    /// Whether it is in one word with the character before it, as in `-7` or `10♦`.
    pub(crate) joined: bool,
    part: Part,
}

/// What a character is part of, which decides how a mark changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Plain,
    /// A card's face, which takes a mark as its background.
    Face,
    /// A card's outline, which takes it as its colour.
    Edge,
    /// The middle of an empty place, which becomes a target.
    Vacancy,
    /// The words that stand in an empty place, which stay legible when it becomes one.
    Name,
    /// The second column of a wide character.
    Covered,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// It can be picked, now or next.
    Open,
    Chosen,
    Cursor,
}

const BLANK: Glyph = Glyph { symbol: ' ', style: Style::new(), joined: false, part: Part::Plain };

impl Canvas {
    pub(crate) fn width(&self) -> u16 {
        self.rows.iter().map(Vec::len).max().unwrap_or(0) as u16
    }

    pub(crate) fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub(crate) fn rows(&self) -> &[Vec<Glyph>] {
        &self.rows
    }

    /// The columns that `text` takes here.
    pub(super) fn measure(text: &str) -> u16 {
        columns(text, Part::Plain).len().try_into().unwrap_or(u16::MAX)
    }

    /// Grows to at least this size.
    pub(super) fn reserve(&mut self, width: u16, height: u16) {
        self.at(width.saturating_sub(1), height.saturating_sub(1));
    }

    /// Writes `text`, over whatever background is there, and returns the column after it.
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.put_part(x, y, text, style, Part::Plain)
    }

    pub(super) fn put_part(&mut self, x: u16, y: u16, text: &str, style: Style, part: Part) -> u16 {
        let mut in_word = false;
        columns(text, part).into_iter().fold(x, |x, (symbol, part)| {
            let is_word = symbol != ' ' || part == Part::Covered;
            let joined = std::mem::replace(&mut in_word, is_word) && is_word;
            let glyph = self.at(x, y);
            let style = Style { bg: style.bg.or(glyph.style.bg), ..style };
            *glyph = Glyph { symbol, style, joined, part };
            x.saturating_add(1)
        })
    }

    /// Adds `text` below all else, in lines of at most `width`.
    pub(super) fn say(&mut self, text: &str, width: u16, style: Style) {
        for line in wrap(text, width.saturating_sub(2).into()) {
            self.put(1, self.height(), &line, style);
        }
    }

    /// Puts `open` and `close` on either side of the middle of `area`.
    pub(super) fn bracket(&mut self, area: Rect, [open, close]: [&str; 2], style: Style) {
        let y = area.y + area.height / 2;
        self.put(area.x.saturating_sub(1), y, open, style);
        self.put(area.right(), y, close, style);
    }

    /// Copies all of `other` here, with its corner at `x`, `y`.
    pub(super) fn paste(&mut self, x: u16, y: u16, other: Self) {
        let moved =
            |area: Rect| Rect { x: area.x.saturating_add(x), y: area.y.saturating_add(y), ..area };
        for (row, y) in other.rows.into_iter().zip(y..=u16::MAX) {
            row.into_iter().zip(x..=u16::MAX).for_each(|(glyph, x)| *self.at(x, y) = glyph);
        }
        self.spots.extend(other.spots.into_iter().map(|(spot, area)| (spot, moved(area))));
        self.latest = other.latest.map(moved).or(self.latest);
    }

    pub(crate) fn place(&self, spot: &Spot) -> Option<Rect> {
        self.spots.iter().find(|(at, _)| at == spot).map(|&(_, area)| area)
    }

    pub(super) fn mark(&mut self, spot: &Spot, mark: Mark) {
        let twins = self.spots.iter().filter(|(at, _)| at == spot).map(|&(_, area)| area);
        let mut areas: Vec<_> = twins.collect();
        areas.sort_by_key(|area| self.chosen.contains(area));
        let Some(&area) = areas.first() else { return };
        areas.truncate(if mark == Mark::Open { usize::MAX } else { 1 });
        for position in areas.into_iter().flat_map(Rect::positions) {
            self.at(position.x, position.y).mark(mark);
        }
        self.chosen.extend((mark == Mark::Chosen).then_some(area));
        match mark {
            Mark::Open => {}
            Mark::Chosen => self.bracket(area, ["<", ">"], Style::new().fg(palette::CHOSEN).bold()),
            Mark::Cursor => self.bracket(area, ["[", "]"], Style::new().fg(palette::CURSOR).bold()),
        }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'static>> {
        self.rows.iter().map(|row| {
            let runs = row.chunk_by(|a, b| a.style == b.style);
            runs.map(|run| {
                let shown = run.iter().filter(|glyph| glyph.part != Part::Covered);
                Span::styled(shown.map(|glyph| glyph.symbol).collect::<String>(), run[0].style)
            })
            .collect()
        })
    }

    fn at(&mut self, x: u16, y: u16) -> &mut Glyph {
        let (x, y) = (usize::from(x), usize::from(y));
        self.rows.resize_with(self.rows.len().max(y + 1), Vec::new);
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + 1), BLANK);
        &mut row[x]
    }
}

/// What goes in each column of `text`. A character that has none of its own is left out.
fn columns(text: &str, part: Part) -> Vec<(char, Part)> {
    let each = |symbol: char| {
        [(symbol, part), (' ', Part::Covered)].into_iter().take(symbol.width().unwrap_or(0))
    };
    harmless(text).chars().flat_map(each).collect()
}

impl Glyph {
    fn mark(&mut self, mark: Mark) {
        let tint: Color = match mark {
            Mark::Open => palette::OPEN,
            Mark::Chosen => palette::CHOSEN,
            Mark::Cursor => palette::CURSOR,
        };
        match self.part {
            // A card that has no colours is underlined instead.
            Part::Face if self.style.bg.is_none() => self.style = self.style.underlined(),
            Part::Face => self.style = self.style.bg(tint),
            Part::Edge => self.style = self.style.fg(tint).bold(),
            Part::Vacancy => {
                self.symbol = '○';
                self.style = self.style.fg(palette::FACE).bg(palette::TARGET).bold();
            }
            Part::Name => {
                self.style = self.style.fg(palette::FACE).bg(palette::TARGET).underlined();
            }
            Part::Plain | Part::Covered => {}
        }
    }
}
