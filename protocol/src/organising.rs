//! Requests that set up, find or run a tournament.

use lozenge_rules::{GameId, Options};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{BotLevel, Clock, Format, Status, Time, TournamentId};

/// A request to organise a tournament. The organiser plays only by joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewTournament {
    /// Its name, of up to 60 characters.
    pub name: String,
    /// The game.
    pub game: GameId,
    /// How players are paired.
    pub format: Format,
    /// The version of the game's rules; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub rules: Option<u32>,
    /// The seats at a full table; by default the game's usual.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 8)]
    pub seats: Option<u8>,
    /// The game's options.
    #[serde(default)]
    pub options: Options,
    /// Each match's clock; by default none.
    #[serde(default, deserialize_with = "Clock::asked")]
    pub clock: Option<Clock>,
    /// Whether its matches change ratings.
    #[serde(default)]
    pub rated: bool,
    /// Whether every table of a round gets the same deal. With one seat they always do.
    #[serde(default)]
    pub duplicate: bool,
    /// For Swiss, the number of rounds; by default enough to find a winner.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 50)]
    pub rounds: Option<u32>,
    /// For a knockout, the matches in a tie, an odd number; by default 1.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 9)]
    pub best_of: Option<u32>,
    /// How long a round may last before it is judged as it stands; by default for ever. For an arena,
    /// how long it all lasts; by default half an hour.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 7_776_000)]
    pub limit_seconds: Option<u32>,
    /// The pause between rounds, or between one player's matches; by default 20, and 5 in an arena.
    #[serde(default)]
    #[schema(maximum = 604_800)]
    pub break_seconds: Option<u32>,
    /// When it starts by itself, within a year; by default an organiser starts it.
    #[serde(default)]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts_at: Option<Time>,
    /// The id or code of a club that the caller organises, to whose members it is then kept.
    #[serde(default)]
    pub club: Option<String>,
    /// The id of one of the game's `presets`, which gives the rules and the options. Any `options`
    /// beside it take the place of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
}

impl NewTournament {
    /// An unrated tournament without a clock, which its organiser starts.
    pub fn new(name: impl Into<String>, game: GameId, format: Format) -> Self {
        Self {
            name: name.into(),
            game,
            format,
            rules: None,
            seats: None,
            options: Options::default(),
            clock: None,
            rated: false,
            duplicate: false,
            rounds: None,
            best_of: None,
            limit_seconds: None,
            break_seconds: None,
            starts_at: None,
            club: None,
            preset: None,
        }
    }
}

/// Which tournaments to list. An empty value is the same as none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoParams)]
#[serde(default, deny_unknown_fields)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct TournamentFilter {
    /// Only this club's, by its id or code. Without it or `mine`, only those of no club.
    pub club: Option<String>,
    /// Only those that the caller has entered or set up.
    pub mine: Option<bool>,
    /// Only those with this status.
    pub status: Option<Status>,
    /// With `all`, those of games from outside too.
    pub games: Option<crate::Shelf>,
    /// The `next` of the page before.
    pub cursor: Option<TournamentId>,
}

/// A request to enter some of the server's bots.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EnterBots {
    /// How well they play.
    pub level: BotLevel,
    /// How many; by default enough to fill the last table, or else one.
    #[schema(minimum = 1, maximum = 32)]
    pub count: Option<u32>,
}

/// A request to set the result of a pairing. A match that has ended keeps its record and its ratings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Correction {
    /// Each player's points, from 0 to 1, in the order of the pairing's `players`.
    pub points: Vec<f64>,
}
