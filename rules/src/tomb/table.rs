//! Napoleon's Tomb in the shared vocabulary: nine tiles in one great diamond, and three piles by it.

use lozenge_words::{Say, say};

use super::{Move, Place, TombView};
use crate::table::{Counter, Grid, Stack, Table};

const STOCK: &str = "stock";

/// The nine tiles, each with its place in the grid.
const TILES: [(Place, i16, i16); 9] = [
    (Place::Ne, 1, 1),
    (Place::Se, 1, -1),
    (Place::Sw, -1, -1),
    (Place::Nw, -1, 1),
    (Place::Tomb, 0, 0),
    (Place::N, 0, 2),
    (Place::E, 2, 0),
    (Place::S, 0, -2),
    (Place::W, -2, 0),
];

pub(super) fn table(view: &TombView) -> Table {
    let tile = |grid: Grid, (place, x, y)| grid.with(x, y, pile(view, place));
    let may_turn_over = view.stock_size == 0 && view.passes_left > 0;
    let stock = Stack::new(STOCK, say!("tomb-name-stock")).down(view.stock_size);
    Table::default()
        .with(TILES.into_iter().fold(Grid::new(say!("tomb-name")), tile))
        .with(stock.noting(may_turn_over.then(|| "↻".into())))
        .with(pile(view, Place::Waste))
        .with(pile(view, Place::Sixes))
        .with(Counter::new(say!("tomb-score"), view.score.into()).toward(view.goal.into()))
}

/// A foundation's note is the rank that it takes next, and while it is empty the way that it runs.
fn pile(view: &TombView, place: Place) -> Stack {
    const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
    let pile = view.piles.iter().find(|pile| pile.place == place);
    let cards = pile.map_or(&[][..], |pile| &pile.cards);
    let wanted = pile.and_then(|pile| RANKS.get(usize::from(pile.wants?).checked_sub(1)?));
    let (name, note) = match (place, cards.is_empty()) {
        (Place::Waste, _) => (say!("tomb-name-waste"), None),
        (Place::Sixes, is_empty) => (say!("tomb-name-sixes"), is_empty.then(|| "6".into())),
        (Place::Tomb, true) => (place.sentence(), wanted.map(|rank| format!("{rank}↓"))),
        (_, true) => (place.sentence(), wanted.map(|rank| format!("{rank}↑"))),
        (_, false) => (place.sentence(), wanted.map(ToString::to_string)),
    };
    Stack::new(place, name).up(cards.iter().copied()).noting(note)
}

pub(super) fn touches(mv: Move) -> Vec<String> {
    match mv {
        Move::Draw => vec![STOCK.into()],
        Move::Shift { from, to } => vec![from.to_string(), to.to_string()],
        Move::Stop => Vec::new(),
    }
}
