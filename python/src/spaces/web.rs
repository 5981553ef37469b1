//! The cards laid in Fantan and Cornerstones, in numbers.
//!
//! The grid has no edge, so an action names a cell by a card that lies next to it, and a direction.

use std::ops::RangeInclusive;

use lozenge_rules::cards::Card;
use lozenge_rules::grid::{Cell, Direction};

use super::{CARDS, DECK, Sheet};

pub(super) const WAYS: usize = Direction::ALL.len();

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) foundation: u8,
    pub(super) cell: Cell,
}

pub(super) struct Web {
    /// How many cards could be laid.
    slots: usize,
    /// In the order laid, each card's slot and where it lies. A twin's slot is a deck further on.
    laid: Vec<(usize, Spot)>,
}

impl Web {
    pub(super) fn new(decks: usize, cards: impl Iterator<Item = (Card, Spot)>) -> Self {
        let mut seen = [0; CARDS];
        let slot = |(card, spot): (Card, Spot)| {
            seen[card.index()] += 1;
            ((seen[card.index()] - 1) * CARDS + card.index(), spot)
        };
        Self { slots: decks * CARDS, laid: cards.map(slot).collect() }
    }

    /// How many actions lay a card.
    pub(super) fn actions(&self) -> usize {
        CARDS * self.slots * WAYS
    }

    /// The action that names `spot` by the first laid of its neighbours.
    pub(super) fn action_of(&self, card: Card, spot: Spot) -> Option<usize> {
        self.laid.iter().find_map(|&(slot, from)| {
            let way = Direction::ALL.into_iter().position(|way| from.step(way) == spot)?;
            Some((card.index() * self.slots + slot) * WAYS + way)
        })
    }

    pub(super) fn lay_of(&self, action: usize) -> Result<(Card, Spot), String> {
        let (card, slot) = (DECK[action / WAYS / self.slots], action / WAYS % self.slots);
        let Some(&(_, from)) = self.laid.iter().find(|&&(laid, _)| laid == slot) else {
            let (which, beside) = (if slot < CARDS { "" } else { "a second " }, DECK[slot % CARDS]);
            return Err(format!(
                "{card} cannot go beside {which}{beside}, which is not on the table"
            ));
        };
        let spot = from.step(Direction::ALL[action % WAYS]);
        match self.action_of(card, spot).filter(|&first| first != action) {
            None => Ok((card, spot)),
            Some(first) => Err(format!(
                "a cell is named by its first laid neighbour, so {card} at {} is action {first}",
                spot.cell
            )),
        }
    }

    /// Each laid card's slot, in the order laid.
    pub(super) fn slots(&self) -> impl Iterator<Item = usize> {
        self.laid.iter().map(|&(slot, _)| slot)
    }

    /// A part with one of `values`, which are in the order laid, at each laid card's slot.
    pub(super) fn part(
        &self,
        sheet: &mut Sheet,
        name: &'static str,
        range: RangeInclusive<i16>,
        values: impl Iterator<Item: Into<f32>>,
    ) {
        let part = sheet.part(name, &[self.slots], range);
        self.slots().zip(values).for_each(|(slot, value)| part[slot] = value.into());
    }

    pub(super) fn observe(&self, sheet: &mut Sheet) {
        let (most, cells) = (self.slots as i16, || self.laid.iter().map(|(_, spot)| spot.cell));
        self.part(sheet, "laid", 0..=1, std::iter::repeat(true));
        self.part(sheet, "order", 0..=most, 1u8..);
        self.part(sheet, "x", -most..=most, cells().map(|cell| cell.x));
        self.part(sheet, "y", -most..=most, cells().map(|cell| cell.y));
    }
}

impl Spot {
    fn step(self, way: Direction) -> Self {
        Self { cell: self.cell.step(way), ..self }
    }
}
