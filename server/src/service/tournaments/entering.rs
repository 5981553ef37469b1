//! Entering a tournament, and withdrawing from it.

use std::sync::Arc;
use std::time::Instant;

use lozenge_director::{Action, Entry};
use lozenge_protocol::{PlayerId, TournamentInfo};
use lozenge_words::say;

use super::offices::Office;
use super::standings::{Shown, Standings};
use crate::live::cluster::Heartbeat;
use crate::runtime::random::Dice;
use crate::service::clubs::{Allowance, not_organiser};
use crate::storage::log::Appended;
use crate::storage::relations::Blocks;
use crate::storage::{Connection, Db, clubs, members, players, tournaments};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Entering {
    db: Db,
    clock: Arc<Heartbeat>,
    standings: Arc<Standings>,
    allowance: Allowance,
}

impl Entering {
    pub fn new(
        db: Db,
        clock: Arc<Heartbeat>,
        standings: Arc<Standings>,
        allowance: Allowance,
    ) -> Self {
        Self { db, clock, standings, allowance }
    }

    pub async fn join(&self, player: PlayerId, named: &str) -> Result<Shown> {
        self.act(player, named, Action::Join(player)).await
    }

    pub async fn leave(&self, player: PlayerId, named: &str) -> Result<Shown> {
        self.act(player, named, Action::Leave(player)).await
    }

    async fn act(&self, player: PlayerId, named: &str, action: Action) -> Result<Shown> {
        let (info, office) = self.standings.find(Some(player), named).await?;
        self.perform(player, &info, &office, &action).await?;
        self.standings.encode(info, &office, Instant::now()).await
    }

    /// The path of every command to a tournament: hold the caller, check them, decide, append.
    pub(super) async fn perform(
        &self,
        caller: PlayerId,
        info: &TournamentInfo,
        office: &Office,
        action: &Action,
    ) -> Result<()> {
        loop {
            let mut desk = office.desk(Instant::now()).await?;
            let (director, mut tx) = (desk.director(), self.db.begin().await?);
            let in_blocks = players::hold(&mut tx, caller).await?.in_blocks;
            let is_own = matches!(action, Action::Join(_) | Action::Leave(_));
            if !is_own && !tournaments::organisers(&mut *tx, info).await?.contains(&caller) {
                return Err(not_organiser());
            }
            let now = self.clock.now();
            let Some(entry) = director.decide(action, now, &Dice)? else { return Ok(()) };
            if let Action::Join(_) = action {
                admit(&mut tx, info, caller, in_blocks).await?;
                if !director.lists(caller) {
                    self.allowance.one_more_entered(&mut tx, caller).await?;
                }
            }
            if let Entry::BotsEntered { ids, .. } = &entry {
                self.allowance.more_bots(&mut tx, info.organiser.id, ids.len()).await?;
            }
            if desk.commit(tx, entry, now, true).await? == Appended::Stored {
                return Ok(());
            }
        }
    }
}

/// Checks that a player is in the tournament's club, and that none of its organisers has blocked them.
async fn admit(
    tx: &mut Connection,
    info: &TournamentInfo,
    player: PlayerId,
    in_blocks: bool,
) -> Result<()> {
    if let Some(club) = &info.club
        && !members::outsiders(&mut *tx, club.id, [player]).await?.is_empty()
    {
        return Err(clubs::not_member());
    }
    if in_blocks {
        let organisers = tournaments::organisers(&mut *tx, info).await?;
        if Blocks::any_against(tx, &organisers, player).await? {
            return Err(Error::forbidden(say!("error-entry-blocked")));
        }
    }
    Ok(())
}
