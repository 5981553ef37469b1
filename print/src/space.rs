//! Points and rectangles. As in SVG, y grows downward; on a page the unit is a millimetre.

use std::ops::{Add, Mul, Sub};

use serde::Deserialize;

/// A typographer's point, in millimetres.
pub(crate) const PT: f32 = 25.4 / 72.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Rect {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rect {
    pub(crate) fn around(centre: Point, size: Point) -> Self {
        let corner = centre - size * 0.5;
        Self { left: corner.x, top: corner.y, width: size.x, height: size.y }
    }

    pub(crate) fn size(self) -> Point {
        point(self.width, self.height)
    }

    pub(crate) fn centre(self) -> Point {
        point(self.left, self.top) + self.size() * 0.5
    }

    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// Smaller by `margin` on every side.
    pub(crate) fn inset(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size() - point(margin, margin) * 2.0)
    }
}
