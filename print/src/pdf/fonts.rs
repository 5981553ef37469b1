//! The fonts in a file. Each holds only the glyphs that were used, and says which characters they
//! are, so that the text can be searched and read aloud.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::deflated;
use crate::typeface::Weight;

/// A character's code in the file is its glyph's number in the subset.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct Fonts([Subset; 2]);

#[derive(Default)]
struct Subset {
    glyphs: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

/// What a page calls a font.
pub(super) fn name_of(weight: Weight) -> Name<'static> {
    match weight {
        Weight::Regular => Name(b"Regular"),
        Weight::Bold => Name(b"Bold"),
    }
}

impl Fonts {
    /// The codes that show `text`.
    pub(super) fn encode(&mut self, weight: Weight, text: &str) -> Vec<u8> {
        let subset = &mut self.0[weight as usize];
        let code = |character| {
            let (glyph, shown) = weight.glyph(character);
            let code = subset.glyphs.remap(glyph.0);
            subset.characters.insert(code, shown);
            code.to_be_bytes()
        };
        text.chars().flat_map(code).collect()
    }

    /// Writes the fonts, and gives each one's name and object.
    pub(super) fn embed(&self, file: &mut Chunk, next: &mut Ref) -> [(Name<'static>, Ref); 2] {
        Weight::ALL
            .map(|weight| (name_of(weight), self.0[weight as usize].embed(weight, file, next)))
    }
}

impl Subset {
    fn embed(&self, weight: Weight, file: &mut Chunk, next: &mut Ref) -> Ref {
        let [font, descendant, descriptor, program, unicode] = [(); 5].map(|()| next.bump());
        let name = self.name(weight);
        let name = Name(name.as_bytes());
        file.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(unicode);

        let widths = self.glyphs.remapped_gids().map(|old| 1000.0 * weight.advance(GlyphId(old)));
        file.cid_font(descendant)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths);

        let (face, mils) = (weight.face(), |units: i16| 1000.0 * weight.ems(units));
        let ink = face.global_bounding_box();
        file.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(mils(ink.x_min), mils(ink.y_min), mils(ink.x_max), mils(ink.y_max)))
            .italic_angle(0.0)
            .ascent(mils(face.ascender()))
            .descent(mils(face.descender()))
            .cap_height(1000.0 * weight.extent('H').0)
            // Required, but read only by one who lacks the font. Zero means unknown.
            .stem_v(0.0)
            .font_file2(program);

        let subset = subsetter::subset(weight.file(), 0, &self.glyphs);
        let subset = subset.expect("the font is whole, and the glyphs are its own");
        deflated(file, program, &subset, |stream| {
            stream.pair(Name(b"Length1"), subset.len() as i32);
        });

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| map.pair(code, character));
        deflated(file, unicode, &map.finish(), |_| ());
        font
    }

    /// A subset's name begins with six capitals, which keep it apart from others in a merged file.
    fn name(&self, weight: Weight) -> String {
        let mix = |sum: u32, glyph| sum.wrapping_mul(31).wrapping_add(u32::from(glyph));
        let sum = self.glyphs.remapped_gids().fold(0, mix);
        let letter = |place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8);
        let tag: String = (0..6).map(letter).collect();
        let style = if weight == Weight::Bold { "-Bold" } else { "" };
        format!("{tag}+DejaVuSansCondensed{style}")
    }
}
