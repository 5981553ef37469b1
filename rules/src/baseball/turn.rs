//! "A turn": answering, announcing, and the decisions that those lead to.

use std::mem;

use super::{
    Action, Base, Baseball, BaseballPlay, HalfEnd, Move, Outcome, Played, Refusal, Side, Valued,
};
use crate::cards::{Card, Element, Face};

/// What the side to move must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Step 3: which action to announce.
    Act,
    /// Step 1: how to answer this action.
    Answer(Action),
    /// Step 1, for the offense: how to answer a challenge to its hit.
    Challenged {
        /// The hit.
        hit: Valued,
        /// The challenge.
        challenge: Valued,
    },
    /// Which card to give up to a King.
    Discard,
    /// How to order the cards that its Queen has shown.
    Order,
    /// Nothing: the game has ended.
    Over,
}

crate::packed!(enum Phase {
    Act,
    Answer(action),
    Challenged { hit, challenge },
    Discard,
    Order,
    Over,
});

/// What a decision did, and how the game goes on from it.
struct Step {
    play: BaseballPlay,
    outcome: Option<Outcome>,
    next: Next,
}

enum Next {
    Ask(Side, Phase),
    StepTwo(Side),
}

impl Baseball {
    pub(super) fn decide(&mut self, mv: Move) -> Result<Played, Refusal> {
        let side = self.side;
        let Step { play, outcome, next } = match (self.phase, mv) {
            (Phase::Answer(action), Move::Allow) => self.allow(action),
            (Phase::Answer(action), Move::Challenge(with)) => self.challenge(action, with)?,
            (Phase::Answer(action), Move::Cancel(card)) => self.cancel(card, action, None)?,
            (Phase::Challenged { hit, challenge }, Move::Allow) => {
                self.allow_challenge(hit, challenge)
            }
            (Phase::Challenged { .. }, Move::Challenge(_)) => return Err(Refusal::NotAHit),
            (Phase::Challenged { hit, challenge }, Move::Cancel(card)) => {
                self.cancel(card, Action::Hit { with: hit }, Some(challenge))?
            }
            (Phase::Discard, Move::Discard(card)) => self.discard(card)?,
            (Phase::Act, Move::Air(card)) => self.air(card)?,
            (Phase::Act, Move::Earth(base, card)) => self.earth(base, card)?,
            (Phase::Act, Move::Announce(action)) => self.announce(action)?,
            (Phase::Order, Move::Order(order)) => self.order(order)?,
            (phase, mv) => return Err(Refusal::untimely(phase, mv)),
        };
        let outs = self.field.outs();
        let half_ended = self.go_on(next);
        let drawn = mem::take(&mut self.cards.drawn);
        Ok(Played { side, play, outcome, outs, half_ended, drawn })
    }

    pub(super) fn ask(&mut self, side: Side, phase: Phase) {
        (self.side, self.phase) = (side, phase);
    }

    fn go_on(&mut self, next: Next) -> Option<HalfEnd> {
        match next {
            Next::StepTwo(side) => return self.step_two(side),
            Next::Ask(side, phase) => self.ask(side, phase),
        }
        None
    }

    fn allow(&mut self, action: Action) -> Step {
        let announcer = self.side.other();
        let outcome = self.take_effect(action);
        let mut next = Next::StepTwo(self.side);
        match action {
            Action::Relief { .. } => self.cards.draw(announcer, 2),
            Action::Peek { .. } => {
                self.cards.peek(announcer);
                next = Next::Ask(announcer, Phase::Order);
            }
            _ => {}
        }
        Step { play: BaseballPlay::Allow { action, challenge: None }, outcome, next }
    }

    fn challenge(&mut self, action: Action, with: Valued) -> Result<Step, Refusal> {
        let hit = self.check_challengeable(action)?;
        self.check_held(with.card)?;
        self.check_named(with)?;
        self.cards.show(self.side, with.card);
        self.cards.draw(self.side, 1);
        let play = BaseballPlay::Challenge { with, value: self.field.fielding_value(with) };
        let next = Next::Ask(self.side.other(), Phase::Challenged { hit, challenge: with });
        Ok(Step { play, outcome: None, next })
    }

    pub(super) fn check_challengeable(&self, action: Action) -> Result<Valued, Refusal> {
        match action {
            Action::Hit { with } if self.is_sign(with.card, Element::Fire) => {
                Err(Refusal::FireHit(with.card))
            }
            Action::Hit { with } => Ok(with),
            _ => Err(Refusal::NotAHit),
        }
    }

