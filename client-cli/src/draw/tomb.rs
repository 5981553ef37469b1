//! Napoleon's Tomb: nine piles in a square, with the stock, the waste and the sixes beside it.

use lozenge_rules::Detail;
use lozenge_rules::cards::Deck;
use lozenge_rules::tomb::{Place, TombEvent, TombPile, TombPlay, TombView};
use ratatui::style::Style;

use super::cards::{self, LARGE, Large};
use super::{Canvas, Picture, Scene, Spot, palette};
use crate::catalogue::t;

const SQUARE: [[Place; 3]; 3] = [
    [Place::Nw, Place::N, Place::Ne],
    [Place::W, Place::Tomb, Place::E],
    [Place::Sw, Place::S, Place::Se],
];
const COLUMN: u16 = 11;
const LEFT: u16 = 3;
/// How many of the cards under the top of the waste are shown, and of a stock that is known.
const SHOWN: usize = 9;

pub(super) fn picture(view: &TombView, scene: &Scene<'_>) -> Picture {
    let mut picture = Picture::default();
    let field = &mut picture.field;
    let pitch = if scene.fits(0, 17) { 5 } else { 4 };
    let beside = LEFT + 3 * COLUMN + 4;
    let square = (0..).zip(SQUARE).flat_map(|(row, places)| {
        (0..).zip(places).map(move |(column, place)| (place, LEFT + column * COLUMN, row * pitch))
    });
    for (place, x, y) in
        square.chain([(Place::Waste, beside, pitch), (Place::Sixes, beside, 2 * pitch)])
    {
        if let Some(pile) = view.piles.iter().find(|pile| pile.place == place) {
            draw_pile(field, pile, x, y, scene);
        }
    }
    let stock = if view.stock_size > 0 { Large::Back } else { Large::Empty };
    let area = cards::large(field, beside, 0, stock, scene.look);
    field.spots.push((Spot::Stock, area));
    let label = match view.stock_size {
        0 if view.passes_left > 0 => t!("term-tomb-turn-over"),
        cards => t!("term-tomb-stock", cards = cards),
    };
    caption(field, beside, 3, &label);
    if view.passes_left > 0 {
        let passes = t!("term-tomb-passes", passes = view.passes_left);
        picture.header.say(&passes, scene.width(), Style::new());
    }
    let faint = Style::new().fg(palette::FAINT);
    if let Some(stock) = &view.stock {
        let label = if stock.is_empty() { " " } else { &t!("term-tomb-next") };
        cards::row(&mut picture.tray, (label, faint), &stock[..stock.len().min(SHOWN)], scene);
    }

    let waste = view.piles.iter().filter(|pile| pile.place == Place::Waste);
    let under = waste.flat_map(|pile| pile.cards.iter().rev().skip(1).take(SHOWN));
    let under: Vec<_> = under.copied().collect();
    // The row is there even when it is empty, so that the piles never shift.
    let label = if under.is_empty() { " " } else { &t!("term-tomb-under-waste") };
    cards::row(&mut picture.tray, (label, faint), &under, scene);
    picture
}

pub(super) fn cards_to_come(view: &TombView) -> Vec<String> {
    let waste = view.piles.iter().filter(|pile| pile.place == Place::Waste);
    let waste = cards::list(waste.flat_map(|pile| pile.cards.iter().rev().copied()));
    let stock = view.stock.clone().and_then(cards::list);
    let stock = stock.map(|cards| t!("term-stock-in-order", cards = cards));
    stock.into_iter().chain(waste.map(|cards| t!("term-tomb-waste", cards = cards))).collect()
}

fn draw_pile(canvas: &mut Canvas, pile: &TombPile, x: u16, y: u16, scene: &Scene<'_>) {
    let is_last = match scene.event.map(|event| &event.detail) {
        Some(Detail::Tomb(TombEvent { play, .. })) => match *play {
            TombPlay::Shift { to, .. } => pile.place == to,
            TombPlay::Draw { .. } => pile.place == Place::Waste,
            _ => false,
        },
        _ => false,
    };
    let face = match pile.place.is_foundation() {
        _ if is_last => palette::LAST,
        true => palette::STONE,
        false => palette::FACE,
    };
    let top = pile.cards.last().map_or(Large::Empty, |&card| Large::Face(card, face));
    let area = cards::large(canvas, x, y, top, scene.look);
    canvas.spots.push((Spot::Pile(pile.place), area));
    if is_last && !scene.look.colour {
        canvas.bracket(area, ["(", ")"], Style::new());
    }
    let (place, name) = (pile.place, pile.place.to_string());
    let text = match pile.wants {
        Some(rank) => {
            t!("term-tomb-wants", pile = name, rank = cards::rank_name(Deck::STANDARD, rank))
        }
        None if place.is_foundation() => t!("term-tomb-full", pile = name),
        None if matches!(place, Place::Waste | Place::Sixes) => {
            t!("term-tomb-holds", pile = name, cards = pile.cards.len())
        }
        None => name,
    };
    caption(canvas, x, y + 3, &text);
}

fn caption(canvas: &mut Canvas, x: u16, y: u16, text: &str) {
    let before = (LARGE + 6).saturating_sub(Canvas::measure(text)) / 2;
    canvas.put(x - 3 + before, y, text, Style::new());
    canvas.reserve(x + LARGE + 3, y + 1);
}
