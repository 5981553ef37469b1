//! Requests that make a match or act on one.

use lozenge_rules::{GameId, Notation, Options, Ply};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BotLevel, Clock, Deal, MatchId, Seating, Seq, Spectators, Talk};

/// A request to open a lobby and, unless `host_only`, take a seat in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewMatch {
    /// The game.
    pub game: GameId,
    /// The version of its rules, up to the `rules` of its description; by default 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub rules: Option<u32>,
    /// The number of seats; by default the game's usual.
    #[serde(default)]
    #[schema(minimum = 1, maximum = 8)]
    pub seats: Option<u8>,
    /// The game's options.
    #[serde(default)]
    pub options: Options,
    /// Whether to close the match to all who have neither a seat nor its code.
    #[serde(default)]
    pub private: bool,
    /// Who may watch; by default anyone.
    #[serde(default)]
    pub spectators: Spectators,
    /// How seats are given out; by default at random.
    #[serde(default)]
    pub seating: Seating,
    /// The clock; by default none.
    #[serde(default, deserialize_with = "Clock::asked")]
    pub clock: Option<Clock>,
    /// Whether the result changes ratings. A rated match has no bots, hints or takebacks.
    #[serde(default)]
    pub rated: bool,
    /// For a patience, where the deal comes from.
    #[serde(default)]
    pub deal: Deal,
    /// Bots to seat at once.
    #[serde(default)]
    pub bots: Vec<BotLevel>,
    /// Whether the caller will give a nonce on seeing the commitment. A full table waits up to ten
    /// seconds for it.
    #[serde(default)]
    pub nonce_follows: bool,
    /// Whether a full table waits until every person is there: watching it on a socket, or asking
    /// for it over HTTP.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wait_for_all: bool,
    /// The players to keep a seat for, each by id or registered name. They accept by joining.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 8)]
    pub invite: Vec<String>,
    /// Whether the caller runs the table without sitting at it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub host_only: bool,
    /// Who may chat; by default anyone.
    #[serde(default, skip_serializing_if = "Talk::is_default")]
    pub chat: Talk,
    /// The id or code of a club of the caller's, whose members alone may then take a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<String>,
    /// The id of one of the game's `presets`, which gives the rules and the options. Any `options`
    /// beside it take the place of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// The step of the ladder at which all of `bots` play, whatever their levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub bot_step: Option<u8>,
}

impl NewMatch {
    /// A public, unrated match of `game` without a clock.
    pub fn new(game: GameId) -> Self {
        Self {
            game,
            rules: None,
            seats: None,
            options: Options::default(),
            private: false,
            spectators: Spectators::default(),
            seating: Seating::default(),
            clock: None,
            rated: false,
            deal: Deal::default(),
            bots: Vec::new(),
            nonce_follows: false,
            wait_for_all: false,
            invite: Vec::new(),
            host_only: false,
            chat: Talk::default(),
            club: None,
            preset: None,
            bot_step: None,
        }
    }
}

/// A request to take a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Join {
    /// Whether the caller will give a nonce on seeing the commitment. A full table waits up to ten
    /// seconds for it.
    pub nonce_follows: bool,
}

/// A seat's share in the seed. Only its first counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GiveNonce {
    /// 1 to 64 letters, digits, `-` or `_`, chosen at random after seeing the commitment.
    #[schema(pattern = "^[A-Za-z0-9_-]{1,64}$")]
    pub nonce: String,
}

impl GiveNonce {
    /// A request to add `nonce` to the seed.
    pub fn new(nonce: impl Into<String>) -> Self {
        Self { nonce: nonce.into() }
    }
}

/// The host's request to fill an empty seat with a bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AddBot {
    /// How well it plays.
    pub level: BotLevel,
    /// The step of the ladder at which it plays, whatever its level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub step: Option<u8>,
}

/// A move. Sending the same one again is safe: it is answered as before, and stored once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayMove {
    /// The number of moves before this one.
    pub ply: Ply,
    /// The move, in any form that the game reads.
    #[serde(rename = "move")]
    pub mv: Notation,
    /// The match's `seq` as the mover saw it. It is needed once there has been a takeback, so that
    /// a late retry cannot land on another position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seq: Option<Seq>,
}

impl PlayMove {
    /// The move `mv`, after `ply` others, in a match seen at `seq`.
    pub fn new(ply: Ply, mv: Notation, seq: Option<Seq>) -> Self {
        Self { ply, mv, seq }
    }
}

/// A bot's advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Hint {
    /// The position that it is for.
    pub ply: Ply,
    /// The move that the bot would make.
    #[serde(rename = "move")]
    pub mv: Notation,
}

/// A request for a quick match. Repeat it about once a second until it is matched: a seek that is
/// not repeated for five seconds lapses, and repeating never gives a second match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Seek {
    /// The game, whose description gives the pool's seats and options.
    pub game: GameId,
    /// The clock; by default none.
    #[serde(default, deserialize_with = "Clock::asked")]
    pub clock: Option<Clock>,
    /// Whether to seek a rated match.
    #[serde(default)]
    pub rated: bool,
    /// Stop waiting, and play an unrated match against bots of this level.
    #[serde(default)]
    pub bots: Option<BotLevel>,
    /// Whether the caller will give a nonce on seeing the match's commitment.
    #[serde(default)]
    pub nonce_follows: bool,
    /// Whether the caller will also meet accounts that are marked as bots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub programs: bool,
    /// The id of one of the game's `presets`, whose rules and options take the place of the pool's.
    /// Seeks meet when those are the same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    /// With `bots`: the step of the ladder at which they play, whatever that level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    pub bot_step: Option<u8>,
}

impl Seek {
    /// A seek for an unrated match of `game` without a clock.
    pub fn new(game: GameId) -> Self {
        Self {
            game,
            clock: None,
            rated: false,
            bots: None,
            nonce_follows: false,
            programs: false,
            preset: None,
            bot_step: None,
        }
    }
}

/// How a seek stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct SeekStatus {
    /// The match in which the caller is now seated; null while waiting.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// How long the caller has waited, in milliseconds.
    pub waited_ms: u64,
    /// How many others wait in the same pool.
    pub others: u32,
    /// Whether the wait is long enough that a client should offer bots.
    pub offer_bots: bool,
    /// How much longer the caller is kept from being matched, for aborting matches.
    #[serde(default)]
    pub held_ms: u64,
    /// The caller's live match that has begun meanwhile. It has ended this seek, so stop asking.
    #[serde(default)]
    #[schema(required)]
    pub playing: Option<MatchId>,
}
