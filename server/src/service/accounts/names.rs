//! Taking a new name.

use std::sync::Arc;

use lozenge_protocol::{ActKind, Player, PlayerId, PlayerKind, Registered};
use lozenge_referee::Action;
use lozenge_words::say;

use super::owner::Owner;
use crate::live::table::Tables;
use crate::runtime::tasks::Tasks;
use crate::storage::{Connection, Db, acts, codes, names, players};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug)]
pub struct Names {
    db: Db,
    tables: Arc<Tables>,
    tasks: Tasks,
}

impl Names {
    pub fn new(db: Db, tables: Arc<Tables>, tasks: Tasks) -> Self {
        Self { db, tables, tasks }
    }

    pub async fn rename(&self, owner: &Owner, name: &str) -> Result<Player> {
        let (name, mut tx) = (Name::parse(name)?, self.db.begin().await?);
        let (player, renamed) = take(&mut tx, owner, &name, None).await?;
        tx.commit().await?;
        self.announce(renamed);
        Ok(player)
    }

    pub(super) async fn register(
        &self,
        owner: &Owner,
        name: &Name,
        password_hash: &str,
    ) -> Result<Registered> {
        let mut tx = self.db.begin().await?;
        let (player, renamed) = take(&mut tx, owner, name, Some(password_hash)).await?;
        let recovery_code = codes::renew_recovery(&mut tx, player.id).await?;
        tx.commit().await?;
        self.announce(renamed);
        Ok(Registered { player, recovery_code })
    }

    /// Tells the open matches of these players that they have new names.
    pub fn announce(&self, renamed: Vec<PlayerId>) {
        let tables = self.tables.clone();
        self.tasks.spawn(async move {
            for player in renamed {
                let told = tables.perform_everywhere(player, Action::Rename).await;
                told.unwrap_or_else(|error| error.log());
            }
        });
    }
}

/// Gives the owner `name`, and with a `password_hash` registers it. Returns them, and all who have a
/// new name by it: any guest who must make way, too.
async fn take(
    tx: &mut Connection,
    owner: &Owner,
    name: &Name,
    password_hash: Option<&str>,
) -> Result<(Player, Vec<PlayerId>)> {
    let id = owner.id();
    names::claim(tx, id, name).await?;
    let before = owner.hold(tx).await?.player;
    if before.name != name.as_str() {
        acts::check_free(&mut *tx, id, ActKind::Rename).await?;
    }
    let mut player = names::set(tx, id, name).await?;
    if let Some(hash) = password_hash {
        if !players::set_password(tx, id, None, hash).await? {
            return Err(registered_already());
        }
        player.kind = PlayerKind::Registered;
    }
    let mut renamed = Vec::from_iter((player != before).then_some(id));
    if player.kind == PlayerKind::Registered {
        renamed.extend(names::rename_namesakes(tx, name).await?);
    }
    Ok((player, renamed))
}

pub(super) fn registered_already() -> Error {
    Error::wrong_state(say!("error-registered"))
}