    fn allow_challenge(&mut self, hit: Valued, challenge: Valued) -> Step {
        let outcome = self.field.challenge(hit, challenge).unwrap_or_else(|| self.field.hit(hit));
        self.cards.discards.extend([hit.card, challenge.card]);
        self.apply(outcome);
        let action = Action::Hit { with: hit };
        let play = BaseballPlay::Allow { action, challenge: Some(challenge) };
        Step { play, outcome: Some(outcome), next: Next::StepTwo(self.side) }
    }

    /// Cancels `action`; or, if there is a `challenge` to it, cancels that.
    fn cancel(
        &mut self,
        card: Card,
        action: Action,
        challenge: Option<Valued>,
    ) -> Result<Step, Refusal> {
        self.check_held(card)?;
        if !self.can_cancel(card) {
            return Err(Refusal::CannotCancel(card));
        }
        let (side, other) = (self.side, self.side.other());
        let outcome = match challenge {
            Some(challenge) => {
                self.cards.discards.push(challenge.card);
                self.take_effect(action)
            }
            None => {
                self.cards.discards.extend(action.cards());
                None
            }
        };
        self.cards.spend(side, card);
        let next = if self.is_court(card, Face::King) {
            self.cards.draw(side, 1);
            let has_card = !self.hand(other).is_empty();
            if has_card { Next::Ask(other, Phase::Discard) } else { Next::StepTwo(other) }
        } else {
            Next::StepTwo(side)
        };
        Ok(Step { play: BaseballPlay::Cancel { card, action, challenge }, outcome, next })
    }

    pub(super) fn can_cancel(&self, card: Card) -> bool {
        self.is_court(card, Face::King) || self.is_sign(card, Element::Water)
    }

    fn discard(&mut self, card: Card) -> Result<Step, Refusal> {
        self.check_held(card)?;
        self.cards.spend(self.side, card);
        let next = Next::StepTwo(self.side);
        Ok(Step { play: BaseballPlay::Discard { card }, outcome: None, next })
    }

    fn air(&mut self, card: Card) -> Result<Step, Refusal> {
        self.check_held(card)?;
        if !self.is_sign(card, Element::Air) {
            return Err(Refusal::NotAir(card));
        }
        self.cards.spend(self.side, card);
        self.cards.draw(self.side, 2);
        let next = Next::Ask(self.side, Phase::Act);
        Ok(Step { play: BaseballPlay::Air { card }, outcome: None, next })
    }

    fn earth(&mut self, base: Base, card: Card) -> Result<Step, Refusal> {
        self.check_held(card)?;
        if !self.is_sign(card, Element::Earth) {
            return Err(Refusal::NotEarth(card));
        }
        if self.hand(self.side).len() == 1 {
            return Err(Refusal::OnlyCard(card));
        }
        self.cards.show(self.side, card);
        let outcome = self.take_effect(Action::Base { base, with: card.into() });
        let next = Next::Ask(self.side, Phase::Act);
        Ok(Step { play: BaseballPlay::Earth { base, card }, outcome, next })
    }

    fn announce(&mut self, action: Action) -> Result<Step, Refusal> {
        self.check_action(action)?;
        action.cards().for_each(|card| self.cards.show(self.side, card));
        let play = BaseballPlay::Announce { action, value: self.field.value(action) };
        Ok(Step { play, outcome: None, next: Next::Ask(self.side.other(), Phase::Answer(action)) })
    }

    fn order(&mut self, order: [u8; 3]) -> Result<Step, Refusal> {
        if !(1..=3).all(|place| order.contains(&place)) {
            return Err(Refusal::NotAnOrder);
        }
        self.cards.reorder(self.side, order);
        let next = Next::StepTwo(self.side.other());
        Ok(Step { play: BaseballPlay::Order { order: Some(order) }, outcome: None, next })
    }

    /// Discards the cards of `action`, unless one becomes a base, and changes the field.
    fn take_effect(&mut self, action: Action) -> Option<Outcome> {
        let outcome = self.field.outcome(action);
        match outcome {
            Some(Outcome::Replaced { old, .. }) => self.cards.discards.push(old),
            _ => self.cards.discards.extend(action.cards()),
        }
        outcome.inspect(|&outcome| self.apply(outcome))
    }

    fn apply(&mut self, outcome: Outcome) {
        self.field.apply(outcome);
        self.score(outcome.runs());
    }

    pub(super) fn is_sign(&self, card: Card, element: Element) -> bool {
        self.options.deck.element(card) == Some(element)
    }
}
