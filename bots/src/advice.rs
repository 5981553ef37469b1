//! What a bot that coaches says of one move.

use lozenge_rules::Notation;
use lozenge_words::Sentence;

/// A move, weighed on what its seat could know. Each number is that seat's chance of winning, from
/// 0 to 1, if everyone plays on with ordinary care.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The coach's move, which is the one played unless it is sure of a better.
    pub best: Notation,
    /// The chance after the move that was played.
    pub played: f64,
    /// The chance after `best`.
    pub ideal: f64,
    /// The chance after an ordinary move. What the game brings beyond these differences is luck.
    pub usual: f64,
    /// Why `best` is better, if it is another move.
    pub reason: Option<Sentence>,
}

impl Advice {
    /// The advice that `mv`, which leaves this chance, is as good as any.
    pub fn approving(mv: Notation, chance: f64) -> Self {
        Self { best: mv, played: chance, ideal: chance, usual: chance, reason: None }
    }
}
