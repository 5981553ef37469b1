//! Seeing a banned or deleted player out.

use std::sync::Arc;

use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{PlayerId, PlayerKind};
use lozenge_referee::Action;
use serde::{Deserialize, Serialize};

use crate::live::table::Tables;
use crate::service::matches::QuickMatch;
use crate::storage::tokens::{self, Which};
use crate::storage::{
    Connection, Db, Transaction, acts, chat, erasure, notices, players, tournament_log,
};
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

    /// Shuts out a player whom `tx` holds and has a ban for. Once it has committed, see them out.
    pub async fn ban(&self, tx: &mut Connection, player: PlayerId) -> Result<()> {
        acts::settle_ban(tx, player).await?;
        chat::withdraw_all(tx, &[player.0]).await?;
        // A guest's sessions are refused but kept, since nothing else would let them back in.
        let is_guest =
            players::hold_all(tx, [player]).await?.iter().any(|it| it.password_hash.is_none());
        shut_out(tx, player, if is_guest { Which::Api } else { Which::All }).await
    }

    /// Erases a player whom `tx` holds.
    pub async fn delete(&self, mut tx: Transaction, player: PlayerId) -> Result<()> {
        erasure::anonymise(&mut tx, &[player.0]).await?;
        shut_out(&mut tx, player, Which::All).await?;
        tx.commit().await?;
        // The account is gone whatever happens now.
        self.see_out(player).await.unwrap_or_else(|error| error.log());
        Ok(())
    }

    /// Takes a player out of quick match and tournaments, and out of every lobby and match that they sit
    /// in. The door is shut to them already, so they get into no other meanwhile.
    pub async fn see_out(&self, player: PlayerId) -> Result<()> {
        // A ban may have been lifted since.
        let account = players::by_id(&self.db, player).await?;
        let Some(account) = account.filter(|account| account.check_standing().is_err()) else {
            return Ok(());
        };
        // Watchers must drop the player's lines.
        self.tables.doubt();
        if account.player.kind == PlayerKind::Deleted {
            notices::close(&self.db, player).await?;
        }
        let mut tx = self.db.begin().await?;
        tournament_log::stir_for(&mut tx, player).await?;
        tx.commit().await?;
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

async fn shut_out(tx: &mut Connection, player: PlayerId, tokens: Which) -> Result<()> {
    tokens::revoke(&mut *tx, player, tokens).await?;
    Ok(enqueue(tx, [SeeOut { player }]).await?)
}
