//! Choosing a move by playing each candidate out on many imagined deals.
//!
//! All candidates are tried on the same deals with the same luck, so what is compared is the moves
//! and not the cards. One that falls clearly behind is dropped, which leaves the budget to the rest.

use rand::{RngExt, SeedableRng};

use crate::playout::{Playout, Playouts};
use crate::{Budget, Luck};

/// The deals that are played before any candidate is dropped.
const FIRST_CUT: usize = 24;

/// After this many deals, candidates that cannot be told apart are as good as each other.
const MOST_DEALS: usize = 4096;

/// A candidate is dropped when it trails the leader by this many standard errors.
const CLEARLY: f32 = 2.5;

/// The first candidate is given up only for one that leads it by this many standard errors.
const LIKELY: f32 = 0.75;

struct Candidate<M> {
    mv: M,
    /// How it turned out on each deal.
    verdicts: Vec<f32>,
}

/// The best of `moves`, which are listed with the likeliest first. `imagine` makes a deal from a seed.
pub(crate) fn best<G: Playout>(
    moves: &[G::Move],
    mut imagine: impl FnMut(u64) -> G,
    budget: Budget,
    luck: &mut Luck,
) -> Option<G::Move> {
    let mut candidates: Vec<_> =
        moves.iter().map(|&mv| Candidate { mv, verdicts: Vec::new() }).collect();
    let mut playout_luck = luck.clone();
    let mut playouts = Playouts::new(budget.start(), &mut playout_luck);
    let (mut deals, mut next_cut) = (0, FIRST_CUT);
    'deals: while candidates.len() > 1 && deals < MOST_DEALS {
        let (deal, same_luck) = (imagine(luck.random()), luck.random());
        for candidate in &mut candidates {
            *playouts.luck = Luck::seed_from_u64(same_luck);
            let Ok(end) = playouts.run(&deal, &[candidate.mv]) else { break 'deals };
            candidate.verdicts.push(end.verdict(&deal));
        }
        deals += 1;
        if deals == next_cut {
            next_cut += next_cut / 2;
            let leader = leader(&candidates, deals)?;
            let (mv, verdicts) = (leader.mv, leader.verdicts.clone());
            candidates
                .retain(|other| other.mv == mv || !leads(&verdicts, &other.verdicts, CLEARLY));
        }
    }
    let (first, leader) = (candidates.first()?, leader(&candidates, deals)?);
    let is_better = leads(&leader.verdicts[..deals], &first.verdicts[..deals], LIKELY);
    Some(if is_better { leader.mv } else { first.mv })
}

/// The candidate that has done best on the first `deals`; of equals, the first.
fn leader<M>(candidates: &[Candidate<M>], deals: usize) -> Option<&Candidate<M>> {
    let total = |candidate: &Candidate<M>| candidate.verdicts[..deals].iter().sum::<f32>();
    candidates.iter().min_by(|a, b| total(b).total_cmp(&total(a)))
}

/// Whether `ahead` beats `behind`, deal for deal, by at least this many standard errors. Verdicts
/// that are all alike count too, so that no time goes on choosing between equal moves.
fn leads(ahead: &[f32], behind: &[f32], errors: f32) -> bool {
    let deals = ahead.len() as f32;
    let leads = ahead.iter().zip(behind).map(|(ahead, behind)| ahead - behind);
    let mean = leads.clone().sum::<f32>() / deals;
    let variance = leads.map(|lead| (lead - mean).powi(2)).sum::<f32>() / (deals - 1.0);
    ahead.len() > 1 && mean >= errors * (variance / deals).sqrt()
}

/// The moves with the highest ratings, best first.
pub(crate) fn shortlist<M>(mut rated: Vec<(M, f32)>, most: usize) -> Vec<M> {
    rated.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    rated.into_iter().take(most).map(|(mv, _)| mv).collect()
}
