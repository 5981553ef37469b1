//! Guests, registered players and their tokens.

use std::sync::Arc;

use lozenge_protocol::{
    Credentials, NewPassword, NewTokenCreated, Player, PlayerId, PlayerKind, Register, Secret,
    Session, TokenId, TokenKind,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{leaving, names};
use crate::error::{Error, Result};
use crate::limits::{Address, allow_one_more};
use crate::name::Name;
use crate::node::Node;
use crate::storage::players::Account;
use crate::storage::tokens::{Identity, Which};
use crate::storage::{self, mutes, players, tokens};
use crate::{random, text};

const MAX_API_TOKENS: usize = 50;
const MAX_MUTES: usize = 1000;
/// A 401 would tell the client that its token is no good.
const WRONG_PASSWORD: Error = Error::Forbidden("the password is wrong");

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
    pub(super) fn id(&self) -> PlayerId {
        self.0.player.id
    }

    /// Holds the player, and checks that this session has not been ended meanwhile.
    pub(super) async fn hold(&self, tx: &mut PgConnection) -> Result<Account> {
        let account = players::hold(tx, self.id()).await?;
        tokens::check(tx, self.0.token).await.map(|()| account)
    }
}

pub async fn new_guest(node: &Node, from: Address, name: &str) -> Result<Session> {
    let (id, name) = (PlayerId(Uuid::now_v7()), Name::parse(name)?);
    node.rates.guests.spend(&from)?;
    let mut tx = node.db.begin().await?;
    storage::names::claim(&mut tx, id, &name).await?;
    let player = storage::names::set(&mut tx, id, &name).await?;
    let session = open_session(&mut tx, player).await?;
    tx.commit().await?;
    Ok(session)
}

pub async fn log_in(node: &Node, from: Address, credentials: &Credentials) -> Result<Session> {
    let name = Name::existing(&credentials.name).ok_or(Error::WrongCredentials)?;
    let tried = players::by_name(&node.db, &name).await?;
    let hash = tried.as_ref().and_then(|account| account.password_hash.as_deref());
    try_password(node, from, name.key(), &credentials.password, hash).await?;

    // Checking a password is slow, and it may have been changed meanwhile.
    let mut tx = node.db.begin().await?;
    let held = players::hold_all(&mut tx, tried.as_ref().map(|tried| tried.player.id)).await?.pop();
    let account = held.filter(|account| account.password_hash.as_deref() == hash);
    let account = account.ok_or(Error::WrongCredentials)?;
    account.check_standing()?;
    let session = open_session(&mut tx, account.player).await?;
    tx.commit().await?;
    Ok(session)
}

pub async fn log_out(node: &Node, identity: &Identity) -> Result<()> {
    tokens::revoke(&node.db, identity.player.id, Which::One(identity.token)).await.map(drop)
}

pub async fn register(
    node: &Arc<Node>,
    from: Address,
    owner: &Owner,
    request: &Register,
) -> Result<Player> {
    if owner.0.player.kind != PlayerKind::Guest {
        return Err(names::REGISTERED);
    }
    let name = Name::parse(request.name.as_ref().unwrap_or(&owner.0.player.name))?;
    let hash = new_hash(node, from, &request.password).await?;
    names::take(node, owner, &name, Some(&hash)).await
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
    owner.hold(&mut tx).await?;
    if !players::set_password(&mut tx, owner.id(), Some(&old), &new).await? {
        return Err(WRONG_PASSWORD);
    }
    tokens::revoke(&mut *tx, owner.id(), Which::OtherSessions(owner.0.token)).await?;
    Ok(tx.commit().await?)
}

pub async fn new_token(node: &Node, owner: &Owner, label: &str) -> Result<NewTokenCreated> {
    let (label, token) = (text::label(label)?, random::token()?);
    let mut tx = node.db.begin().await?;
    owner.hold(&mut tx).await?;
    let own = tokens::list(&mut *tx, &owner.0).await?;
    let count = own.iter().filter(|token| token.kind == TokenKind::Api).count();
    allow_one_more("API tokens for one player", count, MAX_API_TOKENS)?;
    let info = tokens::insert(&mut *tx, owner.id(), &token, Some(label)).await?;
    tx.commit().await?;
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
    let mut tx = node.db.begin().await?;
    let both = players::hold_all(&mut tx, [player, other]).await?;
    let held = |id| both.iter().find(|account| account.player.id == id);
    held(player).ok_or(Error::BadToken)?.check_standing()?;
    if muted {
        if other == player {
            return Err(Error::invalid("you cannot mute yourself"));
        }
        let exists = |other: &&Account| other.player.kind != PlayerKind::Deleted;
        held(other).filter(exists).ok_or(Error::NotFound("player"))?;
        let others = mutes::list(&mut *tx, player).await?;
        let count = others.iter().filter(|muted| muted.id != other).count();
        allow_one_more("muted players", count, MAX_MUTES)?;
    }
    mutes::set(&mut *tx, player, other, muted).await?;
    Ok(tx.commit().await?)
}

/// Erases the player. Their matches stay, under a name that says nothing.
pub async fn delete(
    node: &Arc<Node>,
    from: Address,
    owner: &Owner,
    password: Option<&Secret>,
) -> Result<()> {
    let confirmed = confirm(node, from, owner, password).await?;
    let mut tx = node.db.begin().await?;
    if owner.hold(&mut tx).await?.password_hash != confirmed {
        return Err(WRONG_PASSWORD);
    }
    players::anonymise(&mut tx, &[owner.id().0]).await?;
    tokens::revoke(&mut *tx, owner.id(), Which::All).await?;
    tx.commit().await?;
    // Watchers must drop the lines that were erased.
    node.doubts.raise();
    // The account is gone whatever happens now, and a chore finishes what this does not.
    leaving::withdraw(node, owner.id()).await.unwrap_or_else(|error| error.log());
    Ok(())
}

async fn open_session(tx: &mut PgConnection, player: Player) -> Result<Session> {
    let token = random::token()?;
    tokens::insert(tx, player.id, &token, None).await?;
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
        tried.map_err(|error| match error {
            Error::WrongCredentials => WRONG_PASSWORD,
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
