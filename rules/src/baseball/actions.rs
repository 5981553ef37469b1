//! The table of actions: who may announce each, with what, and when.

use super::{Action, Base, Baseball, Refusal, Valued};
use crate::cards::{Card, Face};

impl Baseball {
    /// Checks that the side to move may announce `action`.
    pub(super) fn check_action(&self, action: Action) -> Result<(), Refusal> {
        let bats = self.side == self.offense();
        match action {
            Action::Hit { .. } | Action::Sacrifice { .. } | Action::Steal { .. } if !bats => {
                return Err(Refusal::OffenseOnly(action));
            }
            Action::Pickoff { .. } | Action::Force { .. } | Action::Relief { .. } if bats => {
                return Err(Refusal::DefenseOnly(action));
            }
            _ => {}
        }
        action.cards().try_for_each(|card| self.check_held(card))?;
        action.valued().map_or(Ok(()), |with| self.check_named(with))?;
        match action {
            Action::Hit { .. } | Action::Base { .. } => Ok(()),
            Action::Sacrifice { base, .. } | Action::Steal { base, .. } => self.check_can_run(base),
            Action::Pickoff { base, .. } => self.check_runner(base),
            Action::Force { card, .. } if !self.is_court(card, Face::Jack) => {
                Err(Refusal::NotAJack(card))
            }
            Action::Force { base, .. } => self.check_runner(base),
            Action::Relief { cards } => {
                (cards[0] < cards[1]).then_some(()).ok_or(Refusal::ReliefPair)
            }
            Action::Peek { card } => {
                self.is_court(card, Face::Queen).then_some(()).ok_or(Refusal::NotAQueen(card))
            }
        }
    }

    pub(super) fn check_held(&self, card: Card) -> Result<(), Refusal> {
        self.hand(self.side).contains(card).then_some(()).ok_or(Refusal::NotHeld(card))
    }

    /// Checks that a wild card names a rank, and that no other card does.
    pub(super) fn check_named(&self, Valued { card, named }: Valued) -> Result<(), Refusal> {
        let top = self.options.deck.top_rank();
        match (card.is_wild(), named) {
            (false, None) => Ok(()),
            (false, Some(_)) => Err(Refusal::NotWild(card)),
            (true, Some(rank)) if (1..=top).contains(&rank) => Ok(()),
            (true, _) => Err(Refusal::Unnamed(card, top)),
        }
    }

    pub(super) fn check_runner(&self, base: Base) -> Result<(), Refusal> {
        self.field.runner(base).map(drop).ok_or(Refusal::NoRunner(base))
    }

    pub(super) fn check_can_run(&self, base: Base) -> Result<(), Refusal> {
        self.check_runner(base)?;
        self.field.runner(base.ahead()).map_or(Ok(()), |_| Err(Refusal::Blocked(base.ahead())))
    }

    pub(super) fn is_court(&self, card: Card, face: Face) -> bool {
        self.options.deck.court(card) == Some(face)
    }
}
