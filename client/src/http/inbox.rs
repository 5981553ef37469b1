//! The routes for what a player is told: their channel, their inbox, and mail.

use lozenge_protocol::{
    Delivery, Email, MarkRead, NewEmail, Notices, Notifications, Secret, Seq, UseLink,
};
use reqwest::Method;

use super::Client;
use crate::Error;

impl Client {
    /// The caller's own channel after `since`.
    pub async fn notices(&self, since: Seq) -> Result<Notices, Error> {
        self.call(Method::GET, &["me", "notices"]).query(&[("since", since)]).read().await
    }

    /// The caller's inbox. It can change only with a notice on their channel.
    pub async fn notifications(&self) -> Result<Notifications, Error> {
        self.list(&["me", "notifications"]).read().await
    }

    /// Marks notifications as read: by default all.
    pub async fn mark_read(&self, which: &MarkRead) -> Result<(), Error> {
        self.call(Method::POST, &["me", "notifications", "read"]).body(which).done().await
    }

    /// The ways in which the server can reach a player who is away.
    pub async fn delivery(&self) -> Result<Delivery, Error> {
        self.call(Method::GET, &["delivery"]).read().await
    }

    /// The caller's address for mail.
    pub async fn email(&self) -> Result<Email, Error> {
        self.call(Method::GET, &["me", "email"]).read().await
    }

    /// Sets the address, and has a link that confirms it mailed there.
    pub async fn set_email(&self, new: &NewEmail) -> Result<Email, Error> {
        self.call(Method::PUT, &["me", "email"]).body(new).read().await
    }

    /// Has the server forget the address.
    pub async fn remove_email(&self) -> Result<(), Error> {
        self.call(Method::DELETE, &["me", "email"]).done().await
    }

    /// Confirms an address with what follows the `#` of its mailed link. It needs no token.
    pub async fn confirm_email(&self, code: Secret) -> Result<(), Error> {
        self.call(Method::POST, &["confirmations"]).body(&UseLink::new(code)).done().await
    }

    /// Stops all notifications by mail, with what follows the `#` of a mail's last link.
    pub async fn unsubscribe(&self, code: Secret) -> Result<(), Error> {
        self.call(Method::POST, &["unsubscribe", code.expose()]).done().await
    }
}
