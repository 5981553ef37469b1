//! A whole game of Cornerstones made up from one view, for a bot to search.

use super::table::Laid;
use super::{Cornerstones, CornerstonesView, GOAL, Options, Table};
use crate::cards::{CardSet, Deck, Unseen};
use crate::grid::Stone;

impl Cornerstones {
    /// A game that agrees with `view`, with the cards that it hides dealt at random from `seed`.
    pub fn imagine(view: &CornerstonesView, seed: u64) -> Self {
        let deck = Deck::new(view.deck, view.jokers);
        let goal = Some(view.goal).filter(|&goal| goal != GOAL);
        let mut table = Table::empty(Options { deck, columns: view.columns, goal });
        for laid in &view.table {
            let stone = Stone { card: laid.card, rank: laid.rank };
            let open = laid.open.iter().copied().collect();
            table.put(Laid { cell: laid.cell, stone, role: laid.role, open });
        }
        for (built_on, cornerstone) in table.built_on.iter_mut().zip(&view.cornerstones) {
            *built_on = cornerstone.built_on;
        }

        let shown = [&view.hand, &view.stock, &view.aside].into_iter().flatten().flatten();
        let shown: CardSet =
            shown.chain(view.table.iter().map(|laid| &laid.card)).copied().collect();
        let mut unseen = Unseen::new((deck.cards() - shown).iter(), seed);
        Self {
            table,
            hand: unseen.unless_shown(view.hand.as_deref(), view.hand_size),
            stock: unseen.unless_shown(view.stock.as_deref(), view.stock_size).turned(),
            aside: unseen.unless_shown(view.aside.as_deref(), view.aside_size),
            pass: view.pass,
            over: view.over,
        }
    }
}
