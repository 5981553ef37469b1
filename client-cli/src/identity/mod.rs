//! Who this profile is on a server: remembered, or made as a guest on first use.

mod account;
mod chat;
mod deals;
mod store;

use anyhow::{Context, Result, bail};
use lozenge_client::{Address, Client, Connection, Error};
use lozenge_protocol::{ErrorCode, Player, PlayerId, PlayerKind, Secret, Session};
use rand::seq::IteratorRandom;

pub(crate) use self::deals::Witnessed;
use self::store::Login;
pub(crate) use self::store::{Store, folder, make_folder};
use crate::catalogue::t;
use crate::terminal::aside;

/// A profile, and the server that it is talking to.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) store: Store,
    /// A client without a token.
    pub(crate) stranger: Client,
    /// What `--name` asked for.
    pub(crate) name: Option<String>,
}

/// A player, and a client that acts as them.
#[derive(Clone, Debug)]
pub(crate) struct Me {
    pub(crate) client: Client,
    pub(crate) player: Player,
}

impl Me {
    pub(crate) async fn connect(&self) -> Result<Connection, Error> {
        Ok(self.client.with_brief_logs().connect().await?.routed_by_match())
    }
}

/// What came of trying the remembered tokens.
enum Recalled {
    Known(Me),
    /// The server no longer knows the login that was in use.
    Lapsed(Login),
    Nobody,
}

impl Identity {
    pub(crate) fn new(server: Address, profile: &str, name: Option<String>) -> Result<Self> {
        Ok(Self { store: Store::locate(profile)?, stranger: stranger(server)?, name })
    }

    /// The same profile, talking to another server.
    pub(crate) fn on(&self, server: Address) -> Result<Self> {
        Ok(Self { stranger: stranger(server)?, ..self.clone() })
    }

    pub(crate) fn server(&self) -> &Address {
        self.stranger.address()
    }

    /// A client for looking on: the player's if there is one, so that their private matches show.
    pub(crate) async fn onlooker(&self) -> Result<Client> {
        Ok(self.visitor().await?.0)
    }

    /// The same, and whom it acts as.
    pub(crate) async fn visitor(&self) -> Result<(Client, Option<PlayerId>)> {
        match self.recall().await? {
            Recalled::Known(me) => return Ok((me.client, Some(me.player.id))),
            Recalled::Lapsed(login) if login.registered => aside(logged_out(&login)),
            Recalled::Lapsed(_) | Recalled::Nobody => {}
        }
        Ok((self.stranger.clone(), None))
    }

    /// The player, for what the server lets no guest do. A guest is told how to become more.
    pub(crate) async fn organiser(&self) -> Result<Me> {
        let me = self.player().await?;
        if me.player.kind == PlayerKind::Guest {
            aside(t!("term-advice-register"));
        }
        Ok(me)
    }

    /// A client for one's own matches. Someone who was logged out is told so, and not shown a
    /// stranger's view of them.
    pub(crate) async fn holder(&self) -> Result<Client> {
        match self.recall().await? {
            Recalled::Known(me) => Ok(me.client),
            Recalled::Lapsed(login) if login.registered => bail!(logged_out(&login)),
            Recalled::Lapsed(_) | Recalled::Nobody => Ok(self.stranger.clone()),
        }
    }

    /// The remembered player. Nobody is made.
    pub(crate) async fn known(&self) -> Result<Me> {
        match self.recall().await? {
            Recalled::Known(me) => Ok(me),
            Recalled::Lapsed(login) if login.registered => bail!(logged_out(&login)),
            Recalled::Lapsed(_) | Recalled::Nobody => {
                bail!(t!("term-unknown-here", server = self.server().to_string()))
            }
        }
    }

    /// The remembered player, or else a new guest.
    pub(crate) async fn player(&self) -> Result<Me> {
        if let Recalled::Known(me) = self.recall().await? {
            return self.take_name(me).await;
        }
        // Terminals that start together would each make a guest, and only the last would be used.
        let _turn = self.store.turn_to_make_a_guest().await?;
        match self.recall().await? {
            Recalled::Known(me) => self.take_name(me).await,
            Recalled::Lapsed(login) if login.registered => bail!(logged_out(&login)),
            Recalled::Lapsed(login) => {
                aside(t!("term-new-guest", name = login.name.as_str()));
                let name = self.name.as_ref().unwrap_or(&login.name);
                let is_unfit = |code| matches!(code, ErrorCode::NameTaken | ErrorCode::Invalid);
                match self.stranger.create_guest(name).await {
                    Err(error) if error.code().is_some_and(is_unfit) => self.guest().await,
                    session => self.adopt(session?),
                }
            }
            Recalled::Nobody => self.guest().await,
        }
    }

