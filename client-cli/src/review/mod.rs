//! The coach's review of a game, and its words, whichever mode shows it.

mod graph;
mod making;
mod report;

use lozenge_protocol::{Judgement, Review, ReviewedMove, Seated};
use lozenge_rules::{Ply, Seat};

pub(crate) use self::graph::Graph;
pub(crate) use self::making::Reviewing;
pub(crate) use self::report::Report;
use crate::args::values::name_of;
use crate::catalogue::{sent, t};
use crate::words;

/// A share of 1 as a whole number of hundredths.
pub(crate) fn percent(share: f64) -> i32 {
    (100.0 * share).round() as i32
}

/// The chance of winning that `seat` had after `ply` moves.
pub(crate) fn chance(review: &Review, seat: Seat, ply: usize) -> f64 {
    let last = ply.checked_sub(1).and_then(|last| review.moves.get(last));
    last.map_or(&review.start, |last| &last.chances).get(seat.index()).copied().unwrap_or(0.0)
}

/// The number by which people know the move at `ply`.
pub(crate) fn number(ply: Ply) -> u32 {
    ply.0.saturating_add(1)
}

/// The mark that annotators give such a move.
pub(crate) fn sign(judgement: Judgement) -> &'static str {
    match judgement {
        Judgement::Inaccuracy => "?!",
        Judgement::Mistake => "?",
        Judgement::Blunder => "??",
    }
}

/// Whose move it was, and how good.
pub(crate) fn verdict(players: &[Seated], moved: &ReviewedMove) -> String {
    // not-words: the words that the catalogue selects on.
    let kind = match moved.judgement {
        Some(judgement) => name_of(&judgement),
        None if moved.mv == moved.best => "best".into(),
        None => "good".into(),
    };
    t!(
        "term-review-verdict",
        number = number(moved.ply),
        name = words::seat(players, moved.seat),
        notation = moved.mv.as_str(),
        kind = kind,
        loss = percent(moved.loss)
    )
}

/// Why the coach's move was better, if the move has a judgement.
pub(crate) fn reason(moved: &ReviewedMove) -> Option<String> {
    Some(t!("term-review-reason", reason = sent(moved.sentence.as_ref(), moved.reason.as_ref()?)))
}
