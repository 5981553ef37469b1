//! Changes to an account that must come out right even when their answer is lost.

use anyhow::Result;
use lozenge_client::Error;
use lozenge_protocol::{ErrorCode, Filter, Player, PlayerKind, Recovered, Secret};

use super::{Identity, Me};

impl Identity {
    /// Registers `me`, or finds that an attempt whose answer was lost has done so. An older server
    /// gives no recovery code.
    pub(crate) async fn register(
        &self,
        me: Me,
        name: Option<&str>,
        password: Secret,
    ) -> Result<(Me, Option<Secret>)> {
        let may_be_done = |error: &Error| {
            is_in_doubt(error)
                || matches!(error, Error::Unexpected(_))
                || error.code() == Some(ErrorCode::WrongState)
        };
        let (player, code) =
            match me.client.register_with_recovery_code(name, password.clone()).await {
                Ok(registered) => (registered.player, Some(registered.recovery_code)),
                Err(error) if may_be_done(&error) => {
                    let owner =
                        self.owner_of(name.unwrap_or(&me.player.name), password.clone()).await;
                    let player = owner.filter(|owner| owner.id == me.player.id).ok_or(error)?;
                    let code = me.client.create_recovery_code(Some(password)).await.ok();
                    (player, code.map(|made| made.recovery_code))
                }
                Err(error) => return Err(error.into()),
            };
        Ok((self.update(me, player)?, code))
    }

    /// Goes on as the player whose account has been got back, and returns their new recovery code.
    pub(crate) fn regain(&self, recovered: Recovered) -> Result<(Me, Secret)> {
        Ok((self.adopt(recovered.session)?, recovered.recovery_code))
    }

    /// Whom a name and a password belong to. The session that finds out is ended at once.
    async fn owner_of(&self, name: &str, password: Secret) -> Option<Player> {
        let session = self.stranger.log_in(name, password).await.ok()?;
        let _ = self.stranger.with_token(session.token).log_out().await;
        Some(session.player)
    }
}

impl Me {
    /// Changes the password, or finds that an attempt whose answer was lost has done so.
    pub(crate) async fn change_password(&self, old: Secret, new: Secret) -> Result<(), Error> {
        match self.client.change_password(old, new.clone()).await {
            Err(error) if is_in_doubt(&error) || error.code() == Some(ErrorCode::Forbidden) => {
                self.client.change_password(new.clone(), new).await.or(Err(error))
            }
            answer => answer,
        }
    }

    /// Whether logging in would set matches aside.
    pub(crate) async fn is_guest_with_matches(&self) -> Result<bool, Error> {
        let mut filter = Filter::default();
        (filter.player, filter.limit) = (Some(self.player.id.to_string()), Some(1));
        Ok(self.player.kind == PlayerKind::Guest
            && !self.client.matches(&filter).await?.matches.is_empty())
    }
}

/// Whether the request may have been carried out. A proxy's 502 or 504 reads as `Unreachable`.
fn is_in_doubt(error: &Error) -> bool {
    matches!(error, Error::Lost(_) | Error::Unreachable { .. })
        || error.code() == Some(ErrorCode::Unavailable)
}
