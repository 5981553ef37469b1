//! Registering, changing a password, and deleting an account.

use std::sync::Arc;

use lozenge_protocol::{ErrorCode, NewPassword, Player, PlayerKind, Register, Secret};
use lozenge_words::say;

use super::leaving::Leaving;
use super::names::{Names, registered_already};
use super::owner::Owner;
use super::passwords::Passwords;
use crate::storage::tokens::{self, Which};
use crate::storage::{Db, players};
use crate::values::address::Address;
use crate::values::error::{Error, Result};
use crate::values::name::Name;

#[derive(Debug)]
pub struct Accounts {
    db: Db,
    passwords: Arc<Passwords>,
    names: Arc<Names>,
    leaving: Arc<Leaving>,
}

impl Accounts {
    pub fn new(
        db: Db,
        passwords: Arc<Passwords>,
        names: Arc<Names>,
        leaving: Arc<Leaving>,
    ) -> Self {
        Self { db, passwords, names, leaving }
    }

    pub async fn register(
        &self,
        from: Address,
        owner: &Owner,
        request: &Register,
    ) -> Result<Player> {
        if owner.0.player.kind != PlayerKind::Guest {
            return Err(registered_already());
        }
        let name = Name::parse(request.name.as_ref().unwrap_or(&owner.0.player.name))?;
        let hash = self.passwords.new_hash(from, &request.password).await?;
        self.names.take(owner, &name, Some(&hash)).await
    }

    pub async fn change_password(
        &self,
        from: Address,
        owner: &Owner,
        request: &NewPassword,
    ) -> Result<()> {
        let old = self.confirm(from, owner, Some(&request.old)).await?;
        let old = old.ok_or_else(|| Error::wrong_state(say!("error-guest-password")))?;
        let new = self.passwords.new_hash(from, &request.new).await?;
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        if !players::set_password(&mut tx, owner.id(), Some(&old), &new).await? {
            return Err(wrong_password());
        }
        tokens::revoke(&mut *tx, owner.id(), Which::OtherSessions(owner.0.token)).await?;
        Ok(tx.commit().await?)
    }

    /// Erases the player. Their matches stay, under a name that says nothing.
    pub async fn delete(
        &self,
        from: Address,
        owner: &Owner,
        password: Option<&Secret>,
    ) -> Result<()> {
        let confirmed = self.confirm(from, owner, password).await?;
        let mut tx = self.db.begin().await?;
        if owner.hold(&mut tx).await?.password_hash != confirmed {
            return Err(wrong_password());
        }
        self.leaving.delete(tx, owner.id()).await
    }

    /// Checks the owner's password if they have one, and returns its hash.
    async fn confirm(
        &self,
        from: Address,
        owner: &Owner,
        password: Option<&Secret>,
    ) -> Result<Option<String>> {
        let account = players::by_id(&self.db, owner.id()).await?.ok_or_else(Error::bad_token)?;
        if let Some(hash) = &account.password_hash {
            let password = password.ok_or_else(|| Error::invalid(say!("error-password-needed")))?;
            let tried =
                self.passwords.attempt(from, owner.id().to_string(), password, Some(hash)).await;
            tried.map_err(|error| match error.code() {
                ErrorCode::WrongCredentials => wrong_password(),
                _ => error,
            })?;
        }
        Ok(account.password_hash)
    }
}

/// A 401 would tell the client that its token is no good.
fn wrong_password() -> Error {
    Error::forbidden(say!("error-wrong-password"))
}
