//! Putting lines and text on a page, in millimetres from its top left corner.

use pdf_writer::{Content, Str};

use super::{Shared, fonts};
use crate::drawings::Colour;
use crate::space::{PT, Point, Rect};
use crate::typeface::Weight;

pub(crate) struct Page<'a> {
    /// The whole of it.
    pub(crate) area: Rect,
    pub(super) content: &'a mut Content,
    pub(super) shared: &'a mut Shared,
}

/// How text looks.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub(crate) weight: Weight,
    /// The height of an em.
    pub(crate) size: f32,
    pub(crate) colour: Colour,
}

impl Type {
    pub(crate) fn width(self, text: &str) -> f32 {
        self.size * self.weight.width(text)
    }

    /// This type, made smaller if `text` would be wider than `room`.
    pub(crate) fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size.min(room / self.weight.width(text)), ..self }
    }
}

impl<'a> Page<'a> {
    pub(super) fn new(area: Rect, content: &'a mut Content, shared: &'a mut Shared) -> Self {
        // PDF counts in points from the bottom, and mitres sharper corners than SVG does.
        content
            .transform([1.0 / PT, 0.0, 0.0, -1.0 / PT, 0.0, area.height / PT])
            .set_miter_limit(4.0);
        Self { area, content, shared }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, width: f32, colour: Colour) {
        let [red, green, blue] = channels(colour);
        self.content.set_stroke_rgb(red, green, blue).set_line_width(width);
        self.content.move_to(from.x, from.y).line_to(to.x, to.y).stroke();
    }

    /// Writes from `at`, which is on the baseline.
    pub(crate) fn text(&mut self, at: Point, text: &str, Type { weight, size, colour }: Type) {
        let [red, green, blue] = channels(colour);
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(fonts::name_of(weight), size)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x, at.y])
            .show(Str(&self.shared.fonts.encode(weight, text)))
            .end_text();
    }

    /// Shows only what `paint` puts within `window`.
    pub(crate) fn clipped(&mut self, window: Rect, paint: impl FnOnce(&mut Self)) {
        let Rect { left, top, width, height } = window;
        self.content.save_state().rect(left, top, width, height).clip_nonzero().end_path();
        paint(self);
        self.content.restore_state();
    }
}

pub(super) fn channels(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|byte| f32::from(byte) / 255.0)
}
