//! Breaking blocks into lines, for one width of column and one size of type.

use std::sync::LazyLock;

use super::GOLD;
use super::blocks::{Block, Word, Words};
use super::figures::Figure;
use crate::drawings::Colour;
use crate::margins::{INK, MUTED};
use crate::pdf::{Page, Type};
use crate::space::{Point, Rect, point};
use crate::typeface::Weight;

/// From one baseline to the next, in ems.
const LEADING: f32 = 1.27;
const HEADINGS: Colour = Colour([0x0a, 0x6a, 0x70, 0xff]);

/// A strip of a column, which is never divided.
pub(super) struct Line {
    /// The space above it, unless it is first in its column.
    pub(super) gap: f32,
    pub(super) height: f32,
    /// Whether a column must not end with it.
    pub(super) clings: bool,
    parts: Vec<Part>,
}

/// Something on a line. Distances are from the line's left end.
enum Part {
    Text { left: f32, text: String, style: Type },
    Underline { width: f32 },
    Figure { width: f32, figure: Figure },
}

#[derive(Clone, Copy)]
pub(super) struct Measure {
    pub(super) width: f32,
    /// Of the ordinary type.
    pub(super) size: f32,
}

impl Line {
    pub(super) fn write(&self, page: &mut Page<'_>, corner: Point) {
        for part in &self.parts {
            match part {
                Part::Text { left, text, style } => {
                    let baseline = self.height / 2.0 + 0.35 * style.size;
                    page.text(corner + point(*left, baseline), text, *style);
                }
                Part::Underline { width } => {
                    let from = corner + point(0.0, self.height);
                    page.line(from, from + point(*width, 0.0), 0.15, GOLD);
                }
                Part::Figure { width, figure } => {
                    let (left, top, height) = (corner.x, corner.y, self.height);
                    figure.draw(page, Rect { left, top, width: *width, height });
                }
            }
        }
    }
}

impl Measure {
    pub(super) fn lines(self, block: &Block) -> Vec<Line> {
        let sized = |share: f32| Self { size: self.size * share, ..self };
        let (gap, mut lines) = match block {
            Block::Heading(words) => {
                let mut lines = sized(1.2).wrapped(&words.0, 0.0, HEADINGS);
                lines.iter_mut().for_each(|line| line.clings = true);
                (0.8, lines)
            }
            Block::Paragraph(words) => (0.3, self.wrapped(&words.0, 0.0, INK)),
            Block::Item(words) => {
                let mut lines = self.wrapped(&words.0, self.size, INK);
                if let Some(first) = lines.first_mut() {
                    let style = Type { weight: Weight::Regular, size: self.size, colour: HEADINGS };
                    first.parts.insert(0, Part::Text { left: 0.0, text: "•".into(), style });
                }
                (0.15, lines)
            }
            Block::Row(cells) => (0.15, vec![self.row(cells)]),
            Block::Figure(figure, caption) => {
                let parts = vec![Part::Figure { width: self.width, figure: *figure }];
                let height = figure.height() * self.size;
                let mut lines = vec![Line { gap: 0.0, height, clings: true, parts }];
                lines.extend(sized(0.88).centred(&caption.0));
                lines[1].gap = 0.3 * self.size;
                (0.6, lines)
            }
        };
        if let Some(first) = lines.first_mut() {
            first.gap = gap * self.size;
        }
        lines
    }

    /// At most `most` lines, which end in an ellipsis if there was more.
    pub(super) fn abridged(self, words: &Words, colour: Colour, most: usize) -> Vec<Line> {
        let mut lines =
            Self { width: self.width - self.size, ..self }.wrapped(&words.0, 0.0, colour);
        if lines.len() > most {
            lines.truncate(most);
            if let Some(Part::Text { text, .. }) = lines[most - 1].parts.last_mut() {
                text.push('…');
            }
        }
        lines
    }

    fn wrapped(self, words: &[Word], indent: f32, colour: Colour) -> Vec<Line> {
        let rows = rows(words, (self.width - indent) / self.size);
        // A paragraph leaves neither its first line nor its last alone in a column.
        let clings = |n: usize| n + 1 < rows.len() && (n == 0 || n + 2 == rows.len());
        let line = |(n, row): (usize, &Vec<Word>)| Line {
            clings: clings(n),
            ..self.line(row, indent, colour)
        };
        rows.iter().enumerate().map(line).collect()
    }

    fn centred(self, words: &[Word]) -> Vec<Line> {
        let rows = rows(words, self.width / self.size);
        let line = |(n, row): (usize, &Vec<Word>)| {
            let indent = (self.width - width_of(row) * self.size) / 2.0;
            Line { clings: n + 1 < rows.len(), ..self.line(row, indent, MUTED) }
        };
        rows.iter().enumerate().map(line).collect()
    }

    fn line(self, words: &[Word], mut left: f32, colour: Colour) -> Line {
        let mut parts = Vec::new();
        for run in words.chunk_by(|one, next| one.weight == next.weight) {
            let text = Vec::from_iter(run.iter().map(|word| word.text.as_str())).join(" ");
            let style = Type { weight: run[0].weight, size: self.size, colour };
            parts.push(Part::Text { left, text, style });
            left += (width_of(run) + space(style.weight)) * self.size;
        }
        Line { gap: 0.0, height: LEADING * self.size, clings: false, parts }
    }

    fn row(self, cells: &[String]) -> Line {
        let room = self.width / cells.len() as f32;
        let cell = |(n, text): (usize, &String)| {
            let weight = if n == 0 { Weight::Bold } else { Weight::Regular };
            let style = Type { weight, size: self.size, colour: INK }.fitting(text, room);
            let inset = if n == 0 { 0.0 } else { (room - style.width(text)) / 2.0 };
            Part::Text { left: n as f32 * room + inset, text: text.clone(), style }
        };
        let underline = Part::Underline { width: self.width };
        let parts = cells.iter().enumerate().map(cell).chain([underline]).collect();
        Line { gap: 0.0, height: LEADING * self.size, clings: true, parts }
    }
}

/// Fills each row of `room` ems with as many words as it takes.
fn rows(words: &[Word], room: f32) -> Vec<Vec<Word>> {
    let (mut rows, mut used) = (Vec::<Vec<Word>>::new(), 0.0);
    for word in words.iter().flat_map(|word| chopped(word, room)) {
        let taken = word.width + space(word.weight);
        match rows.last_mut() {
            Some(row) if used + word.width <= room => row.push(word),
            _ => {
                rows.push(vec![word]);
                used = 0.0;
            }
        }
        used += taken;
    }
    rows
}

/// A word in pieces that each fit in `room`.
fn chopped(word: &Word, room: f32) -> Vec<Word> {
    if word.width <= room {
        return vec![word.clone()];
    }
    let mut pieces = Vec::<Word>::new();
    for letter in word.text.chars().map(|letter| Word::new(letter.into(), word.weight)) {
        match pieces.last_mut() {
            Some(piece) if piece.width + letter.width <= room => {
                piece.text += &letter.text;
                piece.width += letter.width;
            }
            _ => pieces.push(letter),
        }
    }
    pieces
}

/// Of some words and the spaces between them, in ems.
fn width_of(words: &[Word]) -> f32 {
    let spaces: f32 = words.iter().rev().skip(1).map(|word| space(word.weight)).sum();
    spaces + words.iter().map(|word| word.width).sum::<f32>()
}

fn space(weight: Weight) -> f32 {
    static SPACES: LazyLock<[f32; 2]> = LazyLock::new(|| Weight::ALL.map(|it| it.width(" ")));
    SPACES[weight as usize]
}
