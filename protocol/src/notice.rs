//! A player's own channel: numbered notices of what concerns them, wherever it happens.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{MatchId, MatchResult, Seq, Time};

/// A player's channel, from some place up to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Notices {
    /// The notices after that place, oldest first.
    pub notices: Vec<PlayerNotice>,
    /// The channel's end, which is the next `since`; 0 before its first notice.
    pub seq: Seq,
    /// Whether some notices after that place are too far back to be had, or the channel has no such
    /// place. Read afresh whatever you follow by them.
    pub missed: bool,
}

/// One thing that a player is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct PlayerNotice {
    /// Its place in the player's channel, from 1.
    pub seq: Seq,
    /// When it was stored.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// What happened.
    #[serde(flatten)]
    pub news: PlayerNews,
}

/// What a notice says.
// This is a stored format too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerNews {
    /// A match in which the player sits has begun.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    MatchBegan {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
    },
    /// A match in which the player sits has ended, or its lobby has closed.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    MatchEnded {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// How it went for the player; null if it was aborted.
        #[schema(required)]
        result: Option<MatchResult>,
    },
    /// A notice from a newer server.
    #[serde(other)]
    Unknown,
}
