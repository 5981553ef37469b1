//! The operator's powers over players, matches and chat.

use std::sync::Arc;

use lozenge_protocol::{ActKind, ChatLine, MatchId, NewAct, Player, PlayerId};
use lozenge_referee::{Action, Chance};
use lozenge_words::say;

use crate::live::cluster::{Cluster, Signal, log_change};
use crate::live::table::Tables;
use crate::runtime::random::Dice;
use crate::service::accounts::Passwords;
use crate::service::moderation::{Acts, By, Expire};
use crate::storage::chat::{self, Fate};
use crate::storage::codes::{self, Purpose};
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, acts, dossiers, players};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Powers {
    db: Db,
    cluster: Arc<Cluster>,
    tables: Arc<Tables>,
    acts: Arc<Acts>,
    passwords: Arc<Passwords>,
}

impl Powers {
    pub fn new(
        db: Db,
        cluster: Arc<Cluster>,
        tables: Arc<Tables>,
        acts: Arc<Acts>,
        passwords: Arc<Passwords>,
    ) -> Self {
        Self { db, cluster, tables, acts, passwords }
    }

    /// The player with this id or registered name, under their own name even if they are banned.
    pub async fn player(&self, named: &str) -> Result<Player> {
        let account = players::named(&self.db, named).await?;
        Ok(Player { name: account.name, ..account.player })
    }

    pub async fn ban(&self, player: PlayerId, hours: Option<u32>, reason: &str) -> Result<()> {
        let mut ban = NewAct::new(ActKind::Ban, reason);
        (ban.player, ban.hours) = (Some(player.to_string()), hours);
        self.acts.act(By::Operator, &ban).await.map(drop)
    }

    /// Undoes every ban that is in force on them, whoever gave it.
    pub async fn unban(&self, player: PlayerId) -> Result<()> {
        for act in acts::in_force(&self.db, [player]).await? {
            if act.kind == ActKind::Ban {
                self.acts.undo(By::Operator, act.id, "").await?;
            }
        }
        self.acts.expire(Expire { player }).await
    }

    /// A guest has no password, so their powers could be neither guarded nor got back.
    pub async fn set_moderator(&self, player: PlayerId, moderator: bool) -> Result<()> {
        let mut tx = self.db.begin().await?;
        let account = players::hold_all(&mut tx, [player]).await?.pop();
        if moderator && account.is_none_or(|account| account.password_hash.is_none()) {
            return Err(Error::wrong_state(say!("error-moderator-guest")));
        }
        dossiers::set_moderator(&mut tx, player, moderator).await?;
        Ok(tx.commit().await?)
    }

    pub async fn moderators(&self) -> Result<Vec<Player>> {
        Ok(dossiers::moderators(&self.db).await?.into_iter().map(|it| it.player).collect())
    }

    /// Revokes a registered player's tokens and codes, and returns their new password.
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
        codes::void(&mut tx, player, &[Purpose::Recovery, Purpose::Reset]).await?;
        tx.commit().await?;
        Ok(password)
    }

    /// Ends a match without a result. A damaged one keeps the part of its log that replays.
    pub async fn abort(&self, id: MatchId) -> Result<()> {
        self.tables.forget_states(id).await?;
        self.tables.or_void(id, self.tables.perform(id, Action::Abort).await).await
    }

    /// A match's chat, with what spectators and banned players said.
    pub async fn chat(&self, id: MatchId) -> Result<Vec<ChatLine>> {
        let said = dossiers::said_at(&self.db, id, u32::MAX, chat::RECENT as usize).await?;
        Ok(said.into_iter().filter(|said| !said.removed).map(|said| said.line).collect())
    }

    pub async fn delete_chat(&self, id: MatchId, number: u32) -> Result<()> {
        let mut tx = self.db.begin().await?;
        chat::decide(&mut tx, id, number, Fate::Erased).await?;
        tx.commit().await?;
        self.cluster.signal(Signal::Chat(id));
        Ok(())
    }

    /// Writes `change` in this program's log, and in every running server's.
    pub async fn put_on_record(&self, change: &str) {
        log_change(change);
        self.cluster.bus.announce(change).await;
    }
}
