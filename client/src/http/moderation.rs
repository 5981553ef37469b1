//! The routes for reports, and those for moderators. A `cursor` is the `next` of the page before.

use lozenge_protocol::{
    Act, ActId, Acts, Dossier, Dossiers, Filed, NewAct, NewReport, Reports, Sayings, Standing, Undo,
};
use reqwest::Method;

use super::Client;
use crate::Error;

impl Client {
    /// Brings a line of chat, a name or a player before the moderators.
    pub async fn report(&self, new: &NewReport) -> Result<Filed, Error> {
        self.call(Method::POST, &["reports"]).body(new).read().await
    }

    /// Whether the caller is a moderator, and what is in force on them.
    pub async fn standing(&self) -> Result<Standing, Error> {
        self.call(Method::GET, &["me", "standing"]).read().await
    }

    /// For moderators: the open reports, oldest first, or the closed ones, newest first.
    pub async fn reports(&self, closed: bool, cursor: Option<&str>) -> Result<Reports, Error> {
        let call = self.call(Method::GET, &["moderation", "reports"]);
        call.query(&[("closed", closed)]).query(&[("cursor", cursor)]).read().await
    }

    /// For moderators: removes a line, silences, renames, bans, or dismisses a report.
    pub async fn act(&self, new: &NewAct) -> Result<Act, Error> {
        self.call(Method::POST, &["moderation", "acts"]).body(new).read().await
    }

    /// For moderators: one act, such as the one that closed a report.
    pub async fn get_act(&self, id: ActId) -> Result<Act, Error> {
        self.call(Method::GET, &["moderation", "acts", &id.to_string()]).read().await
    }

    /// For moderators: undoes an act.
    pub async fn undo_act(&self, id: ActId, reason: &str) -> Result<Act, Error> {
        let route = ["moderation", "acts", &id.to_string(), "undo"];
        self.call(Method::POST, &route).body(&Undo::new(reason)).read().await
    }

    /// For moderators: the log of acts, on one player or on all, newest first.
    pub async fn acts(&self, player: Option<&str>, cursor: Option<&str>) -> Result<Acts, Error> {
        let call = self.call(Method::GET, &["moderation", "acts"]);
        call.query(&[("player", player), ("cursor", cursor)]).read().await
    }

    /// For moderators: finds players by the start of their names, guests and banned ones too.
    pub async fn dossiers(&self, name: &str) -> Result<Vec<Dossier>, Error> {
        let call = self.call(Method::GET, &["moderation", "players"]).query(&[("name", name)]);
        Ok(call.read::<Dossiers>().await?.players)
    }

    /// For moderators: a player, with what is in force on them.
    pub async fn dossier(&self, player: &str) -> Result<Dossier, Error> {
        self.call(Method::GET, &["moderation", "players", player]).read().await
    }

    /// For moderators: what a player has said.
    pub async fn sayings(&self, player: &str, cursor: Option<&str>) -> Result<Sayings, Error> {
        let call = self.call(Method::GET, &["moderation", "players", player, "chat"]);
        call.query(&[("cursor", cursor)]).read().await
    }
}
