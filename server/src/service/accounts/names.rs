//! Taking a new name.

use std::sync::Arc;

use lozenge_protocol::{Player, PlayerKind};
use lozenge_referee::Action;
use lozenge_words::say;

use super::owner::Owner;
use crate::live::table::Tables;
use crate::runtime::tasks::Tasks;
use crate::storage::{Db, names, players};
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
        self.take(owner, &Name::parse(name)?, None).await
    }

    /// Gives the owner `name`, and with a `password_hash` registers it. Their open matches are told,
    /// and so are those of any guest who must make way.
    pub(super) async fn take(
        &self,
        owner: &Owner,
        name: &Name,
        password_hash: Option<&str>,
    ) -> Result<Player> {
        let (id, mut tx) = (owner.id(), self.db.begin().await?);
        names::claim(&mut tx, id, name).await?;
        let before = owner.hold(&mut tx).await?.player;
        let mut player = names::set(&mut tx, id, name).await?;
        if let Some(hash) = password_hash {
            if !players::set_password(&mut tx, id, None, hash).await? {
                return Err(registered_already());
            }
            player.kind = PlayerKind::Registered;
        }
        let mut renamed = Vec::from_iter((player != before).then_some(id));
        if player.kind == PlayerKind::Registered {
            renamed.extend(names::rename_namesakes(&mut tx, name).await?);
        }
        tx.commit().await?;

        let tables = self.tables.clone();
        self.tasks.spawn(async move {
            for player in renamed {
                let told = tables.perform_everywhere(player, Action::Rename).await;
                told.unwrap_or_else(|error| error.log());
            }
        });
        Ok(player)
    }
}

pub(super) fn registered_already() -> Error {
    Error::wrong_state(say!("error-registered"))
}
