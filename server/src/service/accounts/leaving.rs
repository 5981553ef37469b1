//! Seeing a banned or deleted player out.

use std::sync::Arc;

use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{PlayerId, PlayerKind};
use lozenge_referee::Action;
use serde::{Deserialize, Serialize};

use crate::live::table::Tables;
use crate::service::matches::QuickMatch;
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, Transaction, notices, players};
use crate::values::error::Result;

/// Whoever asks for a ban or a deletion sees the player out before they are answered. This job
/// finishes what a crash or an outage cuts short.
#[derive(Debug, Serialize, Deserialize)]
pub struct SeeOut {
    pub player: PlayerId,
}

impl Job for SeeOut {
    const KIND: &str = "see_out";
    const PRIORITY: Priority = Priority::High;

    fn key(&self) -> Option<String> {
        Some(self.player.to_string())
    }
}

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
        shut_out(tx, player).await?;
        self.see_out(player).await
    }

    /// Erases a player whom `tx` holds.
    pub(super) async fn delete(&self, mut tx: Transaction, player: PlayerId) -> Result<()> {
        players::anonymise(&mut tx, &[player.0]).await?;
        shut_out(tx, player).await?;
        // Watchers must drop the lines that were erased.
        self.tables.doubt();
        // The account is gone whatever happens now.
        self.see_out(player).await.unwrap_or_else(|error| error.log());
        Ok(())
    }

    /// Takes a player out of quick match, and out of every lobby and match that they sit in. The door
    /// is shut to them already, so they get into no other meanwhile.
    pub async fn see_out(&self, player: PlayerId) -> Result<()> {
        // A ban may have been lifted since.
        let account = players::by_id(&self.db, player).await?;
        let Some(account) = account.filter(|account| account.check_standing().is_err()) else {
            return Ok(());
        };
        if account.player.kind == PlayerKind::Deleted {
            notices::close(&self.db, player).await?;
        }
        self.quick_match.cancel(player).await?;
        self.tables.perform_everywhere(player, Action::Withdraw).await
    }

    /// Makes jobs for some of those whom an older build has marked as leaving. Returns whether there
    /// were any.
    pub async fn take_over_marked(&self) -> Result<bool> {
        let mut tx = self.db.begin().await?;
        let marked = players::unmark_leaving(&mut tx).await?;
        enqueue(&mut tx, marked.iter().map(|&player| SeeOut { player })).await?;
        tx.commit().await?;
        Ok(!marked.is_empty())
    }
}

/// Commits a ban or a deletion.
async fn shut_out(mut tx: Transaction, player: PlayerId) -> Result<()> {
    tokens::revoke(&mut *tx, player, Which::All).await?;
    enqueue(&mut tx, [SeeOut { player }]).await?;
    Ok(tx.commit().await?)
}
