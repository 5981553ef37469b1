//! Seeing a banned or deleted player out.

use std::sync::Arc;

use lozenge_protocol::PlayerId;
use lozenge_referee::Action;

use crate::live::table::Tables;
use crate::service::matches::QuickMatch;
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, players};
use crate::values::error::Result;

#[derive(Debug)]
pub struct Leaving {
    db: Db,
    tables: Arc<Tables>,
    quick_match: Arc<QuickMatch>,
}

impl Leaving {
    pub fn new(db: Db, tables: Arc<Tables>, quick_match: Arc<QuickMatch>) -> Self {
        Self { db, tables, quick_match }
    }

    pub async fn ban(&self, player: PlayerId) -> Result<()> {
        let mut tx = self.db.begin().await?;
        players::set_banned(&mut *tx, player, true).await?;
        tokens::revoke(&mut *tx, player, Which::All).await?;
        tx.commit().await?;
        self.withdraw(player).await
    }

    pub(super) async fn after_deletion(&self, player: PlayerId) -> Result<()> {
        // Watchers must drop the lines that were erased.
        self.tables.doubt();
        self.withdraw(player).await
    }

    /// Takes a player out of quick match, and out of every lobby and match that they sit in. The door
    /// is shut to them already, so they get into no other meanwhile.
    pub async fn withdraw(&self, player: PlayerId) -> Result<()> {
        self.quick_match.cancel(player).await?;
        self.tables.perform_everywhere(player, Action::Withdraw).await?;
        players::has_left(&self.db, player).await
    }
}
