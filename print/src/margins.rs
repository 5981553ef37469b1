//! What is printed round the pieces: a page's labels, and the marks to cut by.

use crate::drawings::Colour;
use crate::pdf::{Page, Type};
use crate::space::{PT, Point, point};
use crate::typeface::Weight;

pub(crate) const INK: Colour = Colour([0x14, 0x28, 0x3a, 0xff]);
pub(crate) const MUTED: Colour = Colour([0x52, 0x61, 0x6b, 0xff]);

/// How near to the paper's edge text may come.
pub(crate) const MARGIN: f32 = 12.0;

/// A cut mark stands off from the piece, so that none of it is left there.
const MARK_GAP: f32 = 2.0;
const MARK_LENGTH: f32 = 5.0;

/// The words round a page of pieces.
pub(crate) struct Labels<'a> {
    pub(crate) title: &'a str,
    /// Which page this is.
    pub(crate) part: &'a str,
    /// What to do with it, or whose it is.
    pub(crate) note: &'a str,
}

impl Labels<'_> {
    pub(crate) fn write(&self, page: &mut Page<'_>) {
        let area = page.area.inset(MARGIN);
        let plain = Type { weight: Weight::Regular, size: 9.0 * PT, colour: MUTED };
        let bold = Type { weight: Weight::Bold, colour: INK, ..plain };
        let head = area.top + 1.0;
        page.text(point(area.left, head), self.title, bold);
        page.text(point(area.right() - plain.width(self.part), head), self.part, plain);
        let foot = point(area.left, area.bottom() + 1.0);
        page.text(foot, self.note, plain.fitting(self.note, area.width));
    }
}

/// Marks a straight cut, beyond each of its ends.
pub(crate) fn mark_cut(page: &mut Page<'_>, from: Point, to: Point) {
    let along = to - from;
    let unit = along * along.x.hypot(along.y).recip();
    for (end, outward) in [(from, unit * -1.0), (to, unit)] {
        let near = end + outward * MARK_GAP;
        page.line(near, near + outward * MARK_LENGTH, 0.2, Colour([0, 0, 0, 0xff]));
    }
}
