//! Taking a new name, and finding players by theirs.

use std::sync::Arc;

use lozenge_protocol::{Player, PlayerId, PlayerKind};

use super::accounts::Owner;
use super::play;
use crate::error::{Error, Result};
use crate::name::Name;
use crate::node::Node;
use crate::referee::Action;
use crate::storage::{names, players};

pub(super) const REGISTERED: Error = Error::WrongState("you are registered already");

pub async fn rename(node: &Arc<Node>, owner: &Owner, name: &str) -> Result<Player> {
    take(node, owner, &Name::parse(name)?, None).await
}

/// Gives the owner `name`, and with a `password_hash` registers it. Their open matches are told,
/// and so are those of any guest who must make way.
pub(super) async fn take(
    node: &Arc<Node>,
    owner: &Owner,
    name: &Name,
    password_hash: Option<&str>,
) -> Result<Player> {
    let (id, mut tx) = (owner.id(), node.db.begin().await?);
    names::claim(&mut tx, id, name).await?;
    let before = owner.hold(&mut tx).await?.player;
    let mut player = names::set(&mut tx, id, name).await?;
    if let Some(hash) = password_hash {
        if !players::set_password(&mut tx, id, None, hash).await? {
            return Err(REGISTERED);
        }
        player.kind = PlayerKind::Registered;
    }
    let mut renamed = Vec::from_iter((player != before).then_some(id));
    if player.kind == PlayerKind::Registered {
        renamed.extend(names::rename_namesakes(&mut tx, name).await?);
    }
    tx.commit().await?;

    let teller = node.clone();
    node.spawn(async move {
        for player in renamed {
            let told = play::act_everywhere(&teller, player, Action::Rename).await;
            told.unwrap_or_else(|error| error.log());
        }
    });
    Ok(player)
}

/// The players whose names begin with `start`, for a client to offer as it is typed.
pub async fn search(node: &Node, caller: Option<PlayerId>, start: &str) -> Result<Vec<Player>> {
    let Some(start) = Name::existing(start) else { return Ok(Vec::new()) };
    names::search(&node.db, &start, caller).await
}
