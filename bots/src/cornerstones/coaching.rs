//! Coaching Cornerstones.

use lozenge_rules::cornerstones::{Cornerstones, CornerstonesView, Move, PASSES};
use lozenge_rules::{Game, Seat};
use lozenge_words::{Sentence, say};

use super::promise::is_number;
use crate::coaching::{Curve, Effort, Prospect, weigh};
use crate::{Advice, Level};

const EFFORT: Effort = Effort { search: 25_000, proof: 45_000 };

pub(crate) fn advise(view: &CornerstonesView, played: Move) -> Option<Advice> {
    let imagine = |seed| Cornerstones::imagine(view, seed);
    weigh(played, EFFORT, |budget, luck| super::choose(view, Level::Hard, budget, luck), imagine)
}

impl Prospect for Cornerstones {
    fn odds(&self, _: Seat) -> f64 {
        f64::from(self.is_winning())
    }

    fn stage(&self) -> (Curve, f64) {
        let (seen, left) = (self.aside().len() as f64, f64::from(self.stock().size()));
        let laid = if self.pass() == 1 { f64::from(self.table().size()) } else { 1.0 };
        let pass = f64::from(self.pass() - 1) + (seen + laid) / (seen + laid + left);
        (Curve::Cornerstones, pass / f64::from(PASSES))
    }

    fn clues(&self, _: Seat, end: &Self) -> [f64; 2] {
        [f64::from(end.table().size()) / 3.0 - 15.0, f64::from(self.goal()) / 3.0 - 15.0]
    }

    fn reason(&self, played: Move, best: Move) -> Sentence {
        let after = |mv| {
            let mut game = self.clone();
            game.play(mv).map_or_else(|_| self.clone(), |_| game)
        };
        let (own, ideal) = (after(played), after(best));
        match (played, best) {
            (Move::Stop, _) => say!("coach-gave-up"),
            (Move::Draw, Move::Lay { card, .. }) => say!("coach-cornerstones-aside", card = card),
            (Move::Lay { card, .. }, Move::Draw) => say!("coach-cornerstones-early", card = card),
            _ if ideal.table().unbuilt() < own.table().unbuilt() => {
                say!("coach-cornerstones-unbuilt")
            }
            _ if with_a_place(&ideal) > with_a_place(&own) => {
                let (count, better) = (with_a_place(&own), with_a_place(&ideal));
                say!("coach-cornerstones-places", count = count, better = better)
            }
            _ => say!("coach-cornerstones-room"),
        }
    }
}

/// How many of the number cards that are still to be laid have a place.
fn with_a_place(game: &Cornerstones) -> usize {
    let to_come = game.hand().iter().chain(game.aside()).chain(game.stock().iter()).copied();
    to_come.filter(|&card| is_number(card) && game.table().cells_for(card).next().is_some()).count()
}
