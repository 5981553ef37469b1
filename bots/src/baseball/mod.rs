//! The Baseball bot: it plays the rest of the half-inning out on imagined hands.

mod coaching;
mod hands;
mod rating;

use std::mem::discriminant;

use lozenge_rules::Game;
use lozenge_rules::baseball::{Baseball, BaseballView, Move, Side};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub(crate) use self::coaching::advise;
use self::hands::Hands;
use self::rating::Rating;
use crate::playout::Playout;
use crate::{Budget, Level, Luck, sampling};

/// How many moves are compared.
const CANDIDATES: usize = 6;

pub(crate) fn choose(
    view: &BaseballView,
    level: Level,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let game = Baseball::imagine(view, luck.random());
    let moves = candidates(&game, luck);
    match level {
        Level::Easy if luck.random_ratio(1, 2) => moves.choose(luck).copied(),
        Level::Normal if luck.random_ratio(1, 8) => moves.choose(luck).copied(),
        Level::Easy | Level::Normal => moves.first().copied(),
        Level::Hard => {
            let mut hands = Hands::new(view);
            sampling::best(&moves, |seed| hands.imagine(seed), budget, luck)
        }
    }
}

/// The best-rated moves, but no more than two of a kind: there are dozens of ways to change a base.
fn candidates(game: &Baseball, luck: &mut Luck) -> Vec<Move> {
    let (rating, mut moves) = (Rating::new(game), Vec::new());
    game.legal(&mut moves);
    moves.shuffle(luck);
    let rated = moves.into_iter().map(|mv| (mv, rating.of(mv))).collect();
    let kind = |mv: &Move| match mv {
        Move::Announce(action) => (discriminant(mv), Some(discriminant(action))),
        _ => (discriminant(mv), None),
    };
    let mut candidates = Vec::new();
    for mv in sampling::shortlist(rated, usize::MAX) {
        let alike = candidates.iter().filter(|other| kind(other) == kind(&mv)).count();
        if alike < 2 && candidates.len() < CANDIDATES {
            candidates.push(mv);
        }
    }
    candidates
}

impl Playout for Baseball {
    fn instinct(&self, moves: &mut Vec<Move>, _: &mut Luck) -> Option<Move> {
        self.legal(moves);
        let rating = Rating::new(self);
        let rated = moves.iter().map(|&mv| (mv, rating.of(mv)));
        rated.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(mv, _)| mv)
    }

    fn is_settled(&self, start: &Self) -> bool {
        self.to_move().is_none() || self.half() != start.half()
    }

    fn verdict(&self, start: &Self) -> f32 {
        let side = if self.is_solitaire() { Side::VISITORS } else { start.side() };
        let lead = self.lead(side) as f32;
        match self.to_move() {
            Some(_) => lead + rating::prospects(self, side),
            None if self.is_solitaire() => lead,
            None => lead + 3.0 * lead.clamp(-1.0, 1.0),
        }
    }
}
