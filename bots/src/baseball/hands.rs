//! Deals in which the other side holds the kind of hand that players are really left with.
//!
//! High cards are soon spent on hits and challenges, and low ones on bases, so a hand fills up with
//! middling cards. A bot that imagined every unseen card as equally likely would be far too timid.

use lozenge_rules::baseball::{Baseball, BaseballView, Side};
use lozenge_rules::cards::{Card, Deck};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::Luck;

/// How likely a card is to be in a hand and not the stock, from the lowest ranks to the highest.
/// These are rounded from games of `normal` bots, and of greedy players, against their own kind.
const ODDS: [f32; 13] = [0.5, 0.6, 0.9, 2.0, 3.0, 4.0, 3.5, 1.8, 1.0, 0.5, 0.25, 0.25, 0.25];

/// A view, and the cards that it does not place.
#[derive(Debug)]
pub(super) struct Hands {
    view: BaseballView,
    /// The side whose hand is hidden, once it has had time to spend some of it.
    hidden: Option<Side>,
    unseen: Vec<(Card, f32)>,
}

impl Hands {
    pub(super) fn new(view: &BaseballView) -> Self {
        let deck = Deck::new(view.deck, view.jokers);
        let is_fresh = view.inning == 1 && view.offense == Side::VISITORS;
        let is_hidden = |side: &Side| !is_fresh && view.sides[side.index()].hand.is_none();
        let hidden = Side::BOTH.into_iter().find(is_hidden);

        let any = Baseball::imagine(view, 0);
        let cards = hidden.into_iter().flat_map(|side| any.hand(side).iter());
        let known = view.sides.iter().flat_map(|side| &side.known).chain(&view.peeked);
        let known: Vec<_> = known.collect();
        let unseen = cards.chain(any.stock().top_first()).filter(|card| !known.contains(&card));
        let odds = |card| {
            let rank = deck.rank(card).unwrap_or(deck.top_rank()).min(deck.top_rank());
            ODDS[usize::from(rank - 1) * (ODDS.len() - 1) / usize::from(deck.top_rank() - 1)]
        };
        let unseen = unseen.map(|card| (card, odds(card))).collect();
        Self { view: view.clone(), hidden, unseen }
    }

    pub(super) fn imagine(&mut self, seed: u64) -> Baseball {
        if let Some(side) = self.hidden {
            let side = &mut self.view.sides[side.index()];
            let unknown = usize::from(side.hand_size).saturating_sub(side.known.len());
            let luck = &mut Luck::seed_from_u64(seed);
            let guess = self.unseen.sample_weighted(luck, unknown, |&(_, odds)| odds).ok();
            side.hand = guess.map(|guess| {
                guess.map(|&(card, _)| card).chain(side.known.iter().copied()).collect()
            });
        }
        Baseball::imagine(&self.view, seed)
    }
}
