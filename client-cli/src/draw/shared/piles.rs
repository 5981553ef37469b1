//! Piles of cards, by themselves and in grids.

use lozenge_rules::table::{Grid, Slot, Stack};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::lattice::Lattice;
use super::{Pen, Scale, owned, size};
use crate::draw::canvas::Part;
use crate::draw::cards::{self, LARGE, Large, SMALL};
use crate::draw::{Canvas, Spot, palette};
use crate::terminal::clip;
use crate::told;

/// The most columns of a pile's name or key, and of its note, that are written under it.
const NAME: usize = 14;
const NOTE: usize = 5;
/// The most columns of those words that stand in an empty place, where there is no row for them.
const INLINE: u16 = 6;

const NOTED: Style = Style::new().fg(palette::STONE).bold();

/// The room that one pile takes, with the words under it.
#[derive(Clone, Copy)]
struct Cell {
    width: u16,
    height: u16,
    /// The columns and the rows of the card.
    card: (u16, u16),
    has_caption: bool,
}

impl Cell {
    /// The cell for captions of up to `caption` columns; 0 for none.
    fn new(caption: u16, scale: Scale) -> Self {
        let (card, least) = match scale {
            Scale::Roomy | Scale::Large => ((LARGE, 3), LARGE + 4),
            Scale::Tight => ((LARGE, 3), LARGE + 2),
            Scale::Small | Scale::Least => ((SMALL, 1), SMALL + 2),
        };
        let has_caption = caption > 0;
        let height = card.1 + u16::from(has_caption) + u16::from(scale == Scale::Roomy);
        // An odd width has a middle.
        Self { width: least.max(caption + 1) | 1, height, card, has_caption }
    }
}

/// What is written under a pile.
struct Caption {
    name: String,
    note: String,
}

impl Caption {
    fn new(pile: &Stack, name: &str) -> Self {
        Self { name: clip(name, NAME), note: clip(pile.note.as_deref().unwrap_or(""), NOTE) }
    }

    fn gap(&self) -> u16 {
        (!self.name.is_empty() && !self.note.is_empty()).into()
    }

    fn width(&self) -> u16 {
        Canvas::measure(&self.name) + self.gap() + Canvas::measure(&self.note)
    }
}

pub(super) fn alone(pile: &Stack, pen: Pen<'_>) -> Canvas {
    let (mut canvas, caption) = (Canvas::default(), Caption::new(pile, &told::label(&pile.name)));
    let cell = Cell::new(caption.width(), pen.scale);
    draw(&mut canvas, pile, &caption, (0, 0), cell, pen);
    canvas
}

pub(super) fn grid(grid: &Grid, pen: Pen<'_>) -> Canvas {
    let lattice = Lattice::new(grid.slots.iter().map(|it| (it.x, it.y, it.pile.key.as_str())));
    let caption =
        |pile: &Stack| Caption::new(pile, if lattice.has_axes() { "" } else { &pile.key });
    let captions: Vec<_> = grid.slots.iter().map(|slot| caption(&slot.pile)).collect();
    let widest = captions.iter().map(Caption::width).max().unwrap_or(0);
    let is_noted = |slot: &Slot| slot.pile.note.is_some() && size(&slot.pile) > 0;
    let cell = match pen.scale {
        Scale::Small if grid.slots.iter().any(is_noted) => Cell::new(widest, pen.scale),
        Scale::Small | Scale::Least if widest > 0 => {
            Cell { width: INLINE + 1, ..Cell::new(0, pen.scale) }
        }
        _ => Cell::new(widest, pen.scale),
    };
    let (across, down) = pitch(&lattice, cell);
    let mut canvas = Canvas::default();
    for ((slot, caption), place) in grid.slots.iter().zip(&captions).zip(&lattice.places) {
        if let Some((column, row)) = place {
            draw(&mut canvas, &slot.pile, caption, (column * across, row * down), cell, pen);
        }
    }
    let middle = |column, row| (column * across + cell.width / 2, row * down + cell.card.1 / 2);
    lattice.framed(canvas, middle)
}

