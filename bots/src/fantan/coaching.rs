//! Coaching Fantan.

use lozenge_rules::fantan::{Fantan, FantanView, Move};
use lozenge_rules::{Game, Seat};
use lozenge_words::{Sentence, say};

use super::passes::Passes;
use super::{goes_anywhere, places};
use crate::coaching::{Curve, Effort, Prospect, share_of_win, softmax, weigh};
use crate::{Advice, Level};

/// A game to a target has several rounds to get through, and each move decides less.
const ONE_ROUND: Effort = Effort { search: 25_000, proof: 60_000 };
const TO_A_TARGET: Effort = Effort { search: 5_000, proof: 7_000 };

/// About what the leader scores in a round, and by how much a round's scores differ.
const PACE: f64 = 14.0;
const SPREAD: f64 = 6.5;

pub(crate) fn advise(view: &FantanView, played: Move) -> Option<Advice> {
    let effort = if view.target.is_some() { TO_A_TARGET } else { ONE_ROUND };
    let mut passes = Passes::recall(view);
    let imagine = |seed| passes.imagine(seed);
    weigh(played, effort, |budget, luck| super::choose(view, Level::Hard, budget, luck), imagine)
}

impl Prospect for Fantan {
    fn odds(&self, seat: Seat) -> f64 {
        if self.to_move().is_none() {
            return share_of_win(&self.winners(), seat);
        }
        let spread = SPREAD * rounds_left(self).sqrt();
        let totals: Vec<_> = self.scores().into_iter().map(|it| f64::from(it) / spread).collect();
        softmax(&totals)[seat.index()]
    }

    fn stage(&self) -> (Curve, f64) {
        let round = self.table().len() as f64 / self.options().deck.cards().len() as f64;
        let played = self.rounds().len() as f64;
        (Curve::Fantan, (played + round.min(1.0)) / (played + rounds_left(self)))
    }

    fn clues(&self, seat: Seat, _: &Self) -> [f64; 2] {
        let form = f64::from(self.total(seat)) / (self.rounds().len() as f64 + 2.0);
        [form / SPREAD, self.hand(seat).len() as f64]
    }

    fn reason(&self, played: Move, best: Move) -> Sentence {
        let seat = self.to_move().unwrap_or(Seat(0));
        let (Move::Lay { card, .. } | Move::Found(card)) = played else {
            return say!("coach-fantan-passed");
        };
        let (Move::Lay { card: other, .. } | Move::Found(other)) = best else {
            return say!("coach-fantan-hold", card = card);
        };
        match (places(self, seat, played), places(self, seat, best)) {
            (_, None) => say!("coach-fantan-out", card = other),
            _ if goes_anywhere(self, card) && !goes_anywhere(self, other) => {
                say!("coach-fantan-wild", card = card)
            }
            (Some([own, _]), Some([better, _])) if better > own => {
                say!("coach-fantan-own", count = own, better = better)
            }
            (Some([_, theirs]), Some([_, better])) if better < theirs => {
                say!("coach-fantan-others", count = theirs, better = better)
            }
            _ if card != other => say!("coach-fantan-keep", card = card, other = other),
            _ => say!("coach-more-deals"),
        }
    }
}

/// About how many rounds are left, this one included.
fn rounds_left(game: &Fantan) -> f64 {
    let lead = f64::from(game.scores().into_iter().max().unwrap_or(0));
    game.options().target.map_or(1.0, |target| ((f64::from(target) - lead) / PACE + 0.5).max(1.0))
}
