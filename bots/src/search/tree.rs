//! One tree of moves, grown over many imagined games.
//!
//! Each game tries only the branches that are legal in it, and a branch is weighed by how often it
//! could have been tried. This is Cowling, Powley and Whitehouse's information set search (2012).

use lozenge_rules::{Game, Imagination, Seat};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rollout::{Rollout, shares};
use crate::budget::Spent;
use crate::{Budget, Luck};

/// How much a branch that has seldom been tried is favoured.
const CURIOSITY: f64 = 0.6;

/// The part of a reward that goes by the margin, which guides play in a game that is as good as decided.
const MARGIN: f64 = 0.25;

pub(super) struct Tree<G: Game> {
    branches: Vec<Branch<G::Move>>,
    /// The branches from the root.
    first: Vec<usize>,
    rollout: Rollout<G>,
    /// The sum and the number of all margins so far, by whose mean they are scaled.
    margins: (f64, f64),
}

struct Branch<M> {
    mv: M,
    seat: Seat,
    next: Vec<usize>,
    offered: u32,
    tried: u32,
    reward: f64,
}

impl<M> Branch<M> {
    fn mean(&self) -> f64 {
        self.reward / f64::from(self.tried.max(1))
    }

    fn promise(&self) -> f64 {
        let doubt = f64::from(self.offered).ln() / f64::from(self.tried.max(1));
        self.mean() + CURIOSITY * doubt.sqrt()
    }
}

impl<G: Game> Tree<G> {
    fn new(budget: Budget, seed: u64) -> Self {
        let rollout = Rollout::new(budget.start(), Luck::seed_from_u64(seed));
        Self { branches: Vec::new(), first: Vec::new(), rollout, margins: (0.0, 0.0) }
    }

    /// The move that does best in up to `games` imagined games.
    pub(super) fn best(
        imagine: Imagination<'_, G>,
        games: u32,
        budget: Budget,
        seed: u64,
    ) -> Option<G::Move> {
        let mut tree = Self::new(budget, seed);
        for _ in 0..games {
            let game = imagine(tree.rollout.luck.random())?;
            if tree.grow(game).is_err() {
                break;
            }
        }
        let first = tree.first.iter().map(|&at| &tree.branches[at]);
        let best = first.max_by(|a, b| a.tried.cmp(&b.tried).then(a.mean().total_cmp(&b.mean())));
        best.map(|branch| branch.mv)
    }

    /// The moves of a game from `start` that has a winner.
    pub(super) fn win(start: &G, budget: Budget) -> Option<Vec<G::Move>> {
        let mut tree = Self::new(budget, 0);
        while tree.grow(start.clone()).ok()?.winners().is_empty() {}
        Some(tree.rollout.line)
    }

    /// Follows the tree through `game`, adds a branch, and plays on to the end, which it returns.
    fn grow(&mut self, mut game: G) -> Result<G, Spent> {
        // A game that allows no move must use up the budget too.
        self.rollout.meter.step()?;
        self.rollout.line.clear();
        let (before, mut path) = (game.standing(), Vec::new());
        while let Some((at, is_new)) = self.select(&game, path.last().copied()) {
            path.push(at);
            if !self.rollout.play(&mut game, self.branches[at].mv)? || is_new {
                break;
            }
        }
        self.rollout.finish(&mut game)?;
        let rewards = self.rewards(&game, &before);
        for at in path {
            let branch = &mut self.branches[at];
            branch.tried += 1;
            branch.reward += rewards.get(branch.seat.index()).unwrap_or(&0.0);
        }
        Ok(game)
    }

    /// The branch to take after `from`, and whether it is new. Each legal move is tried once first.
    fn select(&mut self, game: &G, from: Option<usize>) -> Option<(usize, bool)> {
        let (seat, mut untried) = (game.to_move()?, Vec::new());
        game.legal(&mut untried);
        let mut known = from.map_or(&self.first, |from| &self.branches[from].next).clone();
        known.retain(|&at| {
            let branch = &self.branches[at];
            let found = untried.iter().position(|&mv| mv == branch.mv && seat == branch.seat);
            found.map(|place| untried.swap_remove(place)).is_some()
        });
        known.iter().for_each(|&at| self.branches[at].offered += 1);
        let Some(&mv) = untried.choose(&mut self.rollout.luck) else {
            let promise = |&at: &usize| self.branches[at].promise();
            let best = known.into_iter().max_by(|a, b| promise(a).total_cmp(&promise(b)));
            return best.map(|at| (at, false));
        };
        let at = self.branches.len();
        self.branches.push(Branch {
            mv,
            seat,
            next: Vec::new(),
            offered: 1,
            tried: 0,
            reward: 0.0,
        });
        from.map_or(&mut self.first, |from| &mut self.branches[from].next).push(at);
        Some((at, true))
    }

    /// From 0 to 1 for each seat. A margin is over the best rival, or alone over how it stood `before`.
    fn rewards(&mut self, end: &G, before: &[i32]) -> Vec<f64> {
        let standing = end.standing();
        let mut rewards = shares(end, &standing);
        for (seat, reward) in rewards.iter_mut().enumerate() {
            let rivals = standing.iter().enumerate().filter(|&(other, _)| other != seat);
            let mark = rivals.map(|(_, rival)| rival).min().or(before.first());
            let margin = f64::from(*mark.unwrap_or(&0)) - f64::from(standing[seat]);
            self.margins = (self.margins.0 + margin.abs(), self.margins.1 + 1.0);
            let scale = (self.margins.0 / self.margins.1).max(1.0);
            let lead = 0.5 + 0.5 * margin / (margin.abs() + scale);
            *reward += MARGIN * (lead - *reward);
        }
        rewards
    }
}
