//! Codes that work once, which are stored only as hashes.

use chrono::TimeDelta;
use lozenge_protocol::{Code, PlayerId, Secret, Time, TokenId};
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor};

use super::{Db, column};
use crate::runtime::random;
use crate::values::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Recovery,
    /// Confirming an address.
    Confirm,
    /// Setting a new password.
    Reset,
    /// Logging another device in.
    Device,
}

impl Purpose {
    fn as_str(self) -> &'static str {
        match self {
            Self::Recovery => "recovery",
            Self::Confirm => "confirm",
            Self::Reset => "reset",
            Self::Device => "device",
        }
    }

    fn lasts(self) -> Option<TimeDelta> {
        match self {
            Self::Recovery => None,
            Self::Confirm => Some(TimeDelta::days(3)),
            Self::Reset => Some(TimeDelta::hours(1)),
            Self::Device => Some(TimeDelta::minutes(5)),
        }
    }
}

/// A code has 100 random bits, so a fast hash is enough. It may come within its link.
fn hash(code: &Secret) -> Vec<u8> {
    let code = code.expose().rsplit('#').next().unwrap_or_default();
    Sha256::digest(String::from_iter(Code::letters(code))).to_vec()
}

/// Draws a code, and returns it with the time at which it expires. One that comes from a `session`
/// ends with that.
pub async fn issue(
    db: &mut PgConnection,
    player: PlayerId,
    purpose: Purpose,
    session: Option<TokenId>,
) -> Result<(Secret, Option<Time>)> {
    let code = random::code();
    let expires_at = sqlx::query_scalar(
        "INSERT INTO codes VALUES ($1, $2, $3, $4, now() + $5) RETURNING expires_at",
    )
    .bind(hash(&code))
    .bind(player.0)
    .bind(purpose.as_str())
    .bind(session.map(|session| session.0))
    .bind(purpose.lasts())
    .fetch_one(db)
    .await?;
    Ok((code, expires_at))
}

/// Draws a recovery code in place of any that the player had.
pub async fn renew_recovery(db: &mut PgConnection, player: PlayerId) -> Result<Secret> {
    void(db, player, &[Purpose::Recovery]).await?;
    Ok(issue(db, player, Purpose::Recovery, None).await?.0)
}

/// Whose `code` is, if it still works.
pub async fn owner(
    db: impl PgExecutor<'_>,
    purpose: Purpose,
    code: &Secret,
) -> Result<Option<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM codes
         WHERE hash = $1 AND purpose = $2 AND coalesce(expires_at > now(), true)
           AND NOT EXISTS (SELECT FROM tokens WHERE id = token_id AND revoked_at IS NOT NULL)",
    );
    Ok(query.bind(hash(code)).bind(purpose.as_str()).fetch_optional(db).await?.map(PlayerId))
}

/// Uses `code` up, and returns whether it still worked. `db` must hold its owner.
pub async fn spend(db: &mut PgConnection, purpose: Purpose, code: &Secret) -> Result<bool> {
    let works = owner(&mut *db, purpose, code).await?.is_some();
    sqlx::query("DELETE FROM codes WHERE hash = $1").bind(hash(code)).execute(db).await?;
    Ok(works)
}

pub async fn void(db: &mut PgConnection, player: PlayerId, purposes: &[Purpose]) -> Result<()> {
    let delete = sqlx::query("DELETE FROM codes WHERE player_id = $1 AND purpose = ANY($2)");
    delete.bind(player.0).bind(column(purposes, |purpose| purpose.as_str())).execute(db).await?;
    Ok(())
}

pub async fn forget_expired(db: &Db) -> Result<()> {
    sqlx::query("DELETE FROM codes WHERE expires_at < now()").execute(db).await?;
    Ok(())
}
