//! Whose chat a player is not sent.

use lozenge_protocol::{Player, PlayerId, PlayerKind};
use lozenge_words::say;

use crate::storage::players::{self, Account};
use crate::storage::{Db, mutes};
use crate::values::error::{Error, Result, allow_one_more};

const MAX_MUTES: usize = 1000;

#[derive(Debug)]
pub struct Mutes {
    db: Db,
}

impl Mutes {
    pub fn new(db: Db) -> Self {
        Self { db }
    }

    pub async fn list(&self, player: PlayerId) -> Result<Vec<Player>> {
        mutes::list(&self.db, player).await
    }

    pub async fn set(&self, player: PlayerId, named: &str, muted: bool) -> Result<()> {
        let other = players::named(&self.db, named).await?.player.id;
        let mut tx = self.db.begin().await?;
        let both = players::hold_all(&mut tx, [player, other]).await?;
        let held = |id| both.iter().find(|account| account.player.id == id);
        held(player).ok_or_else(Error::bad_token)?.check_standing()?;
        if muted {
            if other == player {
                return Err(Error::invalid(say!("error-mute-self")));
            }
            let exists = |other: &&Account| other.player.kind != PlayerKind::Deleted;
            held(other).filter(exists).ok_or_else(|| Error::not_found(say!("error-no-player")))?;
            let others = mutes::list(&mut *tx, player).await?;
            let count = others.iter().filter(|muted| muted.id != other).count();
            allow_one_more(count, MAX_MUTES, |limit| say!("error-limit-mutes", limit = limit))?;
        }
        mutes::set(&mut *tx, player, other, muted).await?;
        Ok(tx.commit().await?)
    }
}
