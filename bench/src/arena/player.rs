//! Who can take a seat in the arena.

use std::fmt;
use std::str::FromStr;

use lozenge_bots::{Budget, Level};
use lozenge_rules::{Notation, View};

use super::greedy;

/// A bot, or the baseline that bots are measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Greedy,
    Bot(Level),
}

impl Player {
    pub fn choose(
        self,
        view: &View,
        legal: &[Notation],
        budget: Budget,
        seed: u64,
    ) -> Option<Notation> {
        match self {
            Self::Greedy => greedy::choose(view, legal, seed),
            Self::Bot(level) => lozenge_bots::choose(view, legal, level, budget, seed),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("greedy") {
            return Ok(Self::Greedy);
        }
        text.parse().map(Self::Bot).map_err(|_| "the players are greedy, easy, normal and hard")
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greedy => f.write_str("greedy"),
            Self::Bot(level) => level.fmt(f),
        }
    }
}
