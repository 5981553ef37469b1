//! The ladder of bots, and where a player stands on it.

use lozenge_rules::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::BotLevel;

/// The steps that a bot can play at, and the one to try next in each game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Ladder {
    /// Every step, weakest first.
    pub steps: Vec<LadderStep>,
    /// The caller's place in each game that has rivals.
    pub games: Vec<LadderPlace>,
}

/// One step of the ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct LadderStep {
    /// Its number, from 1.
    pub step: u8,
    /// The named level that is nearest to it, which a seat shows as its `bot`.
    pub level: BotLevel,
}

/// A player's place on the ladder in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct LadderPlace {
    /// The game.
    #[serde(deserialize_with = "GameId::any")]
    pub game: GameId,
    /// The step that should give an even game, going by their latest results against bots.
    pub suggested: u8,
    /// The highest step that they have beaten in those results.
    #[schema(required)]
    pub beaten: Option<u8>,
}
