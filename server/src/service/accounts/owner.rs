//! Who may manage an account.

use lozenge_protocol::{PlayerId, TokenKind};
use lozenge_words::say;

use crate::storage::Connection;
use crate::storage::players::{self, Account};
use crate::storage::tokens::{self, Identity};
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
    pub(super) fn id(&self) -> PlayerId {
        self.0.player.id
    }

    /// Holds the player, and checks that this session has not been ended meanwhile.
    pub(super) async fn hold(&self, tx: &mut Connection) -> Result<Account> {
        let account = players::hold(tx, self.id()).await?;
        tokens::check(tx, self.0.token).await.map(|()| account)
    }
}
