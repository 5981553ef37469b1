//! "Deal": the hands, the stock and the discards, and what each side's Queen has shown it.

use super::Side;
use crate::cards::{Card, CardSet, Dealer, Pile};

const DEALT: usize = 7;
const MOST_HELD: usize = 10;
const PEEKED: u8 = 3;

/// Every card but the bases and those announced.
#[derive(Clone, Debug)]
pub(super) struct Cards {
    pub(super) dealer: Dealer,
    pub(super) hands: [CardSet; 2],
    pub(super) stock: Pile,
    pub(super) discards: Pile,
    /// How many of the stock's top cards each side knows, in order.
    pub(super) peeked: [u8; 2],
    /// Cards in a hand that the other side had seen on the stock.
    pub(super) glimpsed: CardSet,
    /// What the move being made has drawn so far, for its event.
    pub(super) drawn: Drawn,
}

crate::packed!(Cards { dealer, hands, stock, discards, peeked, glimpsed, drawn });

/// The cards that one move drew.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drawn {
    pub(super) by: [CardSet; 2],
    pub(super) reshuffled: bool,
}

crate::packed!(Drawn { by, reshuffled });

impl Cards {
    /// Deals the hands, and gives the cards for home, first, second and third.
    pub(super) fn deal(dealer: Dealer, mut stock: Pile) -> (Self, Pile) {
        let hands = Side::BOTH.map(|_| stock.deal(DEALT).collect());
        let bases = stock.deal(4).collect();
        (Self::new(dealer, hands, stock, Pile::EMPTY), bases)
    }

    pub(super) fn new(dealer: Dealer, hands: [CardSet; 2], stock: Pile, discards: Pile) -> Self {
        let (peeked, glimpsed, drawn) = Default::default();
        Self { dealer, hands, stock, discards, peeked, glimpsed, drawn }
    }

    /// Draws `number` cards for `side`, but none while it holds ten.
    pub(super) fn draw(&mut self, side: Side, number: usize) {
        let room = MOST_HELD.saturating_sub(self.hands[side.index()].len());
        for _ in 0..number.min(room) {
            if self.stock.is_empty() {
                self.reshuffle();
            }
            let Some(card) = self.stock.pop() else { return };
            self.hands[side.index()].insert(card);
            self.drawn.by[side.index()].insert(card);
            if self.peeked[side.other().index()] > 0 {
                self.glimpsed.insert(card);
            }
            self.peeked = self.peeked.map(|known| known.saturating_sub(1));
        }
    }

    /// Draws until `side` holds seven cards.
    pub(super) fn fill(&mut self, side: Side) {
        self.draw(side, DEALT.saturating_sub(self.hands[side.index()].len()));
    }

    /// Takes `card` out of the hand of `side`, for all to see.
    pub(super) fn show(&mut self, side: Side, card: Card) {
        self.hands[side.index()].remove(card);
        self.glimpsed.remove(card);
    }

    /// Moves `card` from the hand of `side` to the discards.
    pub(super) fn spend(&mut self, side: Side, card: Card) {
        self.show(side, card);
        self.discards.push(card);
    }

    /// Shows `side` the top three cards.
    pub(super) fn peek(&mut self, side: Side) {
        if self.stock.size() < PEEKED {
            self.reshuffle();
        }
        self.peeked[side.index()] = PEEKED;
    }

    /// Puts the top three cards in a new order, which only `side` knows.
    pub(super) fn reorder(&mut self, side: Side, order: [u8; 3]) {
        let top: Pile = self.stock.deal(PEEKED.into()).collect();
        let reordered = order.iter().filter_map(|&place| top.get(usize::from(place) - 1));
        self.stock.extend(reordered.rev().copied());
        self.peeked[side.other().index()] = 0;
    }

    /// Shuffles the discards and puts them beneath the stock.
    fn reshuffle(&mut self) {
        let mut stock = self.dealer.shuffle(self.discards.iter().copied().collect());
        stock.extend(self.stock.iter().copied());
        self.stock = stock;
        self.discards = Pile::EMPTY;
        self.drawn.reshuffled = true;
    }
}
