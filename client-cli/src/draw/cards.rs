//! Cards: small ones for a grid, large diamonds for a hand or a pile.

use lozenge_rules::cards::{Card, Colour, Deck, DeckKind, Face, Suit};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::canvas::Part;
use super::{Canvas, Scene, Spot, palette};
use crate::catalogue::t;
use crate::terminal::Look;
use crate::words;

/// The columns of a small card, and of a large one. A large one is three rows high.
pub(super) const SMALL: u16 = 3;
pub(super) const LARGE: u16 = 5;

/// At most [`SMALL`] columns: the rules would spell a joker out.
pub(super) fn name(card: Card) -> String {
    if card.suit().is_some() { format!("{card:#}") } else { card.to_string() }
}

/// The names of `cards`, unless there are none.
pub(super) fn list(cards: impl IntoIterator<Item = Card>) -> Option<String> {
    cards.into_iter().map(name).reduce(|names, next| format!("{names} {next}"))
}

/// The face of the cards of `rank`. The one above the top rank is a high ace.
pub(super) fn rank_name(deck: Deck, rank: u8) -> String {
    let card = (rank <= deck.top_rank()).then(|| deck.cards_of_rank(rank).iter().next()).flatten();
    let card = card.or(Card::new(Face::Number(1), Suit::Spades));
    let mut name = card.map(|card| card.to_string()).unwrap_or_default();
    name.pop();
    name
}

/// Draws a card on one row, `width` columns wide, on a face of this colour.
pub(super) fn tile(canvas: &mut Canvas, area: Rect, card: Card, face: Color, look: Look) {
    let ink = match card.colour() {
        _ if card.is_wild() => palette::WILD_INK,
        Some(Colour::Red) => palette::RED_INK,
        _ => palette::BLACK_INK,
    };
    let style = if look.colour { Style::new().fg(ink).bg(face) } else { Style::new() };
    let text = format!("{:^1$}", format!("{:>3}", name(card)), area.width.into());
    canvas.put_part(area.x, area.y, &text, style, Part::Face);
}

/// What lies in a large card's place.
#[derive(Clone, Copy)]
pub(super) enum Large {
    Face(Card, Color),
    Back,
    Empty,
}

/// Draws a large card, and returns its area.
pub(super) fn large(canvas: &mut Canvas, x: u16, y: u16, what: Large, look: Look) -> Rect {
    let (colour, is_solid) = match what {
        Large::Face(_, face) => (face, look.colour && look.unicode),
        Large::Back => (palette::BACK, look.colour && look.unicode),
        Large::Empty => (palette::FAINT, false),
    };
    // A back keeps its colour, or it would look like a face.
    let part = if matches!(what, Large::Back) { Part::Plain } else { Part::Edge };
    let outline = if is_solid {
        [" ▄█▄ ", "█████", " ▀█▀ "]
    } else {
        ["╭───╮", "│   │", "╰───╯"]
    };
    for (row, y) in outline.into_iter().zip(y..) {
        canvas.put_part(x, y, row, Style::new().fg(colour), part);
    }
    match what {
        Large::Face(card, face) => {
            tile(canvas, Rect::new(x + 1, y + 1, SMALL, 1), card, face, look);
        }
        Large::Back => {
            let back = Style::new().fg(palette::LAST).bg(palette::BACK);
            canvas.put(x + 1, y + 1, "╱╲╱", back);
        }
        Large::Empty => drop(canvas.put_part(x + 2, y + 1, " ", Style::new(), Part::Vacancy)),
    }
    Rect::new(x, y, LARGE, 3)
}

/// Adds small cards after a label, below all else, and returns where each lies.
pub(super) fn row(
    canvas: &mut Canvas,
    (label, style): (&str, Style),
    cards: &[Card],
    scene: &Scene<'_>,
) -> Vec<(Spot, Rect)> {
    let top = canvas.height();
    let left = canvas.put(1, top, label, style) + u16::from(!label.is_empty());
    let across = (scene.width().saturating_sub(left) / (SMALL + 1)).max(1);
    let place = |(&card, i): (&Card, u16)| {
        let area = Rect::new(left + i % across * (SMALL + 1), top + i / across, SMALL, 1);
        tile(canvas, area, card, palette::FACE, scene.look);
        (Spot::Card(card), area)
    };
    cards.iter().zip(0..).map(place).collect()
}

/// Adds the hand from which moves are picked: as large as fits, with `spare` rows left for the rest.
pub(super) fn hand(
    canvas: &mut Canvas,
    cards: &[Card],
    deck: DeckKind,
    spare: u16,
    scene: &Scene<'_>,
) {
    let top = canvas.height();
    let length = |width: u16| (cards.len() as u16).saturating_mul(width + 1).saturating_add(1);
    let fits = |width| scene.fits(length(width), top + 3 + spare);
    let columns =
        |width| (1 + (scene.width() - length(width)) / 2..).step_by(usize::from(width) + 1);
    if !cards.is_empty() && fits(LARGE) {
        for (&card, x) in cards.iter().zip(columns(LARGE)) {
            let area = large(canvas, x, top, Large::Face(card, palette::FACE), scene.look);
            canvas.spots.push((Spot::Card(card), area));
        }
    } else if scene.look.colour && scene.look.unicode && !cards.is_empty() && fits(SMALL) {
        for (&card, x) in cards.iter().zip(columns(SMALL)) {
            for (edge, y) in [("▄▄▄", top), ("▀▀▀", top + 2)] {
                canvas.put_part(x, y, edge, Style::new().fg(palette::FACE), Part::Edge);
            }
            tile(canvas, Rect::new(x, top + 1, SMALL, 1), card, palette::FACE, scene.look);
            canvas.spots.push((Spot::Card(card), Rect::new(x, top, SMALL, 3)));
        }
    } else {
        let label = if scene.room.is_some() && !cards.is_empty() { "" } else { &t!("term-hand") };
        let spots = row(canvas, (label, Style::new()), cards, scene);
        canvas.spots.extend(spots);
    }
    let sign = |&card: &Card| {
        Some(format!("{} {}", name(card), t!("term-sign", sign = card.sign_name()?.to_lowercase())))
    };
    let signs: Vec<_> = cards.iter().filter_map(sign).collect();
    if deck == DeckKind::Zodiac && !signs.is_empty() {
        let elements = t!("term-elements");
        let text = match scene.room {
            Some(_) => t!("term-signs-legend", elements = elements),
            None => t!("term-signs", signs = words::commas(signs), elements = elements),
        };
        canvas.say(&text, scene.width() + 1, Style::new().fg(palette::FAINT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cards_name_fits_a_small_card() {
        for card in Deck::new(DeckKind::FiveHundred, true).cards().iter() {
            assert!(name(card).chars().count() <= SMALL.into(), "{card}");
        }
    }
}
