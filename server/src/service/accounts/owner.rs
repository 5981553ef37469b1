//! Who may manage an account.

use lozenge_protocol::{ErrorCode, PlayerId, Secret, TokenKind};
use lozenge_words::say;

use super::passwords::Passwords;
use crate::storage::players::{self, Account};
use crate::storage::tokens::{self, Identity};
use crate::storage::{Connection, Db, Transaction};
use crate::values::address::Address;
use crate::values::error::{Error, Result};

/// A player on a device of their own. An API token cannot manage the account, so that one which
/// leaks cannot take it over.
#[derive(Debug)]
pub struct Owner(pub Identity);

impl TryFrom<Identity> for Owner {
    type Error = Error;

    fn try_from(identity: Identity) -> Result<Self> {
        if identity.kind == TokenKind::Api {
            return Err(Error::forbidden(say!("error-api-token")));
        }
        Ok(Self(identity))
    }
}

impl Owner {
    pub fn id(&self) -> PlayerId {
        self.0.player.id
    }

    /// Holds the player, and checks that this session has not been ended meanwhile.
    pub async fn hold(&self, tx: &mut Connection) -> Result<Account> {
        let account = players::hold(tx, self.id()).await?;
        tokens::check(tx, self.0.token).await.map(|()| account)
    }

    /// Checks the owner's password if they have one, and returns its hash.
    pub(super) async fn check_password(
        &self,
        db: &Db,
        passwords: &Passwords,
        from: Address,
        password: Option<&Secret>,
    ) -> Result<Option<String>> {
        let account = players::by_id(db, self.id()).await?.ok_or_else(Error::bad_token)?;
        if let Some(hash) = &account.password_hash {
            let password = password.ok_or_else(|| Error::invalid(say!("error-password-needed")))?;
            let tried = passwords.attempt(from, self.id().to_string(), password, Some(hash)).await;
            tried.map_err(|error| match error.code() {
                ErrorCode::WrongCredentials => wrong_password(),
                _ => error,
            })?;
        }
        Ok(account.password_hash)
    }

    /// A transaction that holds the owner, whose password is still the one that they have given.
    pub(super) async fn confirm(
        &self,
        db: &Db,
        passwords: &Passwords,
        from: Address,
        password: Option<&Secret>,
    ) -> Result<Transaction> {
        let checked = self.check_password(db, passwords, from, password).await?;
        let mut tx = db.begin().await?;
        if self.hold(&mut tx).await?.password_hash != checked {
            return Err(wrong_password());
        }
        Ok(tx)
    }
}

/// A 401 would tell the client that its token is no good.
pub(super) fn wrong_password() -> Error {
    Error::forbidden(say!("error-wrong-password"))
}
