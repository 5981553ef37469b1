//! Finding past matches, and their records and replays.

use lozenge_rules::{Event, GameId, Ply, Record, Seat, View};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{Code, Ending, Match, MatchId, Practice, Seated, Settings, Status, Time};

/// Which matches to list or export. An empty value is the same as none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct Filter {
    /// Only this player's: an id, or a registered name.
    pub player: Option<String>,
    /// With `player`: only those against this one.
    pub opponent: Option<String>,
    /// Only this club's, by its id or code. Its organisers also get the private ones that have ended.
    pub club: Option<String>,
    /// Only this game's.
    pub game: Option<GameId>,
    /// With `all`, those of games from outside too.
    pub games: Option<Shelf>,
    /// Only those with this status.
    pub status: Option<Status>,
    /// With `player`: only those with this result for that player.
    pub result: Option<MatchResult>,
    /// Only those that are rated, or only those that are not.
    pub rated: Option<bool>,
    /// Only those with this number of seats.
    #[param(minimum = 1, maximum = 8)]
    pub seats: Option<u8>,
    /// Only those with these options, such as `deck=zodiac,jokers=true`.
    pub options: Option<String>,
    /// Only those created on or after this date (`2026-03-01`, in UTC) or RFC 3339 time.
    pub since: Option<String>,
    /// Only those created on or before this date, or before this time.
    pub until: Option<String>,
    /// The most to return: for a page 1 to 100, by default 20; for an export, by default all.
    #[param(value_type = Option<u64>, minimum = 1)]
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

/// The games whose matches, results and descriptions a list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Shelf {
    /// The five that every client knows.
    #[default]
    BuiltIn,
    /// Any that the server has, or once had.
    All,
}

impl Shelf {
    /// Whether `game` is among them.
    pub fn has(self, game: GameId) -> bool {
        self == Self::All || game.is_built_in()
    }
}

/// How a finished match went for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MatchResult {
    /// It won, and some other seat did not; or it won a patience.
    Win,
    /// It did not win.
    Loss,
    /// Every seat of several won.
    Draw,
}

impl MatchResult {
    /// The result of `seat`, at a table for `seats`.
    pub fn of(seat: Seat, seats: u8, winners: &[Seat]) -> Self {
        if !winners.contains(&seat) {
            Self::Loss
        } else if seats > 1 && winners.len() == usize::from(seats) {
            Self::Draw
        } else {
            Self::Win
        }
    }

    /// The result as the protocol writes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }
}

/// A page of matches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct MatchPage {
    /// The matches, newest first.
    pub matches: Vec<Match>,
    /// The cursor of the next page; null on the last.
    #[schema(required)]
    pub next: Option<String>,
}

/// The form of an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum ExportFormat {
    /// One record to a line.
    Ndjson,
    /// One match to a row, safe to open in a spreadsheet.
    Csv,
    /// The same with one seat to a row.
    SeatsCsv,
}

/// A match's record, with who played it, when, and how it ended.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Export {
    /// All that a replay needs, and the proof of the seed.
    #[serde(flatten)]
    pub record: Record,
    /// The match's id.
    pub id: MatchId,
    /// Its invite code.
    #[serde(default)]
    #[schema(required)]
    pub code: Option<Code>,
    /// The seat that had the first move.
    #[serde(default)]
    #[schema(required)]
    pub first_mover: Option<Seat>,
    /// Who had each seat.
    pub players: Vec<Seated>,
    /// How the match was run.
    pub settings: Settings,
    /// Whether anyone had a hint or undid a move of a patience, or it was a practice.
    pub assisted: bool,
    /// Where it began, if it is a practice: one that plays on from a position of another match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// When the lobby opened.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// When play began.
    #[schema(value_type = String, format = DateTime)]
    pub started_at: Time,
    /// When it ended.
    #[schema(value_type = String, format = DateTime)]
    pub ended_at: Time,
    /// How it ended. A resignation or a time-out is here and in `players`, not in `moves`.
    pub outcome: Outcome,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Outcome {
    /// `finished` or `aborted`.
    pub status: Status,
    /// What ended it.
    pub ending: Ending,
    /// Each seat's last score.
    pub scores: Vec<i32>,
    /// The seats that won; null if it was aborted.
    #[schema(required)]
    pub winners: Option<Vec<Seat>>,
}

/// A position of an ended match, with nothing hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ReplayPosition {
    /// The number of moves before it.
    pub ply: Ply,
    /// The seat that had to decide.
    #[schema(required)]
    pub to_move: Option<Seat>,
    /// The position.
    pub view: View,
    /// Each seat's score.
    pub scores: Vec<i32>,
    /// The move that led to it; null at ply 0.
    #[schema(required)]
    pub event: Option<Event>,
}

/// A stretch of an ended match's positions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Replay {
    /// Up to 500 positions, in order.
    pub positions: Vec<ReplayPosition>,
    /// The ply of the match's last position.
    pub last: Ply,
}
