//! Cards in order, kept without allocation.

use std::fmt;
use std::ops::Deref;

use super::Card;

/// A pile of up to one deck. As a slice it runs from the bottom to the top.
#[derive(Clone, Copy)]
pub struct Pile {
    cards: [Card; Card::COUNT],
    len: u8,
}

crate::packed_as!([] crate::pack::Own, Pile => Vec<Card>, |pile| pile.to_vec(), |cards| {
    Some(cards.into_iter().collect())
});

impl Pile {
    /// No cards.
    pub const EMPTY: Self = Self { cards: [Card::JOKERS[0]; Card::COUNT], len: 0 };

    /// The top card.
    #[inline]
    pub fn top(&self) -> Option<Card> {
        self.last().copied()
    }

    /// The cards, from the top down.
    pub fn top_first(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self.iter().rev().copied()
    }

    /// How many cards there are.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.len
    }

    /// Puts `card` on top. There is room for a whole deck, and a card beyond that is dropped.
    #[inline]
    pub fn push(&mut self, card: Card) {
        if let Some(place) = self.cards.get_mut(usize::from(self.len)) {
            *place = card;
            self.len += 1;
        }
    }

    /// Takes the top card.
    #[inline]
    pub fn pop(&mut self) -> Option<Card> {
        let top = self.top()?;
        self.len -= 1;
        Some(top)
    }

    /// Takes the top `number` cards, or as many as there are, one by one.
    pub fn deal(&mut self, number: usize) -> impl Iterator<Item = Card> {
        std::iter::from_fn(|| self.pop()).take(number)
    }

    /// This pile turned over, so that its bottom card is the top.
    #[must_use]
    pub fn turned(&self) -> Self {
        self.top_first().collect()
    }

    pub(super) fn as_mut_slice(&mut self) -> &mut [Card] {
        &mut self.cards[..usize::from(self.len)]
    }
}

impl Deref for Pile {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

/// Puts each card on top in turn.
impl Extend<Card> for Pile {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.push(card));
    }
}

/// The first card is the bottom.
impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut pile = Self::EMPTY;
        pile.extend(cards);
        pile
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
