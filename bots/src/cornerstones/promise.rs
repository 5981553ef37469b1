//! How well a table of Cornerstones suits the number cards that are not on it yet.
//!
//! The unit is one such card that has a place.

use lozenge_rules::Game;
use lozenge_rules::cards::{Card, CardSet, Deck, Face};
use lozenge_rules::cornerstones::{Cornerstones, Move, Table};
use lozenge_rules::grid::{Cell, Direction, Gap};

/// A card that has a second place too, or is in the hand and so can take its place at once.
const SECOND_PLACE: f32 = 0.3;
const IN_HAND: f32 = 1.0;

/// A cell that some card to come can take. It is worth more as a junction, which opens three more,
/// and beside a first cornerstone that is not built on.
const LIVE_CELL: f32 = 0.5;
const JUNCTION: f32 = 1.0;
const BUILDING_SITE: f32 = 1.0;

/// A cell that only wild cards reach, which takes any card.
const FREE_CELL: f32 = 2.0;

/// The costs of a number card that is still to lay, and of a first cornerstone not built on.
const TO_COME: f32 = 3.0;
const UNBUILT: f32 = 6.0;

pub(super) fn promise_after(game: &Cornerstones, mv: Move) -> f32 {
    let mut game = game.clone();
    game.play(mv).map_or(f32::MIN, |_| promise(&game))
}

pub(super) fn is_number(card: Card) -> bool {
    matches!(card.face(), Face::Number(_))
}

fn promise(game: &Cornerstones) -> f32 {
    let (table, deck) = (game.table(), game.table().options().deck);
    // Which cards these are is no secret; only their order is.
    let to_come = game.hand().iter().chain(game.aside()).chain(game.stock().iter());
    let to_come: CardSet = to_come.copied().collect();
    let numbers: CardSet = to_come.iter().filter(|&card| is_number(card)).collect();

    let (mut placed, mut placed_twice, mut cells) = (CardSet::EMPTY, CardSet::EMPTY, 0.0);
    for gap in table.gaps().iter().filter(|gap| gap.is_reached()) {
        let Some(rank) = gap.rank() else {
            let is_free = numbers.iter().next().is_some_and(|card| gap.takes(card, 1));
            cells += if is_free { FREE_CELL } else { 0.0 };
            continue;
        };
        let takers = takers(gap, rank, deck, to_come);
        if !takers.is_empty() && is_building_site(table, gap.cell()) {
            cells += BUILDING_SITE;
        }
        let takers = takers & numbers;
        if !takers.is_empty() {
            cells += LIVE_CELL + if gap.is_junction() { JUNCTION } else { 0.0 };
        }
        (placed, placed_twice) = (placed | takers, placed_twice | (placed & takers));
    }

    let in_hand = game.hand().iter().filter(|&&card| placed.contains(card)).count();
    placed.len() as f32
        + SECOND_PLACE * placed_twice.len() as f32
        + IN_HAND * in_hand as f32
        + cells
        - TO_COME * numbers.len() as f32
        - UNBUILT * f32::from(table.unbuilt())
}

/// Those of `cards` that follow what reaches `gap`, which calls for `rank`.
fn takers(gap: &Gap, rank: u8, deck: Deck, cards: CardSet) -> CardSet {
    let is_high_ace = rank == deck.top_rank() + 1;
    let of_rank = deck.cards_of_rank(if is_high_ace { 1 } else { rank });
    (of_rank & cards).iter().filter(|&card| gap.takes(card, rank)).collect()
}

fn is_building_site(table: &Table, cell: Cell) -> bool {
    let touches = |stone: Cell| stone.x.abs_diff(cell.x) + stone.y.abs_diff(cell.y) == 1;
    let mut stones = Direction::ALL.into_iter().zip(table.built_on());
    stones.any(|(way, built_on)| !built_on && touches(Cell::ORIGIN.step(way)))
}