    /// Makes `session` the one in use. A guest that it displaces is kept, to come back to.
    pub(crate) fn adopt(&self, session: Session) -> Result<Me> {
        self.store.change(self.server(), |logins| logins.retain(|login| !login.registered))?;
        self.remember(session.token, session.player)
    }

    /// Notes a change to the player, such as a new name.
    pub(crate) fn update(&self, me: Me, player: Player) -> Result<Me> {
        match me.client.token().filter(|_| given_token().is_none()) {
            Some(token) => self.remember(token.clone(), player),
            None => Ok(Me { player, ..me }),
        }
    }

    /// Revokes the token of `client`, unless the server has done so already, and forgets it.
    pub(crate) async fn log_out(&self, client: &Client) -> Result<()> {
        let is_dead = |code| matches!(code, ErrorCode::Unauthorized | ErrorCode::Banned);
        match client.log_out().await {
            Err(error) if !error.code().is_some_and(is_dead) => bail!(error),
            _ => self.forget(client),
        }
    }

    /// The login in use, unchecked: a client for it, and whether it is a registered player's.
    pub(crate) fn stored(&self) -> Result<Option<(Client, bool)>> {
        let login = self.store.logins(self.server())?.into_iter().next();
        Ok(login.map(|login| (self.stranger.with_token(login.token), login.registered)))
    }

    pub(crate) fn forget(&self, client: &Client) -> Result<()> {
        let other = |login: &Login| Some(&login.token) != client.token();
        self.store.change(self.server(), |logins| logins.retain(other))
    }

    async fn guest(&self) -> Result<Me> {
        let name = self.name.clone().unwrap_or_else(made_up_name);
        self.adopt(self.stranger.create_guest(&name).await?)
    }

    /// Earlier guests are tried too: an address may have been lent to another database for a while.
    async fn recall(&self) -> Result<Recalled> {
        if let Some(token) = given_token() {
            let client = self.stranger.with_token(token);
            let player = client.me().await.with_context(|| t!("term-bad-token"))?;
            return Ok(Recalled::Known(Me { client, player }));
        }
        let logins = self.store.logins(self.server())?;
        for login in &logins {
            let client = self.stranger.with_token(login.token.clone());
            match client.me().await {
                Ok(player) if login == &logins[0] && login.describes(&player) => {
                    return Ok(Recalled::Known(Me { client, player }));
                }
                Ok(player) => {
                    return self.remember(login.token.clone(), player).map(Recalled::Known);
                }
                Err(error) if error.code() != Some(ErrorCode::Unauthorized) => bail!(error),
                Err(_) if login.registered => break,
                Err(_) => {}
            }
        }
        Ok(logins.into_iter().next().map_or(Recalled::Nobody, Recalled::Lapsed))
    }

    async fn take_name(&self, me: Me) -> Result<Me> {
        let Some(name) = self.name.as_deref().filter(|name| name.trim() != me.player.name) else {
            return Ok(me);
        };
        let old = me.player.name.as_str();
        if me.player.kind != PlayerKind::Guest {
            bail!(t!("term-name-is-registered", name = old));
        }
        let player = me.client.rename(name).await?;
        if player.name != old {
            aside(t!("term-guest-renamed", old = old, new = player.name.as_str()));
        }
        self.update(me, player)
    }

    fn remember(&self, token: Secret, player: Player) -> Result<Me> {
        self.store.change(self.server(), |logins| {
            logins.retain(|login| login.token != token);
            logins.insert(0, Login::new(token.clone(), &player));
        })?;
        Ok(Me { client: self.stranger.with_token(token), player })
    }
}

/// A client without a token.
pub(crate) fn stranger(server: Address) -> Result<Client> {
    // not-words: the name by which a server lists this device.
    Ok(Client::new(server)?
        .with_user_agent(concat!("lozenge-terminal/", env!("CARGO_PKG_VERSION")))
        .with_all_games())
}

fn given_token() -> Option<Secret> {
    let token = std::env::var("LOZENGE_TOKEN").ok()?;
    Some(token.trim()).filter(|token| !token.is_empty()).map(Secret::from)
}

fn logged_out(login: &Login) -> String {
    t!("term-was-logged-out", name = login.name.as_str())
}

/// The name of the user on this machine is not ours to publish.
fn made_up_name() -> String {
    let pick = |words: String| words.split_whitespace().choose(&mut rand::rng()).map(str::to_owned);
    let parts = [t!("term-name-stones"), t!("term-name-animals")].into_iter().filter_map(pick);
    format!("{}{}", parts.collect::<String>(), rand::random_range(10..100))
}
