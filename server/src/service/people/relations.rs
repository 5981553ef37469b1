//! Muting, following and blocking.

use std::sync::Arc;

use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_protocol::{Friend, Player, PlayerId, PlayerKind};
use lozenge_referee::Action;
use lozenge_words::say;
use serde::{Deserialize, Serialize};

use crate::live::table::Tables;
use crate::storage::relations::{self, Blocks, Kind};
use crate::storage::{Db, players};
use crate::values::error::{Error, Result, allow_one_more};

/// How many one player may mute, and follow, and block.
const MOST: usize = 1000;

/// Whoever blocks someone is parted from them before they are answered. This job finishes what a
/// crash cuts short.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Part {
    player: PlayerId,
    other: PlayerId,
}

impl Job for Part {
    const KIND: &str = "part";
    const PRIORITY: Priority = Priority::High;

    fn key(&self) -> Option<String> {
        Some(format!("{} {}", self.player, self.other))
    }
}

#[derive(Debug)]
pub struct Relations {
    db: Db,
    tables: Arc<Tables>,
}

impl Relations {
    pub fn new(db: Db, tables: Arc<Tables>) -> Self {
        Self { db, tables }
    }

    pub async fn list(&self, kind: Kind, player: PlayerId) -> Result<Vec<Player>> {
        relations::list(&self.db, kind, player).await
    }

    pub async fn friends(&self, player: PlayerId) -> Result<Vec<Friend>> {
        relations::friends(&self.db, player).await
    }

    pub async fn add(&self, kind: Kind, player: PlayerId, named: &str) -> Result<()> {
        let other = players::named(&self.db, named).await?.player.id;
        if other == player {
            return Err(Error::invalid(match kind {
                Kind::Mute => say!("error-mute-self"),
                Kind::Follow => say!("error-follow-self"),
                Kind::Block => say!("error-block-self"),
            }));
        }
        let mut tx = self.db.begin().await?;
        let both = players::hold_all(&mut tx, [player, other]).await?;
        let held = |id| both.iter().find(|account| account.player.id == id);
        held(player).ok_or_else(Error::bad_token)?.check_standing()?;
        let found = held(other).filter(|other| other.player.kind != PlayerKind::Deleted);
        let who = &found.ok_or_else(|| Error::not_found(say!("error-no-player")))?.player.name;
        if kind == Kind::Follow
            && Blocks::among(&mut *tx, [player, other]).await?.part(player, other)
        {
            return Err(Error::forbidden(say!("error-follow-blocked", who = who)));
        }
        let others = relations::list(&mut *tx, kind, player).await?;
        let count = others.iter().filter(|known| known.id != other).count();
        allow_one_more(
            count,
            MOST,
            match kind {
                Kind::Mute => |limit| say!("error-limit-mutes", limit = limit),
                Kind::Follow => |limit| say!("error-limit-follows", limit = limit),
                Kind::Block => |limit| say!("error-limit-blocks", limit = limit),
            },
        )?;
        relations::add(&mut tx, kind, player, other).await?;
        let part = (kind == Kind::Block).then_some(Part { player, other });
        enqueue(&mut tx, part).await?;
        tx.commit().await?;
        if let Some(part) = part {
            // The block stands whatever happens now.
            self.part(part).await.unwrap_or_else(|error| error.log());
        }
        Ok(())
    }

    pub async fn remove(&self, kind: Kind, player: PlayerId, named: &str) -> Result<()> {
        let other = players::named(&self.db, named).await?.player.id;
        let mut tx = self.db.begin().await?;
        players::hold(&mut tx, player).await?;
        relations::remove(&mut tx, kind, player, other).await?;
        Ok(tx.commit().await?)
    }

    /// Declines the other's challenges, and takes them out of the lobbies that the player hosts.
    pub async fn part(&self, Part { player, other }: Part) -> Result<()> {
        // The block may have been lifted since.
        if Blocks::among(&self.db, [player, other]).await?.has(player, other) {
            self.tables.perform_everywhere(player, Action::Shun(other)).await?;
        }
        Ok(())
    }
}
