//! Coaching Napoleon's Tomb.

use lozenge_rules::tomb::{GOAL, Move, Place, Tomb, TombView};
use lozenge_rules::{Game, Seat};
use lozenge_words::{Sentence, say};
use rand::RngExt;

use crate::coaching::{Curve, Effort, Prospect, weigh};
use crate::{Advice, Level, Luck};

const EFFORT: Effort = Effort { search: 200_000, proof: 300_000 };

pub(crate) fn advise(view: &TombView, played: Move) -> Option<Advice> {
    let imagine = |seed| Tomb::imagine(view, seed);
    weigh(played, EFFORT, |budget, luck| super::choose(view, Level::Hard, budget, luck), imagine)
}

impl Prospect for Tomb {
    fn ordinary(&self, _: &mut Vec<Move>, luck: &mut Luck) -> Option<Move> {
        Some(super::by_rule_of_thumb(self, luck.random_range(-3.0..3.0)))
    }

    fn odds(&self, _: Seat) -> f64 {
        f64::from(!self.winners().is_empty())
    }

    fn stage(&self) -> (Curve, f64) {
        (Curve::Tomb, 1.0 - f64::from(self.stock().size()) / f64::from(GOAL))
    }

    fn clues(&self, _: Seat, end: &Self) -> [f64; 2] {
        let full = Place::SIDES.into_iter().filter(|&cell| !self.pile(cell).is_empty()).count();
        [f64::from(end.score()) / 10.0 - 4.0, full as f64 / 4.0]
    }

    fn reason(&self, played: Move, best: Move) -> Sentence {
        let shifted = |mv| match mv {
            Move::Shift { from, to } => Some((self.pile(from).top()?, to.is_foundation())),
            _ => None,
        };
        match (shifted(played), shifted(best)) {
            _ if played == Move::Stop => say!("coach-gave-up"),
            (Some((card, true)), Some((other, true))) => {
                say!("coach-tomb-order", card = card, other = other)
            }
            (_, Some((card, true))) => say!("coach-tomb-unbuilt", card = card),
            (None, Some((card, false))) => say!("coach-tomb-buried", card = card),
            (Some((card, false)), None) => say!("coach-tomb-cell", card = card),
            _ => say!("coach-more-deals"),
        }
    }
}
