//! The built-in bot, which hands each game to its own player.

use lozenge_rules::{Notation, Position, Record, Rulebook, Start, View};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::step::Skill;
use crate::{
    Advice, Bot, Budget, Level, Luck, Step, Turn, baseball, coaching, combat, cornerstones, fantan,
    solver, tomb,
};

/// The bot of all the built-in games.
///
/// Under a rules version that those lack it still makes only legal moves, and solves nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stock;

impl Bot for Stock {
    fn choose(&self, turn: &Turn<'_>, level: Level, budget: Budget, seed: u64) -> Option<Notation> {
        choose(turn, Skill::Named(level), budget, seed)
    }

    fn choose_at(
        &self,
        turn: &Turn<'_>,
        step: Step,
        budget: Budget,
        seed: u64,
    ) -> Option<Notation> {
        choose(turn, Skill::Ladder(step), budget, seed)
    }

    /// The search is in the built-in game, so its win counts only if it is one in `game` too.
    fn solve(&self, game: &Rulebook, start: &Start<'_>) -> Option<Vec<Notation>> {
        let record = Record::new(start, solver::solve(start)?);
        let winners = game.replay(&record, |_| {}).ok()?.winners()?;
        (!winners.is_empty()).then_some(record.moves)
    }

    fn chances(&self, position: &Position) -> Option<Vec<f64>> {
        coaching::chances(position)
    }

    fn advise(&self, turn: &Turn<'_>, played: &Notation) -> Option<Advice> {
        coaching::advise(turn, played)
    }
}

fn choose(turn: &Turn<'_>, skill: Skill, budget: Budget, seed: u64) -> Option<Notation> {
    let legal = turn.legal;
    if legal.len() <= 1 {
        return legal.first().cloned();
    }
    let luck = &mut Luck::seed_from_u64(seed);
    let level = skill.for_cards(luck);
    let chosen = match turn.view {
        View::Combat(view) => written(combat::choose(view, turn.rules, skill, budget, luck)),
        View::Fantan(view) => written(fantan::choose(view, level, budget, luck)),
        View::Cornerstones(view) => written(cornerstones::choose(view, level, budget, luck)),
        View::Baseball(view) => written(baseball::choose(view, level, budget, luck)),
        View::Tomb(view) => written(tomb::choose(view, level, budget, luck)),
        _ => None,
    };
    // A view that does not fit its moves must still not stall a match.
    chosen.filter(|mv| legal.contains(mv)).or_else(|| legal.choose(luck).cloned())
}

fn written(mv: Option<impl std::fmt::Display>) -> Option<Notation> {
    mv.as_ref().map(Notation::of)
}
