//! What a host chooses about a match, beside the game's own options.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

/// How a match is run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Settings {
    /// Whether the match is closed to all who have neither a seat nor its code.
    pub private: bool,
    /// Who may watch while it is played.
    pub spectators: Spectators,
    /// How seats are given out.
    pub seating: Seating,
    /// The clock, if there is one.
    #[schema(required)]
    pub clock: Option<Clock>,
    /// Whether the result changes ratings.
    pub rated: bool,
    /// Where the deal comes from.
    pub deal: Deal,
    /// Whether a full table waits until every person is there.
    #[serde(default)]
    pub wait_for_all: bool,
    /// Who may chat. The host can change it.
    #[serde(default)]
    pub chat: Talk,
}

/// Who may chat at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Talk {
    /// Anyone who may watch.
    #[default]
    Anyone,
    /// The players and the host.
    Seats,
    /// Nobody.
    Off,
    /// A choice from a newer server.
    #[serde(other)]
    Unknown,
}

impl Talk {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// Who may watch a match while it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spectators {
    /// Anyone who can reach the match; for a private one, that takes its code.
    #[default]
    Anyone,
    /// Only the players. The match opens when it ends, unless it is private.
    Nobody,
}

/// How seats are given out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Seating {
    /// Each who joins gets a free seat at random.
    #[default]
    Random,
    /// Each who joins gets the lowest free seat, so the host has seat 0.
    InOrder,
}

/// A limit on thinking time. A seat that runs out forfeits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clock {
    /// A stock of time for each seat, which grows with each of its decisions.
    Live {
        /// The time to begin with: 1 second to 3 hours.
        #[schema(minimum = 1, maximum = 10800)]
        base_secs: u32,
        /// The time added after each decision: up to 3 minutes.
        #[schema(maximum = 180)]
        increment_secs: u32,
    },
    /// So many days for each decision.
    Days {
        /// 1 to 14.
        #[schema(minimum = 1, maximum = 14)]
        days: u32,
    },
}

impl Clock {
    /// Reads the clock of a request, which unlike an answer's may have no unknown field.
    pub(crate) fn asked<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        #[derive(Deserialize)]
        #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
        enum Clock {
            Live { base_secs: u32, increment_secs: u32 },
            Days { days: u32 },
        }
        Ok(Option::deserialize(from)?.map(|clock| match clock {
            Clock::Live { base_secs, increment_secs } => Self::Live { base_secs, increment_secs },
            Clock::Days { days } => Self::Days { days },
        }))
    }
}

/// Where a match's deal comes from. Only a patience has a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Deal {
    /// The server's secret and the players' nonces.
    #[default]
    Random,
    /// The same, passing over deals until one is known to be winnable.
    Winnable,
    /// The winnable deal that everyone gets today (UTC), with the default options.
    Daily,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum BotLevel {
    /// A beginner can beat it.
    Easy,
    /// A fair opponent.
    #[default]
    Normal,
    /// A strong opponent.
    Hard,
}

impl std::fmt::Display for BotLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}
