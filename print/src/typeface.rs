//! The typeface, DejaVu Sans Condensed, and how much room text takes in it.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// The font's file.
    pub(crate) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    pub(crate) fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("every test reads it"))
        });
        &FACES[self as usize]
    }

    /// The glyph for a character, and the character that it shows: U+FFFD if the font lacks it.
    pub(crate) fn glyph(self, character: char) -> (GlyphId, char) {
        let find = |shown| Some((self.face().glyph_index(shown)?, shown));
        find(character).or_else(|| find(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }

    /// One of the font's own measures, as a share of its size.
    pub(crate) fn ems(self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face().units_per_em())
    }

    /// How far a glyph moves the pen, in ems.
    pub(crate) fn advance(self, glyph: GlyphId) -> f32 {
        self.ems(self.face().glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// In ems.
    pub(crate) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(self.glyph(character).0)).sum()
    }

    /// How far a character's ink goes above the baseline and below it, in ems.
    pub(crate) fn extent(self, character: char) -> (f32, f32) {
        let ink = self.face().glyph_bounding_box(self.glyph(character).0);
        ink.map_or((0.0, 0.0), |ink| (self.ems(ink.y_max), -self.ems(ink.y_min)))
    }
}
