//! The player of Cornerstones, which keeps places open for the cards that are still to come.

mod coaching;
mod promise;

use lozenge_rules::Game;
use lozenge_rules::cornerstones::{Cornerstones, CornerstonesView, Move};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

pub(crate) use self::coaching::advise;
use self::promise::{is_number, promise_after};
use crate::playout::Playout;
use crate::{Budget, Level, Luck, sampling};

/// How many ways to lay a card are compared in a search.
const CANDIDATES: usize = 6;

/// How many are compared at each move of a playout, where a court's dozens would take too long.
const GLANCES: usize = 3;

/// What a first cornerstone that is not built on costs, and what a win is worth, in cards laid.
const UNBUILT: f32 = 4.0;
const WIN: f32 = 6.0;

pub(crate) fn choose(
    view: &CornerstonesView,
    level: Level,
    budget: Budget,
    luck: &mut Luck,
) -> Option<Move> {
    let game = Cornerstones::imagine(view, luck.random());
    let mut lays = Vec::new();
    game.legal(&mut lays);
    lays.retain(|mv| matches!(mv, Move::Lay { .. }));
    lays.shuffle(luck);
    if lays.is_empty() || level == Level::Easy {
        return Some(lays.pop().unwrap_or_else(|| go_on(&game)));
    }
    let rated = lays.into_iter().map(|mv| (mv, promise_after(&game, mv))).collect();
    let mut moves = sampling::shortlist(rated, CANDIDATES);
    if level == Level::Normal {
        return moves.first().copied();
    }
    // A card may have a better place in the next pass.
    moves.extend(game.can_draw().then_some(Move::Draw));
    sampling::best(&moves, |seed| Cornerstones::imagine(view, seed), budget, luck)
}

impl Playout for Cornerstones {
    fn instinct(&self, lays: &mut Vec<Move>, luck: &mut Luck) -> Option<Move> {
        let places = |card| self.table().cells_for(card).map(move |cell| Move::Lay { card, cell });
        let hand = self.hand().iter().copied();
        // Number cards go first, because the others can go anywhere at any time.
        lays.extend(hand.clone().filter(|&card| is_number(card)).flat_map(places));
        if lays.is_empty() {
            lays.extend(hand.filter(|&card| !is_number(card)).take(1).flat_map(places));
        }
        if lays.len() <= 1 {
            return Some(lays.pop().unwrap_or_else(|| go_on(self)));
        }
        let rated = lays.sample(luck, GLANCES).map(|&mv| (mv, promise_after(self, mv)));
        rated.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(mv, _)| mv)
    }

    fn verdict(&self, _: &Self) -> f32 {
        let (laid, unbuilt) = (f32::from(self.table().size()), f32::from(self.table().unbuilt()));
        laid - UNBUILT * unbuilt + if self.is_winning() { WIN } else { 0.0 }
    }
}

fn go_on(game: &Cornerstones) -> Move {
    if game.can_draw() { Move::Draw } else { Move::Stop }
}
