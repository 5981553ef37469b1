//! A whole game of Fantan made up from one view, for a bot to search.

use super::{Fantan, FantanView, Hand, Options};
use crate::cards::{Deck, Unseen};

impl Fantan {
    /// A game that agrees with `view`, with the cards that it hides dealt at random from `seed`.
    pub fn imagine(view: &FantanView, seed: u64) -> Self {
        let deck = Deck::new(view.deck, view.jokers);
        let decks = if view.diamond_force { 2 } else { 1 };
        let mut unseen: Hand = (0..decks).flat_map(|_| deck.cards().iter()).collect();
        let shown = view.seats.iter().map(|seat| &seat.hand).chain([&view.penalty]);
        for card in shown.flatten().flatten().chain(view.table.iter().map(|laid| &laid.card)) {
            unseen.remove(*card);
        }
        let mut unseen = Unseen::new(unseen.iter(), seed);

        let penalty = match &view.penalty {
            Some(cards) => cards.iter().rev().copied().collect(),
            None => unseen.take_different(view.penalty_size),
        };
        let hands = view.seats.iter().map(|seat| match &seat.hand {
            Some(cards) => cards.iter().copied().collect(),
            None => unseen.take(seat.hand_size).collect(),
        });
        let hands: Vec<Hand> = hands.collect();

        let FantanView { columns, branches, diamond_force, target, passes, .. } = *view;
        let options = Options { deck, columns, branches, diamond_force, target };
        let mut game = Self::before_deal(0, options, unseen.into_dealer());
        view.table.iter().for_each(|&laid| game.lay(laid));
        let to_move = view.to_move.filter(|seat| seat.index() < hands.len());
        Self { hands, penalty, passes, to_move, rounds: view.rounds.clone(), ..game }
    }
}
