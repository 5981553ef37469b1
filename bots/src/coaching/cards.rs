//! Coaching a card game, by playing it on from many imagined deals.

use lozenge_rules::{Notation, Seat};
use lozenge_words::Sentence;
use rand::SeedableRng;

use super::{Curve, Outlook, Trial};
use crate::playout::{Playout, Playouts};
use crate::{Advice, Budget, Luck};

/// The deals behind one outlook. They are the same at every move, which keeps a graph smooth.
const OUTLOOK_DEALS: u64 = 96;

/// The most deals on which two moves are compared.
const MOST_DEALS: u64 = 2000;

/// A card game that can be coached.
pub(crate) trait Prospect: Playout {
    /// The move of a player of ordinary care. It must vary with `luck`, or a deal whose cards are
    /// all known would look either won or lost.
    fn ordinary(&self, scratch: &mut Vec<Self::Move>, luck: &mut Luck) -> Option<Self::Move> {
        self.instinct(scratch, luck)
    }

    /// The chance of `seat` in a position where a playout has settled.
    fn odds(&self, seat: Seat) -> f64;

    /// The curve that applies, and how much of the game has been played.
    fn stage(&self) -> (Curve, f64);

    /// The [clues](Outlook::clues) for `seat`, given where one playout from here has settled.
    fn clues(&self, seat: Seat, end: &Self) -> [f64; 2];

    /// Why `best` is better here than `played`, from what the mover can see.
    fn reason(&self, played: Self::Move, best: Self::Move) -> Sentence;
}

/// The steps that go into judging one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// To find the best.
    pub(crate) search: u64,
    /// To measure the difference, on other deals than those that made it look best.
    pub(crate) proof: u64,
}

pub(super) fn outlook<G: Prospect>(seats: u8, imagine: impl Fn(u64) -> G) -> Outlook {
    let mut luck = Luck::seed_from_u64(0);
    let mut playouts = Playouts::new(Budget::steps(u64::MAX).start(), &mut luck).by(G::ordinary);
    let (mut guesses, mut clues) = (vec![0.0; seats.into()], vec![[0.0; 2]; seats.into()]);
    let share = 1.0 / OUTLOOK_DEALS as f64;
    for seed in 0..OUTLOOK_DEALS {
        let deal = imagine(seed);
        *playouts.luck = Luck::seed_from_u64(!seed);
        let Ok(end) = playouts.run(&deal, &[]) else { break };
        for seat in Seat::all(seats) {
            guesses[seat.index()] += share * end.odds(seat);
            let sums = clues[seat.index()].iter_mut();
            sums.zip(deal.clues(seat, &end)).for_each(|(sum, clue)| *sum += share * clue);
        }
    }
    let (curve, progress) = imagine(0).stage();
    Outlook { curve, progress, guesses: guesses.into_iter().map(Some).collect(), clues }
}

/// Weighs `played` against the move that `search` finds, on deals that `imagine` makes from the
/// mover's view.
pub(crate) fn weigh<G: Prospect>(
    played: G::Move,
    effort: Effort,
    search: impl FnOnce(Budget, &mut Luck) -> Option<G::Move>,
    mut imagine: impl FnMut(u64) -> G,
) -> Option<Advice> {
    let mut luck = Luck::seed_from_u64(0);
    let best = search(Budget::steps(effort.search), &mut luck)?;
    let game = imagine(0);
    let seat = game.to_move()?;
    let mut playouts =
        Playouts::new(Budget::steps(effort.proof).start(), &mut luck).by(G::ordinary);
    let mut trial = Trial::default();
    for seed in 0..MOST_DEALS {
        let deal = imagine(seed);
        let mut odds = |opening: &[G::Move]| {
            *playouts.luck = Luck::seed_from_u64(!seed);
            playouts.run(&deal, opening).map(|end| end.odds(seat))
        };
        let Ok(own) = odds(&[played]) else { break };
        let ideal = if best == played { Ok(own) } else { odds(&[best]) };
        let (Ok(ideal), Ok(usual)) = (ideal, odds(&[])) else { break };
        trial.add(own, ideal, usual);
    }
    Some(trial.advice(Notation::of(&played), Notation::of(&best), || game.reason(played, best)))
}
