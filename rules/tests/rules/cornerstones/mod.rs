//! `docs/rules/cornerstones.md`, sentence by sentence.

mod aces;
mod dead_ends;
mod end;
mod laying;
mod stock;

use lozenge_rules::cornerstones::{Cornerstones, CornerstonesCard, Move};
use lozenge_rules::{Game, GameId, Viewer};

use crate::tabletop::{Tabletop, deal};

/// The Origin Stone, then the cornerstones above, below, left and right of it:
///
/// ```text
///      5H
///  9S  2C  4D
///      8C
/// ```
const DEALT: &str = "2C 5H 8C 9S 4D";

fn dealt(options: &str, top: &str) -> Cornerstones {
    deal(GameId::Cornerstones, 1, options, top)
}

/// Laying cards without waiting for them to be drawn.
trait Conjure: Sized {
    /// This game with just the card of `mv` in hand.
    fn holding(&self, mv: &str) -> Cornerstones;

    /// This game after `moves`, which have spaces between them.
    #[track_caller]
    fn with(&self, moves: &str) -> Cornerstones {
        let first = self.holding(moves.split(' ').next().unwrap());
        moves.split(' ').fold(first, |game, mv| game.holding(mv).after(mv))
    }

    /// How the card of `mv` would lie.
    #[track_caller]
    fn laid(&self, mv: &str) -> CornerstonesCard {
        self.with(mv).view(Viewer::Spectator).last.unwrap()
    }

    fn takes(&self, mv: &str) -> bool {
        self.holding(mv).offers(mv)
    }

    #[track_caller]
    fn why_not(&self, mv: &str) -> String {
        self.holding(mv).refusal(mv)
    }
}

impl Conjure for Cornerstones {
    fn holding(&self, mv: &str) -> Cornerstones {
        let Ok(Move::Lay { card, .. }) = mv.parse() else { panic!("{mv}") };
        let mut view = self.view(Viewer::Replay);
        view.hand = Some(vec![card]);
        Self::imagine(&view, 0)
    }
}
