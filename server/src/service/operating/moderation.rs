//! The operator's powers over players, matches and chat.

use std::sync::Arc;

use lozenge_protocol::{ChatLine, MatchId, Player, PlayerId, Seq};
use lozenge_referee::{Action, Chance};
use lozenge_words::say;

use crate::live::cluster::{Cluster, Signal, log_change};
use crate::live::readers::unpanicked;
use crate::live::table::Tables;
use crate::runtime::random::Dice;
use crate::service::accounts::{Leaving, Passwords};
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, chat, matches, players};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

#[derive(Debug)]
pub struct Moderation {
    db: Db,
    games: Games,
    cluster: Arc<Cluster>,
    tables: Arc<Tables>,
    leaving: Arc<Leaving>,
    passwords: Arc<Passwords>,
}

impl Moderation {
    pub fn new(
        db: Db,
        games: Games,
        cluster: Arc<Cluster>,
        tables: Arc<Tables>,
        leaving: Arc<Leaving>,
        passwords: Arc<Passwords>,
    ) -> Self {
        Self { db, games, cluster, tables, leaving, passwords }
    }

    /// The player with this id or registered name.
    pub async fn player(&self, named: &str) -> Result<Player> {
        Ok(players::named(&self.db, named).await?.player)
    }

    pub async fn ban(&self, player: PlayerId) -> Result<()> {
        self.leaving.ban(player).await
    }

    pub async fn unban(&self, player: PlayerId) -> Result<()> {
        players::set_banned(&self.db, player, false).await
    }

    /// Revokes a registered player's tokens, and returns their new password.
    pub async fn reset_password(&self, player: PlayerId) -> Result<String> {
        let old = players::by_id(&self.db, player).await?.and_then(|account| account.password_hash);
        let old = old.ok_or_else(|| Error::wrong_state(say!("error-passwordless")))?;
        let password = format!("{}-{}", Dice.code(true), Dice.code(true)).to_lowercase();
        let hash = self.passwords.hash(&password.as_str().into()).await?;
        let mut tx = self.db.begin().await?;
        if !players::set_password(&mut tx, player, Some(&old), &hash).await? {
            return Err(Error::Unavailable(say!("error-password-changed")));
        }
        tokens::revoke(&mut *tx, player, Which::All).await?;
        tx.commit().await?;
        Ok(password)
    }

    /// Ends a match without a result. A damaged one keeps the part of its log that replays.
    pub async fn abort(&self, id: MatchId) -> Result<()> {
        match self.tables.perform(id, Action::Abort).await {
            Err(damaged @ Error::Internal(_)) => damaged.log(),
            done => return done,
        }
        let mut intact = Seq(0);
        match matches::read(&self.db, &self.games, id).await {
            Ok(stored) => drop(unpanicked(|| stored.replay(|_, logged| intact = logged.seq))),
            Err(Error::Internal(_)) => {}
            Err(error) => return Err(error),
        }
        self.tables.void(id, intact).await
    }

    /// A match's chat, with what spectators said.
    pub async fn chat(&self, id: MatchId) -> Result<Vec<ChatLine>> {
        chat::recent(&self.db, id, 0, true).await
    }

    pub async fn delete_chat(&self, id: MatchId, number: u32) -> Result<()> {
        chat::delete(&self.db, id, number).await?;
        self.cluster.signal(Signal::Chat(id));
        Ok(())
    }

    /// Writes `change` in this program's log, and in every running server's.
    pub async fn put_on_record(&self, change: &str) {
        log_change(change);
        self.cluster.bus.announce(change).await;
    }
}
