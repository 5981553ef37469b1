//! Seeing a banned or deleted player out.

use std::sync::Arc;

use lozenge_protocol::PlayerId;

use super::{play, quick_match};
use crate::error::Result;
use crate::node::Node;
use crate::referee::Action;
use crate::storage::players;
use crate::storage::tokens::{self, Which};

pub async fn ban(node: &Arc<Node>, player: PlayerId) -> Result<()> {
    let mut tx = node.db.begin().await?;
    players::set_banned(&mut *tx, player, true).await?;
    tokens::revoke(&mut *tx, player, Which::All).await?;
    tx.commit().await?;
    withdraw(node, player).await
}

/// Takes a player out of quick match, and out of every lobby and match that they sit in. The door
/// is shut to them already, so they get into no other meanwhile.
pub async fn withdraw(node: &Arc<Node>, player: PlayerId) -> Result<()> {
    quick_match::cancel(node, player).await?;
    play::act_everywhere(node, player, Action::Withdraw).await?;
    players::has_left(&node.db, player).await
}
