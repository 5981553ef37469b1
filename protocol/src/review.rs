//! The coach's review of an ended match, and playing on from one of its positions.

use lozenge_rules::{Notation, Ply, Seat};
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::MatchId;

/// A match, move by move. While it is `working`, every list is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Review {
    /// Whether it is ready.
    pub status: ReviewStatus,
    /// How much of the work is done, from 0 to 1.
    pub progress: f64,
    /// Each seat's chance of winning before the first move, from 0 to 1.
    pub start: Vec<f64>,
    /// Every move, from ply 0.
    pub moves: Vec<ReviewedMove>,
    /// The plies of the few moves that mattered most, in order. Each has a judgement.
    pub key_plies: Vec<Ply>,
    /// Each seat's part, in seat order.
    pub seats: Vec<ReviewedSeat>,
}

/// Whether a review is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStatus {
    /// It is waiting for its turn, or being made.
    Working,
    /// It is whole, and will not change.
    Done,
}

/// One move, judged only on what its seat could know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ReviewedMove {
    /// The number of moves before it.
    pub ply: Ply,
    /// The seat that moved.
    pub seat: Seat,
    /// The move.
    #[serde(rename = "move")]
    pub mv: Notation,
    /// The coach's move, which is the same one unless it found a better.
    pub best: Notation,
    /// Each seat's chance of winning after the move, from 0 to 1.
    pub chances: Vec<f64>,
    /// How much less chance of winning the move left its seat than `best` would have.
    pub loss: f64,
    /// How bad it was; null if it lost little or nothing.
    #[schema(required)]
    pub judgement: Option<Judgement>,
    /// Why `best` was better, in plain words. A move has one when it has a judgement.
    #[schema(required)]
    pub reason: Option<String>,
    /// `reason` as data.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    /// It lost at least 0.05 of a win.
    Inaccuracy,
    /// It lost at least 0.1.
    Mistake,
    /// It lost at least 0.2.
    Blunder,
}

/// One seat's part in a reviewed match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ReviewedSeat {
    /// Its moves that were judged `inaccuracy`.
    pub inaccuracies: u32,
    /// Its moves that were judged `mistake`.
    pub mistakes: u32,
    /// Its moves that were judged `blunder`.
    pub blunders: u32,
    /// The chance of winning that the cards gave it or, if negative, took from it, from -1 to 1.
    /// Null in a game that hides nothing.
    #[schema(required)]
    pub luck: Option<f64>,
}

/// A request to play on from a position of an ended match, in a private match against bots.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewPractice {
    /// The number of the match's moves that are kept.
    pub ply: Ply,
    /// The caller's seat; by default the one that is to move there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The bots' step of the ladder; by default the one that is suggested for the caller.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub step: Option<u8>,
}

impl NewPractice {
    /// A request to play on after the first `ply` moves.
    pub fn new(ply: Ply) -> Self {
        Self { ply, ..Self::default() }
    }
}

/// The position that a practice match began from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Practice {
    /// The match that it comes from.
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// The number of that match's moves that it began with.
    pub ply: Ply,
}
