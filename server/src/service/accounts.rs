//! Guests, registered players and their tokens.

use std::sync::Arc;

use lozenge_protocol::{
    Credentials, NewPassword, NewTokenCreated, Player, PlayerId, PlayerKind, Register, Secret,
    Session, TokenId, TokenKind,
};
use sqlx::PgExecutor;
use uuid::Uuid;

use super::play::{self, Visit};
use crate::error::{Error, Result};
use crate::limits::{Address, allow_one_more};
use crate::node::Node;
use crate::referee::Action;
use crate::storage::players::Account;
use crate::storage::tokens::{Identity, Which};
use crate::storage::{history, mutes, players, seeks, tokens};
use crate::text::Name;
use crate::{random, text};

const MAX_API_TOKENS: usize = 50;
const MAX_MUTES: usize = 1000;

pub async fn identify(node: &Node, token: &Secret) -> Result<Identity> {
    let identity = tokens::identify(&node.db, token).await?;
    node.rates.player.spend(&identity.player.id)?;
    Ok(identity)
}

/// A player on a device of their own. An API token cannot manage the account, so that one which
/// leaks cannot take it over.
#[derive(Debug)]
pub struct Owner(pub Identity);

impl TryFrom<Identity> for Owner {
    type Error = Error;

    fn try_from(identity: Identity) -> Result<Self> {
        if identity.kind == TokenKind::Api {
            return Err(Error::Forbidden("an API token cannot manage its account"));
        }
        Ok(Self(identity))
    }
}

impl Owner {
    fn id(&self) -> PlayerId {
        self.0.player.id
    }
}

pub async fn new_guest(node: &Node, from: Address, name: &str) -> Result<Session> {
    let name = Name::parse(name)?;
    node.rates.guests.spend(&from)?;
    let mut tx = node.db.begin().await?;
    let player = players::set_name(&mut tx, PlayerId(Uuid::now_v7()), &name).await?;
    let session = open_session(&mut *tx, player).await?;
    tx.commit().await?;
    Ok(session)
}

pub async fn log_in(node: &Node, from: Address, credentials: &Credentials) -> Result<Session> {
    let name = Name::parse(&credentials.name).map_err(|_| Error::WrongCredentials)?;
    let account = players::by_name(&node.db, &name).await?;
    let hash = account.as_ref().and_then(|account| account.password_hash.as_deref());
    try_password(node, from, name.key(), &credentials.password, hash).await?;
    match account {
        Some(Account { banned: true, .. }) => Err(Error::Banned),
        Some(account) => open_session(&node.db, account.player).await,
        None => Err(Error::WrongCredentials),
    }
}

pub async fn log_out(node: &Node, identity: &Identity) -> Result<()> {
    tokens::revoke(&node.db, identity.player.id, Which::One(identity.token)).await.map(drop)
}

pub async fn rename(node: &Node, owner: &Owner, name: &str) -> Result<Player> {
    let name = Name::parse(name)?;
    let mut tx = node.db.begin().await?;
    let player = players::set_name(&mut tx, owner.id(), &name).await?;
    if player.kind == PlayerKind::Registered {
        players::rename_namesakes(&mut tx, &name).await?;
    }
    tx.commit().await?;
    Ok(player)
}

pub async fn register(
    node: &Node,
    from: Address,
    owner: &Owner,
    request: &Register,
) -> Result<Player> {
    const REGISTERED: Error = Error::WrongState("you are registered already");
    if owner.0.player.kind != PlayerKind::Guest {
        return Err(REGISTERED);
    }
    let name = Name::parse(request.name.as_ref().unwrap_or(&owner.0.player.name))?;
    let hash = new_hash(node, from, &request.password).await?;
    let mut tx = node.db.begin().await?;
    let player = players::set_name(&mut tx, owner.id(), &name).await?;
    if !players::set_password(&mut tx, owner.id(), None, &hash).await? {
        return Err(REGISTERED);
    }
    players::rename_namesakes(&mut tx, &name).await?;
    tx.commit().await?;
    Ok(Player { kind: PlayerKind::Registered, ..player })
}

