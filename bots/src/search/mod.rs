//! A bot for any game, which knows nothing of it but its rules.

mod coaching;
mod rollout;
mod tree;

use std::fmt;
use std::marker::PhantomData;

use lozenge_rules::{Game, Notation, Position, Rulebook, Start, Viewer};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use self::tree::Tree;
use crate::{Advice, Bot, Budget, Level, Luck, Step, Turn};

/// The games that each step of the ladder may try, from the first. The top is bound by its budget.
const GAMES_TRIED: [u32; 12] = [1, 8, 16, 35, 80, 200, 400, 900, 2000, 5000, 15_000, 100_000];

/// The moves that the solver may try on one deal.
const SOLVER_STEPS: u64 = 30_000;

/// The bot and coach of the game `G`: a Monte Carlo tree search over games that it imagines from
/// its seat's view. Given a [`Turn`] without a sight, it moves at random.
pub struct Search<G>(PhantomData<fn() -> G>);

impl<G: Game> Bot for Search<G> {
    fn choose(&self, turn: &Turn<'_>, level: Level, budget: Budget, seed: u64) -> Option<Notation> {
        let step = if level == Level::Hard { Step::TOP } else { Step::near(level) };
        self.choose_at(turn, step, budget, seed)
    }

    fn choose_at(
        &self,
        turn: &Turn<'_>,
        step: Step,
        budget: Budget,
        seed: u64,
    ) -> Option<Notation> {
        let games = GAMES_TRIED[usize::from(step.number()) - 1];
        let found = turn.sight.filter(|_| turn.legal.len() > 1).and_then(|sight| {
            sight.explore::<G, _>(move |imagine| {
                Tree::best(imagine, games, budget, seed).as_ref().map(Notation::of)
            })
        });
        // A faulty `imagine` must still not stall a match.
        let any = || turn.legal.choose(&mut Luck::seed_from_u64(seed)).cloned();
        found.filter(|mv| turn.legal.contains(mv)).or_else(any)
    }

    fn solve(&self, game: &Rulebook, start: &Start<'_>) -> Option<Vec<Notation>> {
        game.start(start).ok()?.sight(Viewer::Replay).explore::<G, _>(|whole| {
            let win = Tree::win(&whole(0)?, Budget::steps(SOLVER_STEPS))?;
            Some(win.iter().map(Notation::of).collect())
        })
    }

    fn chances(&self, position: &Position) -> Option<Vec<f64>> {
        coaching::chances::<G>(position)
    }

    fn advise(&self, turn: &Turn<'_>, played: &Notation) -> Option<Advice> {
        // Two short searches, since a server takes a long one for a hang.
        let (sight, played) = (turn.sight?, played.clone());
        let best = sight.explore::<G, _>(coaching::best)?;
        let advice = sight.explore::<G, _>(move |imagine| {
            coaching::advise(imagine, played.as_str().parse().ok()?, best)
        });
        advice.filter(|advice| turn.legal.contains(&advice.best))
    }
}

impl<G> Default for Search<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G> fmt::Debug for Search<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(std::any::type_name::<Self>())
    }
}
