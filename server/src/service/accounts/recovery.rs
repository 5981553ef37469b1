//! Getting back into an account, with its recovery code or a mailed link.

use std::sync::Arc;

use lozenge_protocol::{ErrorCode, PlayerKind, Recovered, Recovery, Reset, Secret};
use lozenge_words::say;

use super::names::Names;
use super::owner::Owner;
use super::passwords::Passwords;
use super::sessions::{admit, open_session};
use crate::storage::codes::{self, Purpose};
use crate::storage::players::{self, Account};
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, acts, names};
use crate::values::address::{Address, Device};
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug)]
pub struct Recoveries {
    db: Db,
    passwords: Arc<Passwords>,
    names: Arc<Names>,
}

impl Recoveries {
    pub fn new(db: Db, passwords: Arc<Passwords>, names: Arc<Names>) -> Self {
        Self { db, passwords, names }
    }

    pub async fn new_code(
        &self,
        from: Address,
        owner: &Owner,
        password: Option<&Secret>,
    ) -> Result<Secret> {
        let mut tx = owner.confirm(&self.db, &self.passwords, from, password).await?;
        let code = codes::renew_recovery(&mut tx, owner.id()).await?;
        tx.commit().await?;
        Ok(code)
    }

    /// A wrong name and a wrong code get the same answer after the same work.
    pub async fn with_code(
        &self,
        from: Address,
        device: Device,
        request: &Recovery,
    ) -> Result<Recovered> {
        let wrong = || Error::Refused(ErrorCode::WrongCredentials, say!("error-wrong-recovery"));
        let hash = self.passwords.new_hash(from, &request.password).await?;
        let account = self.owner(Purpose::Recovery, &request.code).await?.ok_or_else(wrong)?;
        let key = |name| Name::existing(name).map(|name| name.key());
        // A guest's name, or one that a moderator gave, may have changed unknown to its owner.
        if key(&request.name) != key(&account.name)
            && account.player.kind != PlayerKind::Guest
            && !acts::was_renamed(&self.db, account.player.id).await?
        {
            return Err(wrong());
        }
        self.regain(account, (Purpose::Recovery, &request.code), &hash, device)
            .await?
            .ok_or_else(wrong)
    }

    pub async fn with_link(
        &self,
        from: Address,
        device: Device,
        request: &Reset,
    ) -> Result<Recovered> {
        let hash = self.passwords.new_hash(from, &request.password).await?;
        let account =
            self.owner(Purpose::Reset, &request.code).await?.ok_or_else(Error::spent_link)?;
        let regained = self.regain(account, (Purpose::Reset, &request.code), &hash, device).await?;
        regained.ok_or_else(Error::spent_link)
    }

    async fn owner(&self, purpose: Purpose, code: &Secret) -> Result<Option<Account>> {
        let Some(player) = codes::owner(&self.db, purpose, code).await? else { return Ok(None) };
        players::by_id(&self.db, player).await
    }

    /// Sets the password, which registers a guest, and shuts every other way in. None if the code
    /// has been used meanwhile.
    async fn regain(
        &self,
        account: Account,
        (purpose, code): (Purpose, &Secret),
        hash: &str,
        device: Device,
    ) -> Result<Option<Recovered>> {
        let (id, mut tx) = (account.player.id, self.db.begin().await?);
        let new_name = Name::existing(&account.name).filter(|_| account.password_hash.is_none());
        if let Some(name) = &new_name {
            names::claim(&mut tx, id, name).await?;
        }
        let held = admit(&mut tx, id).await?;
        if !codes::spend(&mut tx, purpose, code).await? {
            return Ok(None);
        }
        players::set_password(&mut tx, id, held.password_hash.as_deref(), hash).await?;
        let (mut player, mut renamed) = (held.player, Vec::new());
        if let Some(name) = &new_name {
            player = names::set(&mut tx, id, name).await?;
            renamed = names::rename_namesakes(&mut tx, name).await?;
            renamed.push(id);
        }
        tokens::revoke(&mut *tx, id, Which::Sessions).await?;
        codes::void(&mut tx, id, &[Purpose::Reset]).await?;
        let recovery_code = codes::renew_recovery(&mut tx, id).await?;
        let session = open_session(&mut tx, player, device).await?;
        tx.commit().await?;
        self.names.announce(renamed);
        Ok(Some(Recovered { session, recovery_code }))
    }
}
