//! Puzzles: positions with an aim that search has proved can be reached.

use chrono::NaiveDate;
use lozenge_rules::{Event, GameId, Notation, Seat, View};
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A puzzle, without its solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Puzzle {
    /// Its id.
    pub id: String,
    /// The game.
    pub game: GameId,
    /// How hard it is, on the scale of a solver's rating.
    pub rating: i32,
    /// The solver's seat.
    pub seat: Seat,
    /// What is to be done, such as "Capture a super in two moves".
    pub aim: String,
    /// `aim` as data.
    pub sentence: Sentence,
    /// Where it begins.
    pub position: PuzzlePosition,
    /// Today's date, in UTC, if it is today's puzzle.
    #[schema(required)]
    pub daily: Option<NaiveDate>,
    /// How the caller's first try at it ended, which alone is rated; null if they have made none.
    #[schema(required)]
    pub tried: Option<PuzzleOutcome>,
}

/// A position of a puzzle, as the solver sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct PuzzlePosition {
    /// The position.
    pub view: View,
    /// The move that led to it; null where the puzzle begins.
    #[schema(required)]
    pub event: Option<Event>,
    /// The solver's legal moves; empty unless the try goes on from here.
    pub legal: Vec<Notation>,
}

/// A try at a puzzle, as far as it has come. Each request repeats the moves of the one before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewAttempt {
    /// The solver's own moves, from the puzzle's start.
    #[schema(max_items = 64)]
    pub moves: Vec<Notation>,
    /// Whether to fail after those moves, and be shown the solution.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub give_up: bool,
}

/// What came of a try.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Attempt {
    /// How it stands.
    pub outcome: PuzzleOutcome,
    /// Each position from the puzzle's start, those after a rival's replies included. A wrong move
    /// is not made.
    pub positions: Vec<PuzzlePosition>,
    /// Once it has failed: every right move in the last of `positions`.
    pub answers: Vec<Notation>,
    /// Once it has failed: the positions that follow the last of `positions` in one solution.
    pub solution: Vec<PuzzlePosition>,
    /// What the try did to the caller's rating; null unless it has just ended their first.
    #[schema(required)]
    pub rating_change: Option<i32>,
    /// The caller's record, with this try counted.
    pub solver: Solver,
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleOutcome {
    /// Every move so far is right, and more are needed.
    Open,
    /// The aim is reached.
    Solved,
    /// The last move gave the aim up, or the solver did.
    Failed,
}

/// A player's record at puzzles. Only the first try at each counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Solver {
    /// Their rating.
    pub rating: i32,
    /// How many puzzles they have tried.
    pub tried: u32,
    /// How many of those they solved.
    pub solved: u32,
    /// How many days in a row, up to today or yesterday, they have solved the daily puzzle on its
    /// day. For this, any try counts.
    pub streak: u32,
    /// Their longest streak.
    pub best_streak: u32,
    /// Whether they have solved today's.
    pub solved_today: bool,
}
