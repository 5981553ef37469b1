//! A hand, which with a penalty deck can hold a card twice.

use crate::cards::{Card, CardSet};

/// The cards that one seat holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    held: CardSet,
    held_twice: CardSet,
}

crate::packed!(Hand { held, held_twice });

impl Hand {
    /// The different cards in it.
    #[inline]
    pub const fn different(self) -> CardSet {
        self.held
    }

    /// Every card in deck order, with twins side by side.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        let copies = move |card| 1 + usize::from(self.held_twice.contains(card));
        self.held.iter().flat_map(move |card| std::iter::repeat_n(card, copies(card)))
    }

    /// How many cards it has, twins included.
    #[inline]
    pub const fn len(self) -> usize {
        self.held.len() + self.held_twice.len()
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.held.is_empty()
    }

    pub(super) fn add(&mut self, card: Card) {
        if !self.held.insert(card) {
            self.held_twice.insert(card);
        }
    }

    pub(super) fn remove(&mut self, card: Card) {
        if !self.held_twice.remove(card) {
            self.held.remove(card);
        }
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }
}
