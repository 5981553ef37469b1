//! A board of Combat: whole on one page, at full size on four, and counters for its pegs.

use lozenge_rules::combat::{Board, Home};

use crate::Paper;
use crate::catalogue::t;
use crate::drawings::{Colour, Drawing, id_of};
use crate::margins::{Labels, MARGIN, mark_cut};
use crate::pdf::{Document, Page, Sides};
use crate::space::{Rect, point};

/// Millimetres to a unit of the drawing, which puts the holes 20 mm apart.
const SCALE: f32 = 0.5;
/// The width of the board that is on one page.
const SMALL: f32 = 210.0 - 2.0 * MARGIN;
/// How far a quarter's drawing runs past its cuts, so that the joints show no white.
const BLEED: f32 = 1.5;
/// The side of a counter. Rows of holes are 17.3 mm apart, so counters fit even if left square.
const COUNTER: f32 = 17.0;
const GUIDE: Colour = Colour([0xb8, 0xb8, 0xb8, 0xff]);

pub(crate) fn pdf(board: Board, paper: Paper) -> Vec<u8> {
    let title = &t!("print-board-title", board = id_of(board));
    let drawing = Drawing::named(&format!("board/{}", id_of(board)));
    let mut document = Document::new(paper);

    let page = &mut document.add_page();
    Labels { title, part: &t!("print-board-whole"), note: &t!("print-board-whole-how") }
        .write(page);
    page.draw(&drawing.marks, page.area.centre(), SMALL / drawing.frame.width);

    for (part, x, y) in [
        (t!("print-board-quarter", quarter = "upper-left"), 1.0, 1.0),
        (t!("print-board-quarter", quarter = "upper-right"), -1.0, 1.0),
        (t!("print-board-quarter", quarter = "lower-left"), 1.0, -1.0),
        (t!("print-board-quarter", quarter = "lower-right"), -1.0, -1.0),
    ] {
        let page = &mut document.add_page();
        Labels { title, part: &part, note: &t!("print-board-quarter-how") }.write(page);
        let quarter = Rect::around(page.area.centre(), drawing.frame.size() * (SCALE / 2.0));
        // The middle of the board is at the corner that the quarters share.
        let middle = quarter.centre() + point(x * quarter.width, y * quarter.height) * 0.5;
        page.clipped(quarter.inset(-BLEED), |page| page.draw(&drawing.marks, middle, SCALE));
        mark_cut(page, point(middle.x, quarter.top), point(middle.x, quarter.bottom()));
        mark_cut(page, point(quarter.left, middle.y), point(quarter.right(), middle.y));
    }

    let page = &mut document.add_page();
    let note = &t!("print-board-counters-how");
    Labels { title, part: &t!("print-board-counters"), note }.write(page);
    counters(page, board);
    document.finish(title, Sides::One)
}

/// Two rows for each seat.
fn counters(page: &mut Page<'_>, board: Board) {
    let home = Home::ALL[0];
    let (pegs, supers) =
        (board.home(home).into_iter().count(), board.corners(home).into_iter().count());
    let (columns, rows) = (pegs / 2, 2 * Home::ALL.len());
    let grid = Rect::around(page.area.centre(), point(columns as f32, rows as f32) * COUNTER);
    let corner = |column: usize, row: usize| {
        point(grid.left, grid.top) + point(column as f32, row as f32) * COUNTER
    };

    for n in 0..columns * rows {
        let kind = if n % pegs < supers { "super" } else { "common" };
        let peg = Drawing::named(&format!("peg/{}/{kind}", n / pegs));
        let centre = corner(n % columns, n / columns) + point(COUNTER, COUNTER) * 0.5;
        page.draw(&peg.marks, centre, COUNTER / peg.frame.width);
    }
    let down = (0..=columns).map(|column| (corner(column, 0), corner(column, rows)));
    let across = (0..=rows).map(|row| (corner(0, row), corner(columns, row)));
    for (from, to) in down.chain(across) {
        page.line(from, to, 0.1, GUIDE);
        mark_cut(page, from, to);
    }
}
