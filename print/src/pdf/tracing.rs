//! Painting the screen's drawings on a page.

use pdf_writer::Name;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use svgtypes::SimplePathSegment::{self, ClosePath, CurveTo, LineTo, MoveTo, Quadratic};

use super::page::channels;
use super::{Opacity, Page, Type};
use crate::drawings::{Cap, Colour, Form, Join, Mark, Stroke};
use crate::space::{Point, point};
use crate::typeface::Weight;

/// The height of the capitals of the screen's typeface, in ems.
const CAPITALS: f32 = 0.7;

impl Page<'_> {
    /// Paints marks with their origin `at`, and `scale` millimetres to their unit.
    pub(crate) fn draw(&mut self, marks: &[Mark], at: Point, scale: f32) {
        self.content.save_state().transform([scale, 0.0, 0.0, scale, at.x, at.y]);
        marks.iter().for_each(|mark| self.mark(mark));
        self.content.restore_state();
    }

    fn mark(&mut self, Mark { matrix, fill, stroke, form }: &Mark) {
        self.content.save_state();
        if let Some(matrix) = matrix {
            self.content.transform(*matrix);
        }
        let alpha = |colour: Option<Colour>| colour.map_or(u8::MAX, |colour| colour.0[3]);
        let opacity = Opacity(alpha(*fill), alpha(stroke.map(|stroke| stroke.colour)));
        if opacity != Opacity(u8::MAX, u8::MAX) {
            self.shared.opacities.insert(opacity);
            self.content.set_parameters(Name(opacity.name().as_bytes()));
        }
        match (form, fill) {
            (Form::Shape { outline }, _) => self.shape(outline.segments(), *fill, *stroke),
            (Form::Lettering { text, size, spacing }, Some(colour)) => {
                self.lettering(text, *size, *spacing, *colour);
            }
            (Form::Lettering { .. }, None) => {}
        }
        self.content.restore_state();
    }

    fn shape(
        &mut self,
        outline: &[SimplePathSegment],
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    ) {
        if let Some([red, green, blue]) = fill.map(channels) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(Stroke { colour, width, cap, join }) = stroke {
            let [red, green, blue] = channels(colour);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(width);
            self.content.set_line_cap(match cap {
                Cap::Butt => LineCapStyle::ButtCap,
                Cap::Round => LineCapStyle::RoundCap,
                Cap::Square => LineCapStyle::ProjectingSquareCap,
            });
            self.content.set_line_join(match join {
                Join::Miter => LineJoinStyle::MiterJoin,
                Join::Round => LineJoinStyle::RoundJoin,
                Join::Bevel => LineJoinStyle::BevelJoin,
            });
        }
        self.follow(outline);
        match (fill, stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, Some(_)) => self.content.stroke(),
            (None, None) => self.content.end_path(),
        };
    }

    fn follow(&mut self, outline: &[SimplePathSegment]) {
        // A hundredth of a unit is finer than any printer, and short numbers keep the file small.
        let at = |x: f64, y: f64| {
            point((x * 100.0).round() as f32 / 100.0, (y * 100.0).round() as f32 / 100.0)
        };
        let mut pen = point(0.0, 0.0);
        for &segment in outline {
            let [first, second, end] = match segment {
                MoveTo { x, y } => {
                    pen = at(x, y);
                    self.content.move_to(pen.x, pen.y);
                    continue;
                }
                LineTo { x, y } => {
                    pen = at(x, y);
                    self.content.line_to(pen.x, pen.y);
                    continue;
                }
                // The parser puts a `MoveTo` after it.
                ClosePath => {
                    self.content.close_path();
                    continue;
                }
                CurveTo { x1, y1, x2, y2, x, y } => [at(x1, y1), at(x2, y2), at(x, y)],
                // PDF has only cubic curves.
                Quadratic { x1, y1, x, y } => {
                    let toward = |from: Point| from + (at(x1, y1) - from) * (2.0 / 3.0);
                    [toward(pen), toward(at(x, y)), at(x, y)]
                }
            };
            self.content.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            pen = end;
        }
    }

    /// Sets the screen's lettering in our typeface, with capitals of the same height.
    fn lettering(&mut self, text: &str, size: f32, spacing: f32, colour: Colour) {
        let weight = Weight::Bold;
        let style = Type { weight, size: size * CAPITALS / weight.extent('H').0, colour };
        // Our J and Q hang below the line, where a card has its suit, so an index is pressed above it.
        if let [letter @ (b'J' | b'Q')] = text.as_bytes() {
            let (above, below) = weight.extent(char::from(*letter));
            let pressed = above / (above + below);
            self.content.transform([1.0, 0.0, 0.0, pressed, 0.0, -below * pressed * style.size]);
        }
        let gaps = text.chars().count().saturating_sub(1) as f32;
        self.content.set_char_spacing(spacing);
        self.text(point(-(style.width(text) + spacing * gaps) / 2.0, 0.0), text, style);
    }
}
