//! Puzzles. None stores its solution: each move is put to a search that proves whether the aim can
//! still be reached, so every answer that is as good as another is accepted.

mod attempt;
mod combat;
mod patience;
mod quest;

use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use lozenge_rules::cornerstones::Cornerstones;
use lozenge_rules::{GameId, Record, Seat};
use lozenge_words::{Sentence, say};
use serde::{Deserialize, Serialize};

pub use self::attempt::{AttemptError, Tried};
pub use self::quest::Survey;

/// The files that `lozenge-bench puzzles` writes, with one puzzle to a line.
const FILES: [&str; 3] = [
    include_str!("../../puzzles/combat.jsonl"),
    include_str!("../../puzzles/cornerstones.jsonl"),
    include_str!("../../puzzles/tomb.jsonl"),
];

/// A prime, so that the days go through every puzzle, and from game to game.
const DAILY_STRIDE: usize = 7919;

/// A position and an aim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    id: String,
    rating: i32,
    seat: Seat,
    aim: Aim,
    /// The game up to where the puzzle begins.
    record: Record,
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// In Combat, to capture a super within this many turns, without losing one.
    Capture(u8),
    /// In Combat, to win within this many turns.
    Finish(u8),
    /// To win a patience whose stock is face up.
    Clear,
}

/// Every puzzle.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let read = |line| serde_json::from_str(line).expect("a test reads these files");
        FILES.into_iter().flat_map(str::lines).map(read).collect()
    });
    &ALL
}

/// The puzzle with this id, in any letter case.
pub fn find(id: &str) -> Option<&'static Puzzle> {
    all().iter().find(|puzzle| puzzle.id.eq_ignore_ascii_case(id.trim()))
}

/// The puzzle of a day.
pub fn daily(day: NaiveDate) -> &'static Puzzle {
    let day = day.num_days_from_ce().unsigned_abs() as usize % all().len();
    &all()[day * DAILY_STRIDE % all().len()]
}

impl Puzzle {
    /// The puzzle of reaching `aim` after `record`, if a search proves within `nodes` positions
    /// that it can be done. Its rating is an estimate from how hard it is to guess.
    pub fn prove(id: String, record: Record, aim: Aim, nodes: u64) -> Option<(Self, Survey)> {
        let seat = record.replay(|_| {}).ok()?.to_move()?;
        let mut puzzle = Self { id, rating: 0, seat, aim, record };
        let survey = Survey::of(puzzle.quest(nodes)?)?;
        puzzle.rating = survey.rating();
        Some((puzzle, survey))
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its game.
    pub fn game(&self) -> GameId {
        self.record.game
    }

    /// The version of the game's rules.
    pub fn rules(&self) -> u32 {
        self.record.rules
    }

    /// How hard it is.
    pub fn rating(&self) -> i32 {
        self.rating
    }

    /// The solver's seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What is to be done.
    pub fn aim(&self) -> Sentence {
        match (self.aim, self.game()) {
            (Aim::Capture(turns), _) => say!("coach-aim-capture", turns = turns),
            (Aim::Finish(turns), _) => say!("coach-aim-finish", turns = turns),
            (Aim::Clear, GameId::Cornerstones) => {
                let deal = self.record.start().typed::<Cornerstones>();
                say!("coach-aim-cornerstones", goal = deal.map_or(0, |deal| deal.goal()))
            }
            (Aim::Clear, _) => say!("coach-aim-tomb"),
        }
    }
}
