//! The pictures on a sheet, made of the screen's drawings.

use crate::drawings::Drawing;
use crate::pdf::Page;
use crate::space::{Rect, point};

/// Cards that tile are drawn a little small, so that a joint keeps them apart.
const TILED: f32 = 0.95;
/// Between drawings that stand side by side, in millimetres.
const APART: f32 = 3.0;

/// Each has a height in ems, so that it gives way with the type.
#[derive(Clone, Copy)]
pub(super) enum Figure {
    /// Rows of standard cards, in which a column is half a card wide and `.` is a gap.
    Cards { rows: &'static [&'static str], height: f32 },
    /// Drawings side by side.
    Drawings { names: &'static [&'static str], height: f32 },
}

impl Figure {
    pub(super) fn height(self) -> f32 {
        match self {
            Self::Cards { height, .. } | Self::Drawings { height, .. } => height,
        }
    }

    /// Draws it as large as fits, in the middle of `room`.
    pub(super) fn draw(self, page: &mut Page<'_>, room: Rect) {
        match self {
            Self::Cards { rows, .. } => cards(page, room, rows),
            Self::Drawings { names, .. } => drawings(page, room, names),
        }
    }
}

fn cards(page: &mut Page<'_>, room: Rect, rows: &[&str]) {
    let columns = rows.iter().map(|row| row.split(' ').count()).max().unwrap_or(0);
    let half = Drawing::back().frame.size() * 0.5;
    let size = point((columns + 1) as f32 * half.x, (rows.len() + 1) as f32 * half.y);
    let scale = (room.width / size.x).min(room.height / size.y);
    let first = room.centre() + (half - size * 0.5) * scale;
    for (y, row) in rows.iter().enumerate() {
        for (x, card) in row.split(' ').enumerate().filter(|&(_, card)| card != ".") {
            let at = first + point(x as f32 * half.x, y as f32 * half.y) * scale;
            page.draw(&Drawing::named(&format!("standard/{card}")).marks, at, scale * TILED);
        }
    }
}

fn drawings(page: &mut Page<'_>, room: Rect, names: &[&str]) {
    let step = (room.width + APART) / names.len() as f32;
    for (n, name) in names.iter().enumerate() {
        let Drawing { frame, marks, .. } = Drawing::named(name);
        let cell = Rect { left: room.left + n as f32 * step, width: step - APART, ..room };
        let scale = (cell.width / frame.width).min(cell.height / frame.height);
        let window = Rect::around(cell.centre(), frame.size() * scale);
        page.clipped(window, |page| page.draw(marks, cell.centre(), scale));
    }
}
