//! The list of legal moves, in each phase of a turn.

use super::{Action, Base, Baseball, Move, Phase, Valued};
use crate::cards::{Card, Element, Face};

const ORDERS: [[u8; 3]; 6] = [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];

impl Baseball {
    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        let hand = self.hand(self.side).iter();
        match self.phase {
            Phase::Act => hand.for_each(|card| self.list_plays(card, moves)),
            Phase::Answer(_) | Phase::Challenged { .. } => {
                moves.push(Move::Allow);
                if let Phase::Answer(action) = self.phase
                    && self.check_challengeable(action).is_ok()
                {
                    let values = hand.clone().flat_map(|card| self.values(card));
                    moves.extend(values.map(Move::Challenge));
                }
                moves.extend(hand.filter(|&card| self.can_cancel(card)).map(Move::Cancel));
            }
            Phase::Discard => moves.extend(hand.map(Move::Discard)),
            Phase::Order => moves.extend(ORDERS.map(Move::Order)),
            Phase::Over => {}
        }
    }

    /// All that can be done with `card` at step 3.
    fn list_plays(&self, card: Card, moves: &mut Vec<Move>) {
        if self.is_sign(card, Element::Air) {
            moves.push(Move::Air(card));
        }
        if self.is_sign(card, Element::Earth) && self.hand(self.side).len() > 1 {
            moves.extend(Base::ALL.map(|base| Move::Earth(base, card)));
        }

        let mut offer = |action| moves.push(Move::Announce(action));
        if self.side == self.offense() {
            self.list_batting(card, &mut offer);
        } else {
            self.list_fielding(card, &mut offer);
        }
        for with in self.values(card) {
            Base::ALL.into_iter().for_each(|base| offer(Action::Base { base, with }));
        }
        if self.is_court(card, Face::Queen) {
            offer(Action::Peek { card });
        }
    }

    fn list_batting(&self, card: Card, offer: &mut impl FnMut(Action)) {
        self.values(card).for_each(|with| offer(Action::Hit { with }));
        for base in Base::ALL.into_iter().filter(|&base| self.check_can_run(base).is_ok()) {
            offer(Action::Sacrifice { base, card });
            self.values(card).for_each(|with| offer(Action::Steal { base, with }));
        }
    }

    fn list_fielding(&self, card: Card, offer: &mut impl FnMut(Action)) {
        for base in Base::ALL.into_iter().filter(|&base| self.check_runner(base).is_ok()) {
            self.values(card).for_each(|with| offer(Action::Pickoff { base, with }));
            if self.is_court(card, Face::Jack) {
                offer(Action::Force { base, card });
            }
        }
        for later in self.hand(self.side).iter().filter(|&other| other > card) {
            offer(Action::Relief { cards: [card, later] });
        }
    }

    /// The ways to play `card` for its value: one, or for a wild card one for each rank.
    fn values(&self, card: Card) -> impl Iterator<Item = Valued> {
        let ways = if card.is_wild() { self.options.deck.top_rank() } else { 1 };
        (0..ways).map(move |way| Valued { card, named: card.is_wild().then_some(way + 1) })
    }
}
