//! What a player leaves to be played for them.

use lozenge_rules::Notation;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seq;

/// A seat's orders in one match. Nobody else is shown them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Orders {
    /// The id of one of the game's `orders`, which stands until it is changed.
    #[schema(required)]
    pub standing: Option<String>,
    /// The moves to play next, each if it is then legal. They lapse when the player moves by hand.
    pub moves: Vec<Notation>,
}

/// A request to replace the caller's orders. With no fields it withdraws them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewOrders {
    /// The id of one of the game's `orders`.
    pub standing: Option<String>,
    /// Up to 10 moves, in any form that the game reads.
    #[schema(max_items = 10)]
    pub moves: Vec<Notation>,
    /// The match's `seq` as the caller saw it. If their seat has moved since, `moves` are refused as
    /// stale, so a late retry plays nothing twice.
    pub seq: Option<Seq>,
}
