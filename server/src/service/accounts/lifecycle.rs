//! Registering, changing a password, and deleting an account.

use std::sync::Arc;

use lozenge_protocol::{NewPassword, PlayerKind, Register, Registered, Secret};
use lozenge_words::say;

use super::leaving::Leaving;
use super::names::{Names, registered_already};
use super::owner::{Owner, wrong_password};
use super::passwords::Passwords;
use crate::storage::codes::{self, Purpose};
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
    ) -> Result<Registered> {
        if owner.0.player.kind != PlayerKind::Guest {
            return Err(registered_already());
        }
        let name = Name::parse(request.name.as_ref().unwrap_or(&owner.0.player.name))?;
        let hash = self.passwords.new_hash(from, &request.password).await?;
        self.names.register(owner, &name, &hash).await
    }

    pub async fn change_password(
        &self,
        from: Address,
        owner: &Owner,
        request: &NewPassword,
    ) -> Result<()> {
        let old = owner.check_password(&self.db, &self.passwords, from, Some(&request.old)).await?;
        let old = old.ok_or_else(|| Error::wrong_state(say!("error-guest-password")))?;
        let new = self.passwords.new_hash(from, &request.new).await?;
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        if !players::set_password(&mut tx, owner.id(), Some(&old), &new).await? {
            return Err(wrong_password());
        }
        tokens::revoke(&mut *tx, owner.id(), Which::OtherSessions(owner.0.token)).await?;
        codes::void(&mut tx, owner.id(), &[Purpose::Reset, Purpose::Device]).await?;
        Ok(tx.commit().await?)
    }

    /// Erases the player. Their matches stay, under a name that says nothing.
    pub async fn delete(
        &self,
        from: Address,
        owner: &Owner,
        password: Option<&Secret>,
    ) -> Result<()> {
        let tx = owner.confirm(&self.db, &self.passwords, from, password).await?;
        self.leaving.delete(tx, owner.id()).await
    }
}
