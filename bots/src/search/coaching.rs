//! Coaching any game. Chances are those of random play from here on, and are fitted to nothing.

use lozenge_rules::{Game, Imagination, Notation, Position, Seat, Viewer};
use lozenge_words::say;
use rand::SeedableRng;

use super::rollout::{Rollout, shares};
use super::tree::Tree;
use crate::budget::Spent;
use crate::coaching::{Trial, share_of_win};
use crate::{Advice, Budget, Luck};

/// The games behind one seat's outlook, and behind one comparison of two moves.
const GAMES: u64 = 300;

/// The steps that go into an outlook, into finding a better move, and into weighing it.
const EFFORT: Budget = Budget::steps(20_000);

/// The mean of what each seat makes of the position, so that no unseen stock counts.
pub(super) fn chances<G: Game>(position: &Position) -> Option<Vec<f64>> {
    let seats = Seat::all(position.standing().len() as u8);
    if let Some(winners) = position.winners() {
        return Some(seats.map(|seat| share_of_win(&winners, seat)).collect());
    }
    let outlooks = seats.map(|seat| position.sight(Viewer::Seat(seat)).explore(outlook::<G>));
    means(&outlooks.collect::<Option<Vec<_>>>()?)
}

fn outlook<G: Game>(imagine: Imagination<'_, G>) -> Option<Vec<f64>> {
    let mut rollout = Rollout::new(EFFORT.start(), Luck::seed_from_u64(0));
    let ends = (0..GAMES).map_while(|seed| end(&mut rollout, imagine(seed)?, None, seed).ok());
    means(&ends.collect::<Vec<_>>())
}

fn means(rows: &[Vec<f64>]) -> Option<Vec<f64>> {
    let mean = |at| rows.iter().filter_map(|row| row.get(at)).sum::<f64>() / rows.len() as f64;
    Some((0..rows.first()?.len()).map(mean).collect())
}

/// Each seat's share of the win when `game` is played on, after `opening`, with the luck of `seed`.
fn end<G: Game>(
    rollout: &mut Rollout<G>,
    mut game: G,
    opening: Option<G::Move>,
    seed: u64,
) -> Result<Vec<f64>, Spent> {
    rollout.luck = Luck::seed_from_u64(!seed);
    rollout.line.clear();
    if let Some(mv) = opening {
        rollout.play(&mut game, mv)?;
    }
    rollout.finish(&mut game)?;
    Ok(shares(&game, &game.standing()))
}

pub(super) fn best<G: Game>(imagine: Imagination<'_, G>) -> Option<G::Move> {
    Tree::best(imagine, u32::MAX, EFFORT, 0)
}

/// Holds `played` against `best`, on other games than those that made it look best.
pub(super) fn advise<G: Game>(
    imagine: Imagination<'_, G>,
    played: G::Move,
    best: G::Move,
) -> Option<Advice> {
    let (game, mut trial) = (imagine(0)?, Trial::default());
    let seat = game.to_move()?;
    let mut rollout = Rollout::new(EFFORT.start(), Luck::seed_from_u64(0));
    for seed in 0..GAMES {
        let deal = imagine(seed)?;
        let mut odds =
            |opening| Some(end(&mut rollout, deal.clone(), opening, seed).ok()?[seat.index()]);
        let Some(((own, ideal), usual)) = odds(Some(played)).zip(odds(Some(best))).zip(odds(None))
        else {
            break;
        };
        trial.add(own, ideal, usual);
    }
    let score_after = |mv| {
        let mut game = game.clone();
        game.play(mv).ok().and(game.scores().get(seat.index()).copied())
    };
    Some(trial.advice(Notation::of(&played), Notation::of(&best), || {
        match score_after(best).zip(score_after(played)).map(|(best, own)| best.saturating_sub(own))
        {
            Some(more @ 1..) => say!("coach-any-scores", more = more),
            _ => say!("coach-any-wins"),
        }
    }))
}
