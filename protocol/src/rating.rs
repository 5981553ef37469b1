//! Ratings, results and the boards that rank them.

use chrono::NaiveDate;
use lozenge_rules::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{MatchId, Player, Relation, Time};

/// A player's strength in one game. Everyone begins at 1500.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Rating {
    /// The estimate.
    pub rating: i32,
    /// One standard deviation of the estimate.
    pub deviation: i32,
    /// The number of rated matches behind it.
    pub matches: u32,
    /// Whether that number is still under five.
    pub provisional: bool,
}

/// Finished matches, counted by their result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Tally {
    /// Those won.
    pub wins: u32,
    /// Those lost.
    pub losses: u32,
    /// Those drawn.
    pub draws: u32,
}

/// A player's public page. It counts only the matches that the caller may see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Profile {
    /// The player.
    pub player: Player,
    /// When they first came.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// Each game in which they have a result or a rating.
    pub games: Vec<GameResults>,
    /// The day, in UTC, on which they are back from a holiday.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_on: Option<NaiveDate>,
    /// How the caller stands to them.
    #[serde(default)]
    pub relation: Relation,
}

/// A player's results in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct GameResults {
    /// The game.
    #[serde(deserialize_with = "GameId::any")]
    pub game: GameId,
    /// The results.
    #[serde(flatten)]
    pub tally: Tally,
    /// The wins in a row up to now.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// The rating, after a first rated match.
    #[schema(required)]
    pub rating: Option<Rating>,
}

/// How a player's rating in one game has moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RatingHistory {
    /// The last 1,000 ratings, oldest first, and ending at the present one. Matches that the caller
    /// may not see are left out.
    pub points: Vec<RatingPoint>,
}

/// A rating after one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RatingPoint {
    /// When the match finished. A last point without a match stands for today.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// The rating after it.
    pub rating: i32,
    /// The match, if the caller may see it.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
}

/// How one player has done against another: a win is a place above them, a draw the same place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct HeadToHead {
    /// The one whose results these are.
    pub player: Player,
    /// The other.
    pub opponent: Player,
    /// All games together.
    pub total: Tally,
    /// Each game that they have played, by its id.
    pub games: std::collections::BTreeMap<String, Tally>,
}

/// The best players of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Leaderboard {
    /// Up to 100 players by rating, those with a provisional one last.
    pub rows: Vec<LeaderboardRow>,
}

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct LeaderboardRow {
    /// The player.
    pub player: Player,
    /// Their rating.
    #[serde(flatten)]
    pub rating: Rating,
}

/// The results of one daily deal. Only a player's first try counts, and only if it is unassisted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct DailyBoard {
    /// The day, in UTC.
    pub day: NaiveDate,
    /// Up to 100 results: wins first, then by score, then by time.
    pub rows: Vec<DailyRow>,
}

/// One line of a daily deal's board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct DailyRow {
    /// The player.
    pub player: Player,
    /// Their match, which opens to others when the day is over.
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// Whether they won.
    pub won: bool,
    /// Their score.
    pub score: i32,
    /// How long they took, in milliseconds.
    pub took_ms: u64,
}
