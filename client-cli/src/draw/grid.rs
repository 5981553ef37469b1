//! The grids on which Fantan and Cornerstones lay their cards.

use std::ops::RangeInclusive;

use lozenge_rules::cards::Card;
use lozenge_rules::grid::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::Part;
use super::cards::{self, LARGE, SMALL};
use super::{Canvas, Scene, Spot, palette};

/// The columns that the numbers of the rows take.
const GUTTER: u16 = 4;
/// No deck reaches this far, so a cell beyond it is not drawn.
const REACH: u16 = 150;

#[derive(Default)]
pub(super) struct Grid {
    /// Each card, where it lies, and the colour of its face.
    pub(super) cards: Vec<(Cell, Card, Color)>,
    /// Empty cells, with the rank that each calls for.
    pub(super) wanted: Vec<(Cell, String)>,
    pub(super) last: Option<Cell>,
}

/// The foundations side by side, as large as `spare` rows of other things leave room for.
pub(super) fn field(grids: &[Grid], spare: u16, scene: &Scene<'_>) -> Canvas {
    let roomy = arrange(grids, (LARGE, 2), scene);
    if scene.fits(roomy.width(), roomy.height() + spare) {
        roomy
    } else {
        arrange(grids, (SMALL, 1), scene)
    }
}

/// The rows that the foundations need with the smallest cards.
pub(super) fn least_height(grids: &[Grid], scene: &Scene<'_>) -> u16 {
    arrange(grids, (SMALL, 1), scene).height()
}

fn arrange(grids: &[Grid], size: (u16, u16), scene: &Scene<'_>) -> Canvas {
    let mut field = Canvas::default();
    // Of several foundations, no one's numbers would be right for the others.
    field.pinned = if grids.len() == 1 { (GUTTER, 1) } else { (0, 0) };
    let (mut x, mut y) = (0, 0);
    for (grid, foundation) in grids.iter().zip(0..=u8::MAX) {
        let mut canvas = grid.draw(foundation, size, scene);
        if grids.len() > 1 {
            canvas.put(0, 0, &format!("{foundation:>2}:"), Style::new().fg(palette::ACCENT).bold());
        }
        if x > 0 && x + canvas.width() > scene.width() {
            (x, y) = (0, field.height() + 1);
        }
        let next = x + canvas.width() + 1;
        field.paste(x, y, canvas);
        x = next;
    }
    field
}

impl Grid {
    /// Draws cards `width` wide, in rows `pitch` apart, with the empty cells round them.
    fn draw(&self, foundation: u8, (width, pitch): (u16, u16), scene: &Scene<'_>) -> Canvas {
        let mut canvas = Canvas::default();
        let faint = Style::new().fg(palette::FAINT);
        let (columns, rows) = (self.extent(|cell| cell.x), self.extent(|cell| cell.y));
        let left = |x: i16| GUTTER + x.abs_diff(*columns.start()) * (width + 1);
        for x in columns.clone() {
            canvas.put(left(x), 0, &format!("{:^1$} ", format!("{x:>2}"), width.into()), faint);
        }
        for y in rows.clone() {
            let top = 1 + y.abs_diff(*rows.end()) * pitch;
            canvas.put(0, top, &format!("{y:>3}"), faint);
            for cell in columns.clone().map(|x| Cell { x, y }) {
                let area = Rect::new(left(cell.x), top, width, 1);
                match self.cards.iter().find(|(at, ..)| *at == cell) {
                    Some(&(_, card, _)) if self.last == Some(cell) => {
                        cards::tile(&mut canvas, area, card, palette::LAST, scene.look);
                        canvas.latest = Some(area);
                    }
                    Some(&(_, card, face)) => {
                        cards::tile(&mut canvas, area, card, face, scene.look);
                    }
                    None => {
                        self.draw_vacancy(&mut canvas, cell, area);
                        canvas.spots.push((Spot::Cell(foundation, cell), area));
                    }
                }
            }
        }
        if let Some(area) = canvas.latest.filter(|_| !scene.look.colour) {
            canvas.bracket(area, ["(", ")"], Style::new());
        }
        canvas
    }

    fn draw_vacancy(&self, canvas: &mut Canvas, cell: Cell, area: Rect) {
        let (middle, faint) = (area.x + area.width / 2, Style::new().fg(palette::FAINT));
        match self.wanted.iter().find(|(at, _)| *at == cell) {
            Some((_, rank)) => {
                canvas.put(middle - 1, area.y, &format!("{rank:>2}"), faint);
                canvas.put_part(middle + 1, area.y, "?", faint, Part::Vacancy)
            }
            None => canvas.put_part(middle, area.y, "·", faint, Part::Vacancy),
        };
    }

    /// The values of one coordinate that the cards take, and one more each way.
    fn extent(&self, of: fn(Cell) -> i16) -> RangeInclusive<i16> {
        let values = self.cards.iter().map(|&(cell, ..)| of(cell));
        let values = values.filter(|value| value.unsigned_abs() <= REACH);
        values.clone().min().unwrap_or(0) - 1..=values.max().unwrap_or(0) + 1
    }
}
