//! What a server asks of a computer player.

use lozenge_rules::{Notation, Position, Rulebook, Sight, Start, View};

use crate::{Advice, Budget, Level, Step};

/// All that a bot is told when it must move.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// The rules version of the match.
    pub rules: u32,
    /// The view of the seat to move.
    pub view: &'a View,
    /// Its legal moves.
    pub legal: &'a [Notation],
    /// What it knows, in a form that a [`Search`](crate::Search) can play on from.
    pub sight: Option<&'a Sight>,
}

impl<'a> Turn<'a> {
    /// The turn of the seat that has this view and these moves.
    pub fn new(rules: u32, view: &'a View, legal: &'a [Notation]) -> Self {
        Self { rules, view, legal, sight: None }
    }

    /// This turn with its seat's `sight`.
    #[must_use]
    pub fn seeing(self, sight: &'a Sight) -> Self {
        Self { sight: Some(sight), ..self }
    }
}

/// A computer player.
pub trait Bot: Send + Sync {
    /// Its move, which is one of the legal ones; `None` only if there are none.
    ///
    /// `seed` is the bot's own randomness: it must have nothing to do with the match's seed, and
    /// should differ from move to move.
    fn choose(&self, turn: &Turn<'_>, level: Level, budget: Budget, seed: u64) -> Option<Notation>;

    /// As [`choose`](Self::choose), at a step of the ladder. By default it plays at the nearest level.
    fn choose_at(
        &self,
        turn: &Turn<'_>,
        step: Step,
        budget: Budget,
        seed: u64,
    ) -> Option<Notation> {
        self.choose(turn, step.level(), budget, seed)
    }

    /// A win in this deal of a patience, if it finds one. The answer must always be the same.
    ///
    /// It sees the whole deal, so it serves only to pick deals and to hint at those.
    fn solve(&self, _game: &Rulebook, _start: &Start<'_>) -> Option<Vec<Notation>> {
        None
    }

    /// Each seat's chance of winning from `position`, from 0 to 1; `None` if it does not coach.
    /// The answer must always be the same.
    ///
    /// It sees every hand, so it serves only to review games that have ended.
    fn chances(&self, _position: &Position) -> Option<Vec<f64>> {
        None
    }

    /// What it makes of the legal move `played`, knowing no more than the mover did; `None` if it
    /// has no opinion. The answer must always be the same, and should take well under a second.
    fn advise(&self, _turn: &Turn<'_>, _played: &Notation) -> Option<Advice> {
        None
    }
}
