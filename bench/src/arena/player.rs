//! Who can take a seat in the arena.

use std::fmt;
use std::str::FromStr;

use lozenge_bots::{Bot, Budget, Level, Step, Stock, Turn};
use lozenge_rules::{Notation, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::greedy;

/// A bot, or a baseline that bots and rules are measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Random,
    Greedy,
    Bot(Level),
    Ladder(Step),
    /// `normal`, without the habit of holding back that it has under Combat's rules version 1.
    Ruthless,
}

impl Player {
    /// Its move for the seat that is to move.
    pub fn choose(self, position: &Position, budget: Budget, seed: u64) -> Option<Notation> {
        let (view, legal) = (position.view(position.to_move().into()), position.legal());
        let turn = Turn::new(position.rules(), &view, &legal);
        match self {
            Self::Random => legal.choose(&mut Xoshiro256PlusPlus::seed_from_u64(seed)).cloned(),
            Self::Greedy => greedy::choose(&view, &legal, seed),
            Self::Bot(level) => Stock.choose(&turn, level, budget, seed),
            Self::Ladder(step) => Stock.choose_at(&turn, step, budget, seed),
            Self::Ruthless => {
                Stock.choose(&Turn::new(2, &view, &legal), Level::Normal, budget, seed)
            }
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = [Self::Random, Self::Greedy, Self::Ruthless].into_iter();
        let mut all = named.chain(Level::ALL.map(Self::Bot)).chain(Step::all().map(Self::Ladder));
        all.find(|player| player.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            format!(
                "the players are random, greedy, ruthless, easy, normal, hard and 1 to {}",
                Step::TOP
            )
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Ruthless => f.write_str("ruthless"),
            Self::Bot(level) => level.fmt(f),
            Self::Ladder(step) => step.fmt(f),
        }
    }
}
