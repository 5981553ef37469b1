//! A player's own channel: numbered notices of what concerns them, wherever it happens.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ActKind, MatchId, MatchResult, PlayerId, Seq, Time, TournamentId};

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
    /// A match in which the player sits, or which they host, has begun.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    MatchBegan {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// The tournament that has paired it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tournament: Option<TournamentId>,
    },
    /// Such a match has ended, or its lobby has closed.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    MatchEnded {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// How it went for the player; null if it was aborted, or they had no seat.
        #[schema(required)]
        result: Option<MatchResult>,
    },
    /// The turn has passed to the player, who is not at the table and has no orders for it. Or a
    /// full table waits for them to come.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    YourTurn {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
    },
    /// The player's time for a turn is running low, and they are not at the table.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    TimeLow {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// When it runs out.
        #[schema(value_type = String, format = DateTime)]
        deadline: Time,
    },
    /// A seat is kept for the player, who accepts by joining.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Challenge {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// Who invites them.
        from: PlayerId,
    },
    /// That seat is kept no longer: the player has answered, or it is too late to.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    ChallengeGone {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
    },
    /// Someone who was invited to the player's table has declined.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    ChallengeDeclined {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// Who.
        from: PlayerId,
    },
    /// A moderator has acted on the player, or has undone that.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Moderated {
        /// What was done.
        act: ActKind,
        /// When it ends; null for never.
        #[schema(required, value_type = Option<String>, format = DateTime)]
        until: Option<Time>,
        /// Why it was done, or undone.
        reason: String,
        /// The name that the player has by it, if it has changed that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        /// Whether this is its undoing.
        undone: bool,
    },
    /// Some notifications have been read, so the inbox has changed.
    Read,
    /// A notice from a newer server.
    #[serde(other)]
    Unknown,
}