/// The columns and the rows of a step. Piles that lie half a card apart interlock as diamonds do.
fn pitch(lattice: &Lattice, cell: Cell) -> (u16, u16) {
    let is_half = |step: u16, (right, down)| step % 2 == 1 && !lattice.has_pair(right, down);
    let halves = (is_half(lattice.step.0, (1, 0)), is_half(lattice.step.1, (0, 1)));
    match (halves.0, halves.1 && cell.height > 1) {
        // A caption then lies between two cards of the next row.
        (true, true) => ((cell.width + cell.card.0).div_ceil(2), cell.height.div_ceil(2)),
        (true, false) => (cell.width.div_ceil(2), cell.height),
        (false, true) => (cell.width, cell.height.div_ceil(2)),
        (false, false) => (cell.width, cell.height),
    }
}

fn draw(
    canvas: &mut Canvas,
    pile: &Stack,
    caption: &Caption,
    (left, y): (u16, u16),
    cell: Cell,
    pen: Pen<'_>,
) {
    let (look, is_latest) = (pen.scene.look, pen.is_latest(&pile.key));
    let x = left + (cell.width - cell.card.0) / 2;
    let top = match pile.cards.last() {
        Some(&card) => Large::Face(card, if is_latest { palette::LAST } else { palette::FACE }),
        None if pile.hidden > 0 => Large::Back,
        None => Large::Empty,
    };
    canvas.reserve(left + cell.width, y + cell.height);
    let mut area = Rect::new(x, y, cell.card.0, cell.card.1);
    let (size, faint) = (size(pile), Style::new().fg(palette::FAINT));
    match top {
        _ if area.width == LARGE => {
            cards::large(canvas, x, y, top, look);
            if size > 1 {
                canvas.put(area.right(), y + 2, &size.to_string(), faint);
            }
        }
        Large::Face(card, face) => cards::tile(canvas, area, card, face, look),
        Large::Back => {
            let back = Style::new().fg(palette::LAST).bg(palette::BACK);
            canvas.put_part(x, y, &format!("{size:▒>3}"), back, Part::Face);
        }
        Large::Empty if !cell.has_caption && caption.width() > 0 => {
            let gap = if caption.width() <= INLINE { " " } else { "" };
            let words = clip([&*caption.name, &caption.note].join(gap).trim(), INLINE.into());
            area.width = Canvas::measure(&words).max(1);
            area.x = left + (cell.width - area.width).div_ceil(2);
            let style = if caption.note.is_empty() { faint } else { NOTED };
            canvas.put_part(area.x, y, &words, style, Part::Name);
        }
        Large::Empty => drop(canvas.put_part(x + 1, y, "·", faint, Part::Vacancy)),
    }
    if let Some(seat) = pile.seat {
        let token = if look.colour && look.unicode { "●".into() } else { seat.to_string() };
        canvas.put(x - 1, y, &token, owned(seat));
    }
    if cell.has_caption {
        let start = |width: u16| left + (cell.width - width).div_ceil(2);
        let [name, note] = [&caption.name, &caption.note].map(|text| Canvas::measure(text));
        // An empty place has its note on its own edge, where it cannot pass for a neighbour's.
        let (x, note_at) = match matches!(top, Large::Empty) && area.height > 1 {
            true => (start(name), (start(note), area.bottom() - 1)),
            false => {
                let x = start(caption.width());
                (x, (x + name + caption.gap(), area.bottom()))
            }
        };
        canvas.put(x, area.bottom(), &caption.name, Style::new());
        canvas.put(note_at.0, note_at.1, &caption.note, NOTED);
    }
    canvas.spots.push((Spot::Key(pile.key.clone()), area));
    if is_latest {
        canvas.latest = Some(area);
        if !look.colour || pile.cards.is_empty() {
            canvas.bracket(area, ["(", ")"], Style::new().fg(palette::LAST));
        }
    }
}
