//! The routes for the caller's own account.

use lozenge_protocol::{
    Credentials, DeleteAccount, Match, Matches, NewName, NewPassword, NewToken, NewTokenCreated,
    Player, Players, Register, Registered, Secret, Session, TokenId, TokenInfo, Tokens,
};
use reqwest::Method;

use super::{Client, Download};
use crate::Error;

impl Client {
    /// Makes a guest. Act as it by passing its token to [`with_token`](Self::with_token).
    pub async fn create_guest(&self, name: &str) -> Result<Session, Error> {
        self.call(Method::POST, &["guests"]).body(&NewName::new(name)).read().await
    }

    /// Logs in as a registered player.
    pub async fn log_in(&self, name: &str, password: Secret) -> Result<Session, Error> {
        self.call(Method::POST, &["sessions"]).body(&Credentials::new(name, password)).read().await
    }

    /// Revokes this client's token.
    pub async fn log_out(&self) -> Result<(), Error> {
        self.call(Method::DELETE, &["sessions", "current"]).done().await
    }

    /// The player whom the token stands for.
    pub async fn me(&self) -> Result<Player, Error> {
        self.call(Method::GET, &["me"]).read().await
    }

    /// The caller's open matches, those where it is their turn first.
    pub async fn my_matches(&self) -> Result<Vec<Match>, Error> {
        Ok(self.list(&["me", "matches"]).read::<Matches>().await?.matches)
    }

    /// Changes the caller's name.
    pub async fn rename(&self, name: &str) -> Result<Player, Error> {
        self.call(Method::PUT, &["me", "name"]).body(&NewName::new(name)).read().await
    }

    /// Adds a password to a guest, under `name` or under the guest's own.
    pub async fn register(&self, name: Option<&str>, password: Secret) -> Result<Player, Error> {
        let register = Register::new(name.map(str::to_owned), password);
        self.call(Method::POST, &["me", "register"]).body(&register).read().await
    }

    /// As [`register`](Self::register), with the recovery code, which is shown only this once.
    pub async fn register_with_recovery_code(
        &self,
        name: Option<&str>,
        password: Secret,
    ) -> Result<Registered, Error> {
        let register = Register::new(name.map(str::to_owned), password);
        self.call(Method::POST, &["me", "register"]).body(&register).read().await
    }

    /// Marks the account as a program's, for good. An API token cannot do this.
    pub async fn mark_as_bot(&self) -> Result<Player, Error> {
        self.call(Method::PUT, &["me", "bot"]).read().await
    }

    /// Changes the password, which logs every other device out.
    pub async fn change_password(&self, old: Secret, new: Secret) -> Result<(), Error> {
        self.call(Method::PUT, &["me", "password"]).body(&NewPassword::new(old, new)).done().await
    }

    /// The caller's tokens, newest first.
    pub async fn tokens(&self) -> Result<Vec<TokenInfo>, Error> {
        Ok(self.call(Method::GET, &["me", "tokens"]).read::<Tokens>().await?.tokens)
    }

    /// Makes an API token, which can play and read but cannot manage the account.
    pub async fn create_token(&self, label: &str) -> Result<NewTokenCreated, Error> {
        self.call(Method::POST, &["me", "tokens"]).body(&NewToken::new(label)).read().await
    }

    /// Revokes one of the caller's tokens.
    pub async fn revoke_token(&self, id: TokenId) -> Result<(), Error> {
        self.call(Method::DELETE, &["me", "tokens", &id.to_string()]).done().await
    }

    /// Those whom the caller has muted.
    pub async fn mutes(&self) -> Result<Vec<Player>, Error> {
        Ok(self.call(Method::GET, &["me", "mutes"]).read::<Players>().await?.players)
    }

    /// Hides from the caller all that a player (an id or a registered name) says.
    pub async fn mute(&self, player: &str) -> Result<(), Error> {
        self.call(Method::PUT, &["me", "mutes", player]).done().await
    }

    /// Undoes [`mute`](Self::mute).
    pub async fn unmute(&self, player: &str) -> Result<(), Error> {
        self.call(Method::DELETE, &["me", "mutes", player]).done().await
    }

    /// All of the caller's data, one [`AccountDatum`](lozenge_protocol::AccountDatum) to a line.
    pub async fn export_account(&self) -> Result<Download, Error> {
        self.call(Method::GET, &["me", "export"]).download().await
    }

    /// Deletes the account; its matches stay, without its name. A guest gives no password.
    pub async fn delete_account(&self, password: Option<Secret>) -> Result<(), Error> {
        let mut delete = DeleteAccount::default();
        delete.password = password;
        self.call(Method::POST, &["me", "delete"]).body(&delete).done().await
    }
}
