//! A deck: pages of faces, each followed by its backs. The diamonds tile, so one straight cut
//! serves the cards on both sides of it.

use std::collections::BTreeMap;

use lozenge_rules::cards::{Deck, DeckKind};

use crate::Paper;
use crate::catalogue::t;
use crate::drawings::{Drawing, Mark, Stroke};
use crate::margins::{Labels, mark_cut};
use crate::pdf::{Document, Page, Sides};
use crate::space::{Point, point};

/// Millimetres to a unit of the drawing, which makes a card 73 by 92 mm from point to point.
const SCALE: f32 = 0.6;

/// The cards' centres, in half cards from the first. Mirrored left to right or top to bottom they
/// come to the same places, so the backs line up whichever edge the paper is turned on.
const PLACES: [(i8, i8); 8] = [(0, 0), (2, 0), (1, 1), (3, 1), (0, 2), (2, 2), (1, 3), (3, 3)];
const MIDDLE: f32 = 1.5;

/// How far the backs' colour runs past the cut, in millimetres.
const BLEED: f32 = 3.0;

/// Blank cards fill the last sheet.
pub(crate) fn pdf(kind: DeckKind, paper: Paper) -> Vec<u8> {
    let title = match kind {
        DeckKind::RoyalAce => t!("print-deck-title", deck = "royal-ace"),
        DeckKind::FiveHundred => t!("print-deck-title", deck = "five-hundred"),
        DeckKind::Zodiac => t!("print-deck-title", deck = "zodiac"),
        _ => t!("print-deck-title", deck = "standard"),
    };
    let cards = Deck::new(kind, true).cards().iter();
    let faces: Vec<_> = cards.map(|card| Drawing::face(kind, card).marks.as_slice()).collect();
    // A card's first mark is its stock: the blank diamond, with an edge.
    let (stock, pattern) = Drawing::back().marks.split_at(1);
    let tiles = Tiles { centre: paper.page().centre(), half: stock[0].reach() * SCALE };

    let mut document = Document::new(paper);
    let sheets = faces.len().div_ceil(PLACES.len());
    for (sheet, faces) in (1..=sheets).zip(faces.chunks(PLACES.len())) {
        let page = &mut document.add_page();
        let part = &t!("print-deck-faces", sheet = sheet, sheets = sheets);
        Labels { title: &title, part, note: &t!("print-deck-how") }.write(page);
        for (n, place) in PLACES.into_iter().enumerate() {
            page.draw(faces.get(n).unwrap_or(&stock), tiles.at(place), SCALE);
        }
        tiles.mark_cuts(page);

        let page = &mut document.add_page();
        let part = &t!("print-deck-backs", sheet = sheet, sheets = sheets);
        Labels { title: &title, part, note: &t!("print-deck-credit") }.write(page);
        for layer in [&[bled(&stock[0])], pattern] {
            for place in PLACES {
                page.draw(layer, tiles.behind(place), SCALE);
            }
        }
    }
    document.finish(&title, Sides::Both)
}

/// The stock with more of its own colour in place of its edge. No printer registers the two sides
/// exactly, and a line that showed on some backs would mark those cards.
fn bled(stock: &Mark) -> Mark {
    let width = 2.0 * BLEED / SCALE;
    let wide = stock.stroke.zip(stock.fill).map(|(edge, colour)| Stroke { colour, width, ..edge });
    Mark { stroke: wide, ..stock.clone() }
}

/// The lattice that the cards lie on, in the middle of the page.
struct Tiles {
    centre: Point,
    /// Half a card's width and height.
    half: Point,
}

impl Tiles {
    fn at(&self, (x, y): (i8, i8)) -> Point {
        let (x, y) = (f32::from(x) - MIDDLE, f32::from(y) - MIDDLE);
        self.centre + point(x * self.half.x, y * self.half.y)
    }

    /// The same place, seen from the other side of the paper.
    fn behind(&self, place: (i8, i8)) -> Point {
        let front = self.at(place);
        point(2.0 * self.centre.x - front.x, front.y)
    }

    /// Joins the cards' sides into whole lines, and marks each.
    fn mark_cuts(&self, page: &mut Page<'_>) {
        // A line is `y = slope * x + offset`. Its value is the least and greatest x of its sides.
        let mut lines = BTreeMap::new();
        for (x, y) in PLACES {
            for (slope, tip) in [(1, -1), (1, 1), (-1, -1), (-1, 1)] {
                // From the card's top or bottom tip to its left or right one.
                let ends = [x, x - tip * slope];
                let span = lines.entry((slope, y + tip - slope * x)).or_insert((x, x));
                *span = ends.iter().fold(*span, |(least, most), &x| (least.min(x), most.max(x)));
            }
        }
        for ((slope, offset), (least, most)) in lines {
            let [from, to] = [least, most].map(|x| self.at((x, slope * x + offset)));
            mark_cut(page, from, to);
        }
    }
}