pub async fn change_password(
    node: &Node,
    from: Address,
    owner: &Owner,
    request: &NewPassword,
) -> Result<()> {
    let old = confirm(node, from, owner, Some(&request.old)).await?;
    let old = old.ok_or(Error::WrongState("a guest has no password; register first"))?;
    let new = new_hash(node, from, &request.new).await?;
    let mut tx = node.db.begin().await?;
    if !players::set_password(&mut tx, owner.id(), Some(&old), &new).await? {
        return Err(Error::WrongCredentials);
    }
    tokens::revoke(&mut *tx, owner.id(), Which::OtherSessions(owner.0.token)).await?;
    Ok(tx.commit().await?)
}

pub async fn new_token(node: &Node, owner: &Owner, label: &str) -> Result<NewTokenCreated> {
    let label = text::label(label)?;
    let own = tokens::list(&node.db, &owner.0).await?;
    let count = own.iter().filter(|token| token.kind == TokenKind::Api).count();
    allow_one_more("API tokens for one player", count, MAX_API_TOKENS)?;
    let token = random::token()?;
    let info = tokens::insert(&node.db, owner.id(), &token, Some(label)).await?;
    Ok(NewTokenCreated { token, info })
}

pub async fn revoke_token(node: &Node, owner: &Owner, id: TokenId) -> Result<()> {
    match tokens::revoke(&node.db, owner.id(), Which::One(id)).await? {
        0 => Err(Error::NotFound("token")),
        _ => Ok(()),
    }
}

pub async fn set_muted(node: &Node, player: PlayerId, named: &str, muted: bool) -> Result<()> {
    let other = players::named(&node.db, named).await?.player.id;
    if muted {
        if other == player {
            return Err(Error::invalid("you cannot mute yourself"));
        }
        allow_one_more("muted players", mutes::list(&node.db, player).await?.len(), MAX_MUTES)?;
    }
    mutes::set(&node.db, player, other, muted).await
}

/// Erases the player. Their matches stay, under a name that says nothing.
pub async fn delete(
    node: &Arc<Node>,
    from: Address,
    owner: &Owner,
    password: Option<&Secret>,
) -> Result<()> {
    confirm(node, from, owner, password).await?;
    withdraw(node, owner.id()).await?;
    let mut tx = node.db.begin().await?;
    players::anonymise(&mut tx, owner.id()).await?;
    tokens::revoke(&mut *tx, owner.id(), Which::All).await?;
    Ok(tx.commit().await?)
}

/// Takes a player out of quick match, and out of every lobby and match that they sit in.
pub async fn withdraw(node: &Arc<Node>, player: PlayerId) -> Result<()> {
    seeks::cancel(&node.db, player).await?;
    for open in history::open(&node.db, player, usize::MAX).await? {
        let visit = Visit { id: open.id, caller: Some(player).into() };
        match play::act(node, visit, Action::Withdraw, play::only_seq).await {
            // A damaged match must not keep anyone from leaving, or from being banned.
            Err(damaged @ Error::Internal(_)) => damaged.log(),
            done => done.map(drop)?,
        }
    }
    Ok(())
}

async fn open_session(db: impl PgExecutor<'_>, player: Player) -> Result<Session> {
    let token = random::token()?;
    tokens::insert(db, player.id, &token, None).await?;
    Ok(Session { token, player })
}

async fn new_hash(node: &Node, from: Address, password: &Secret) -> Result<String> {
    text::check_new_password(password)?;
    node.rates.passwords.spend(&from)?;
    node.passwords.hash(password).await
}

/// Checks the owner's password if they have one, and returns its hash.
async fn confirm(
    node: &Node,
    from: Address,
    owner: &Owner,
    password: Option<&Secret>,
) -> Result<Option<String>> {
    let account = players::by_id(&node.db, owner.id()).await?.ok_or(Error::BadToken)?;
    if let Some(hash) = &account.password_hash {
        let password = password.ok_or_else(|| Error::invalid("this needs your `password`"))?;
        let tried = try_password(node, from, owner.id().to_string(), password, Some(hash)).await;
        // A 401 would tell the client that its token is no good.
        tried.map_err(|error| match error {
            Error::WrongCredentials => Error::Forbidden("the password is wrong"),
            other => other,
        })?;
    }
    Ok(account.password_hash)
}

async fn try_password(
    node: &Node,
    from: Address,
    whose: String,
    password: &Secret,
    hash: Option<&str>,
) -> Result<()> {
    node.rates.passwords.spend(&from)?;
    node.rates.logins.spend(&(from, whose))?;
    node.passwords.check(password, hash).await
}
