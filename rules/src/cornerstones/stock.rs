//! "Deal" and `draw`: how cards come to the hand.

use super::{Cornerstones, Options, PASSES, Played, Refusal, Table};
use crate::cards::Pile;

const HAND: usize = 3;

impl Cornerstones {
    pub(super) fn deal(options: Options, mut stock: Pile) -> Self {
        let table = Table::deal(options, stock.deal(5));
        let hand = stock.deal(HAND).collect();
        Self { table, hand, stock, aside: Pile::EMPTY, pass: 1, over: false }
    }

    /// Whether the stock has cards, or can be made again.
    pub fn can_draw(&self) -> bool {
        !self.stock.is_empty() || self.pass < PASSES
    }

    pub(super) fn draw(&mut self) -> Result<Played, Refusal> {
        if !self.can_draw() {
            return Err(Refusal::NoMorePasses);
        }
        self.aside.extend(self.hand.iter().copied());
        let new_pass = self.stock.is_empty();
        if new_pass {
            self.stock = self.aside.turned();
            self.aside = Pile::EMPTY;
            self.pass += 1;
        }
        self.hand = self.stock.deal(HAND).collect();
        Ok(Played::draw(new_pass))
    }
}
