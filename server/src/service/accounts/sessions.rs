//! Becoming a guest, logging in and out, moving to another device, and the tokens that stand for a player.

use std::sync::Arc;

use lozenge_protocol::{
    ActKind, Credentials, DeviceLink, NewTokenCreated, Player, PlayerId, Secret, Session, TokenId,
    TokenInfo, TokenKind,
};
use lozenge_words::say;
use uuid::Uuid;

use super::owner::Owner;
use super::passwords::Passwords;
use crate::runtime::random;
use crate::runtime::rate::Rate;
use crate::storage::codes::{self, Purpose};
use crate::storage::players::{self, Account};
use crate::storage::tokens::{self, Identity, Which};
use crate::storage::{Connection, Db, PATIENCE, acts, names};
use crate::values::address::{Address, Device};
use crate::values::error::{Error, Result, allow_one_more};
use crate::values::name::Name;
use crate::values::text;

const MAX_API_TOKENS: usize = 50;

#[derive(Debug)]
pub struct Sessions {
    db: Db,
    passwords: Arc<Passwords>,
    requests: Rate<PlayerId>,
    guests: Rate<Address>,
}

impl Sessions {
    pub fn new(
        db: Db,
        passwords: Arc<Passwords>,
        requests: Rate<PlayerId>,
        guests: Rate<Address>,
    ) -> Self {
        Self { db, passwords, requests, guests }
    }

    /// Whose token this is. It counts as a request of theirs.
    pub async fn identify(&self, token: &Secret) -> Result<Identity> {
        let identity = tokio::time::timeout(PATIENCE, tokens::identify(&self.db, token)).await??;
        self.requests.spend(&identity.player.id)?;
        Ok(identity)
    }

    pub async fn new_guest(&self, from: Address, device: Device, name: &str) -> Result<Session> {
        let (id, name) = (PlayerId(Uuid::now_v7()), Name::parse(name)?);
        self.guests.spend(&from)?;
        let mut tx = self.db.begin().await?;
        names::claim(&mut tx, id, &name).await?;
        let player = names::set(&mut tx, id, &name).await?;
        let session = open_session(&mut tx, player, device).await?;
        tx.commit().await?;
        Ok(session)
    }

    pub async fn log_in(
        &self,
        from: Address,
        device: Device,
        credentials: &Credentials,
    ) -> Result<Session> {
        let name = Name::existing(&credentials.name).ok_or_else(Error::wrong_credentials)?;
        let tried = players::by_name(&self.db, &name).await?;
        let hash = tried.as_ref().and_then(|account| account.password_hash.as_deref());
        self.passwords.attempt(from, name.key(), &credentials.password, hash).await?;

        // Checking a password is slow, and it may have been changed meanwhile.
        let mut tx = self.db.begin().await?;
        let held =
            players::hold_all(&mut tx, tried.as_ref().map(|tried| tried.player.id)).await?.pop();
        let account = held.filter(|account| account.password_hash.as_deref() == hash);
        let account = account.ok_or_else(Error::wrong_credentials)?;
        check_admitted(&mut tx, &account).await?;
        let session = open_session(&mut tx, account.player, device).await?;
        tx.commit().await?;
        Ok(session)
    }

    /// A code with which one other device can log in as the owner, in place of any earlier one.
    pub async fn new_device_link(&self, owner: &Owner) -> Result<DeviceLink> {
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        codes::void(&mut tx, owner.id(), &[Purpose::Device]).await?;
        let (code, expires_at) =
            codes::issue(&mut tx, owner.id(), Purpose::Device, Some(owner.0.token)).await?;
        tx.commit().await?;
        Ok(DeviceLink { code, expires_at: expires_at.unwrap_or_default() })
    }

    pub async fn link_device(&self, device: Device, code: &Secret) -> Result<Session> {
        let mut tx = self.db.begin().await?;
        let player =
            codes::owner(&mut *tx, Purpose::Device, code).await?.ok_or_else(Error::spent_link)?;
        let account = admit(&mut tx, player).await?;
        if !codes::spend(&mut tx, Purpose::Device, code).await? {
            return Err(Error::spent_link());
        }
        let session = open_session(&mut tx, account.player, device).await?;
        tx.commit().await?;
        Ok(session)
    }

    pub async fn log_out(&self, identity: &Identity) -> Result<()> {
        tokens::revoke(&self.db, identity.player.id, Which::One(identity.token)).await.map(drop)
    }

    pub async fn tokens(&self, owner: &Owner) -> Result<Vec<TokenInfo>> {
        tokens::list(&self.db, &owner.0).await
    }

    pub async fn new_token(&self, owner: &Owner, label: &str) -> Result<NewTokenCreated> {
        let (label, token) = (text::label(label)?, random::token());
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        let own = tokens::list(&mut *tx, &owner.0).await?;
        let count = own.iter().filter(|token| token.kind == TokenKind::Api).count();
        allow_one_more(count, MAX_API_TOKENS, |limit| say!("error-limit-tokens", limit = limit))?;
        let info = tokens::insert(&mut *tx, owner.id(), &token, Some(label), None).await?;
        tx.commit().await?;
        Ok(NewTokenCreated { token, info })
    }

    pub async fn revoke_token(&self, owner: &Owner, id: TokenId) -> Result<()> {
        match tokens::revoke(&self.db, owner.id(), Which::One(id)).await? {
            0 => Err(Error::not_found(say!("error-no-such-token"))),
            _ => Ok(()),
        }
    }
}

/// Holds a player who is about to be let in.
pub(super) async fn admit(tx: &mut Connection, player: PlayerId) -> Result<Account> {
    let account = players::hold_all(tx, [player]).await?.pop().ok_or_else(Error::bad_token)?;
    check_admitted(tx, &account).await.map(|()| account)
}

/// One who is banned is told why, and for how long.
async fn check_admitted(tx: &mut Connection, account: &Account) -> Result<()> {
    if account.banned {
        acts::check_free(tx, account.player.id, ActKind::Ban).await?;
    }
    account.check_standing()
}

pub(super) async fn open_session(
    tx: &mut Connection,
    player: Player,
    Device(device): Device,
) -> Result<Session> {
    let token = random::token();
    tokens::insert(tx, player.id, &token, None, device).await?;
    Ok(Session { token, player })
}
