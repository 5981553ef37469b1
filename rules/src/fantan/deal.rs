//! "Deal": the hands, the starters and the penalty deck.

use super::{Fantan, FantanCard, Hand, Options};
use crate::Seat;
use crate::cards::{Card, Dealer, DeckKind, Face, Pile, Suit};
use crate::grid::Cell;

impl Fantan {
    pub(super) fn before_deal(seats: u8, options: Options, dealer: Dealer) -> Self {
        Self {
            options,
            dealer,
            hands: vec![Hand::default(); seats.into()],
            table: Vec::with_capacity(Card::COUNT),
            foundations: Vec::new(),
            penalty: Pile::EMPTY,
            passes: 0,
            to_move: None,
            rounds: Vec::new(),
        }
    }

    /// Starts the next round with these shuffled cards.
    pub(super) fn deal(&mut self, cards: &Pile) {
        let (deck, seats, round) = (self.options.deck, self.hands.len(), self.rounds.len());
        self.hands.fill(Hand::default());
        self.table.clear();
        self.foundations.clear();
        self.passes = 0;
        for (i, card) in cards.top_first().enumerate() {
            self.hands[(i + round) % seats].add(card);
        }

        for (foundation, card) in (0..).zip(starters(deck.kind)) {
            let holds = |&seat: &Seat| self.hand(seat).different().contains(card);
            if let Some(seat) = Seat::all(self.seats()).find(holds) {
                let rank = deck.rank(card);
                self.lay(FantanCard { card, foundation, cell: Cell::ORIGIN, rank, seat });
            }
        }
        self.to_move = self.table.first().map(|starter| starter.seat.next(self.seats()));

        if self.options.diamond_force {
            self.penalty = self.dealer.shuffle(deck.cards());
        }
    }
}

/// The cards that are laid at the deal, by foundation.
pub(super) fn starters(deck: DeckKind) -> impl Iterator<Item = Card> {
    let faces: &[Face] = match deck {
        DeckKind::Standard => &[Face::Number(7)],
        DeckKind::RoyalAce => &[Face::Number(6)],
        DeckKind::FiveHundred => &[Face::Number(8)],
        DeckKind::Zodiac => &[Face::Jack, Face::Queen, Face::King],
    };
    faces.iter().filter_map(|&face| Card::new(face, Suit::Diamonds))
}
