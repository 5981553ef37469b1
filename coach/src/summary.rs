//! From weighed moves to a review: judgements, the moves that mattered, and luck.

use lozenge_bots::Advice;
use lozenge_protocol::{Judgement, Review, ReviewStatus, ReviewedMove, ReviewedSeat};
use lozenge_rules::{Notation, Ply, Seat};
use lozenge_words::Sentence;

/// The least loss that earns each judgement.
const JUDGEMENTS: [(f64, Judgement); 3] =
    [(0.2, Judgement::Blunder), (0.1, Judgement::Mistake), (0.05, Judgement::Inaccuracy)];

/// How many moves are picked out as those that mattered.
const KEY_MOVES: usize = 5;

/// A move, with what the bot made of it.
#[derive(Debug)]
pub(crate) struct Weighed {
    pub(crate) seat: Seat,
    pub(crate) mv: Notation,
    pub(crate) advice: Option<Advice>,
    /// After the move.
    pub(crate) chances: Vec<f64>,
}

pub(crate) fn review(start: &[f64], weighed: &[Weighed], has_luck: bool) -> Review {
    let moves: Vec<_> = (0..).map(Ply).zip(weighed).map(reviewed).collect();
    let part = |seat| {
        let own = || moves.iter().filter(move |it| it.seat == seat);
        let count = |judgement| own().filter(|it| it.judgement == Some(judgement)).count() as u32;
        ReviewedSeat {
            inaccuracies: count(Judgement::Inaccuracy),
            mistakes: count(Judgement::Mistake),
            blunders: count(Judgement::Blunder),
            luck: has_luck.then(|| rounded(luck(seat, start.len(), weighed))),
        }
    };
    Review {
        status: ReviewStatus::Done,
        progress: 1.0,
        start: start.iter().copied().map(rounded).collect(),
        key_plies: key_plies(&moves),
        seats: Seat::all(start.len() as u8).map(part).collect(),
        moves,
    }
}

fn reviewed((ply, Weighed { seat, mv, advice, chances }): (Ply, &Weighed)) -> ReviewedMove {
    let loss = rounded(advice.as_ref().map_or(0.0, |it| (it.ideal - it.played).max(0.0)));
    let judgement = JUDGEMENTS.into_iter().find(|&(least, _)| loss >= least).map(|(_, it)| it);
    let sentence = judgement.and(advice.as_ref()).and_then(|advice| advice.reason.clone());
    ReviewedMove {
        ply,
        seat: *seat,
        mv: mv.clone(),
        best: advice.as_ref().filter(|_| loss > 0.0).map_or(mv, |it| &it.best).clone(),
        chances: chances.iter().copied().map(rounded).collect(),
        loss,
        judgement,
        reason: sentence.as_ref().map(Sentence::to_string),
        sentence,
    }
}

/// The costliest moves. Missing the same move turn after turn counts as one.
fn key_plies(moves: &[ReviewedMove]) -> Vec<Ply> {
    let mut judged: Vec<_> = moves.iter().filter(|it| it.judgement.is_some()).collect();
    judged.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut key: Vec<&ReviewedMove> = Vec::new();
    for mv in judged {
        let is_again = |other: &&ReviewedMove| {
            (other.seat, &other.best, &other.sentence) == (mv.seat, &mv.best, &mv.sentence)
        };
        if key.len() < KEY_MOVES && !key.iter().any(is_again) {
            key.push(mv);
        }
    }
    let mut plies: Vec<_> = key.iter().map(|it| it.ply).collect();
    plies.sort_unstable();
    plies
}

/// The part of the way from a fair start to the last chance that nobody's moves account for.
fn luck(seat: Seat, seats: usize, weighed: &[Weighed]) -> f64 {
    let advised = || weighed.iter().filter_map(|it| Some((it.seat, it.advice.as_ref()?)));
    let (Some((_, first)), Some(last)) = (advised().next(), weighed.last()) else { return 0.0 };
    let fair = if seats == 1 { first.usual } else { 1.0 / seats as f64 };
    // What one seat gains by a move, the others lose in equal parts.
    let share = |mover| if mover == seat { 1.0 } else { -1.0 / (seats - 1) as f64 };
    let skill: f64 = advised().map(|(mover, it)| share(mover) * (it.played - it.usual)).sum();
    (last.chances.get(seat.index()).unwrap_or(&fair) - fair - skill).clamp(-1.0, 1.0)
}

/// To four places, which keeps a review small and its chances' sum near 1.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}
