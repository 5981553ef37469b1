//! A player's address, and the links that are mailed to it.
//!
//! A link is drawn only as its mail goes out, so no job holds a secret, and one that has waited for
//! the mail server is as fresh as any.

use std::sync::Arc;

use anyhow::Context;
use lozenge_jobs::{Job, Priority, enqueue};
use lozenge_languages::Language;
use lozenge_protocol::{Email, EmailState, NewEmail, PlayerId, Secret};
use lozenge_words::say;
use serde::{Deserialize, Serialize};

use super::owner::Owner;
use super::passwords::Passwords;
use crate::runtime::mail::{Letter, Mailed, Mailer};
use crate::runtime::random;
use crate::runtime::rate::Rate;
use crate::storage::codes::{self, Purpose};
use crate::storage::emails::{self, Mailbox};
use crate::storage::{Db, members, players, preferences};
use crate::values::address::Address;
use crate::values::email;
use crate::values::error::{Error, Result};

/// A mail with a link, which someone is waiting for.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MailLink {
    Confirm(PlayerId),
    /// To this address, for each account that has confirmed it.
    Reset(String),
}

impl Job for MailLink {
    const KIND: &str = "mail_link";
    const PRIORITY: Priority = Priority::High;
    const AT_ONCE: usize = 2;
    /// About a day.
    const ATTEMPTS: u32 = 36;

    fn key(&self) -> Option<String> {
        Some(match self {
            Self::Confirm(player) => player.to_string(),
            Self::Reset(address) => address.to_lowercase(),
        })
    }
}

/// The rates of mails with links.
#[derive(Clone, Debug)]
pub struct MailRates {
    pub by_address: Rate<Address>,
    /// For each recipient, and each player.
    pub each: Rate<String>,
}

#[derive(Debug)]
pub struct Emails {
    db: Db,
    passwords: Arc<Passwords>,
    mailer: Option<Arc<Mailer>>,
    rates: MailRates,
}

impl Emails {
    pub fn new(
        db: Db,
        passwords: Arc<Passwords>,
        mailer: Option<Arc<Mailer>>,
        rates: MailRates,
    ) -> Self {
        Self { db, passwords, mailer, rates }
    }

    pub async fn of(&self, owner: &Owner) -> Result<Email> {
        let mailbox = emails::of(&self.db, owner.id()).await?;
        let (address, state) = mailbox.map(|mailbox| (mailbox.address, mailbox.state)).unzip();
        Ok(Email { address, state })
    }

    pub async fn set(
        &self,
        from: Address,
        owner: &Owner,
        request: &NewEmail,
        language: Option<Language>,
    ) -> Result<Email> {
        let (player, address) = (owner.id(), self.read(&request.address)?);
        let mut tx =
            owner.confirm(&self.db, &self.passwords, from, request.password.as_ref()).await?;
        if members::is_managed(&mut *tx, player).await? {
            return Err(Error::forbidden(say!("error-managed-email")));
        }
        preferences::note_language(&mut *tx, player, language).await?;
        let old = emails::of(&mut *tx, player).await?.filter(|old| old.address == address);
        let mut state = EmailState::Confirmed;
        if old.as_ref().is_none_or(|old| old.state != state) {
            self.rates.each.spend(&player.to_string())?;
            self.spend(from, &address)?;
            if old.is_none() {
                codes::void(&mut tx, player, &[Purpose::Confirm, Purpose::Reset]).await?;
            }
            state = EmailState::Queued;
            let unsubscribe = random::code().expose().to_owned();
            emails::set(&mut tx, player, &Mailbox { address: address.clone(), state, unsubscribe })
                .await?;
            enqueue(&mut tx, [MailLink::Confirm(player)]).await?;
        }
        tx.commit().await?;
        Ok(Email { address: Some(address), state: Some(state) })
    }

    pub async fn remove(&self, owner: &Owner) -> Result<()> {
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        emails::remove(&mut tx, owner.id()).await?;
        codes::void(&mut tx, owner.id(), &[Purpose::Confirm, Purpose::Reset]).await?;
        Ok(tx.commit().await?)
    }

    /// It takes no token, since a mail is often read on another device.
    pub async fn confirm(&self, code: &Secret) -> Result<()> {
        let mut tx = self.db.begin().await?;
        let player =
            codes::owner(&mut *tx, Purpose::Confirm, code).await?.ok_or_else(Error::spent_link)?;
        players::hold(&mut tx, player).await?;
        let works = codes::spend(&mut tx, Purpose::Confirm, code).await?;
        let mailbox =
            emails::of(&mut *tx, player).await?.filter(|_| works).ok_or_else(Error::spent_link)?;
        emails::advance(&mut *tx, player, &mailbox.address, EmailState::Confirmed).await?;
        Ok(tx.commit().await?)
    }

    /// Whether any account has the address is found out only later, so the answer cannot show it.
    pub async fn ask_for_reset(&self, from: Address, address: &str) -> Result<()> {
        let address = self.read(address)?;
        self.spend(from, &address)?;
        let mut tx = self.db.begin().await?;
        enqueue(&mut tx, [MailLink::Reset(address)]).await?;
        Ok(tx.commit().await?)
    }

    pub async fn mail_link(&self, job: MailLink) -> anyhow::Result<()> {
        match job {
            MailLink::Confirm(player) => self.mail(player, Purpose::Confirm).await,
            MailLink::Reset(address) => {
                for player in emails::owners(&self.db, &address).await? {
                    self.mail(player, Purpose::Reset).await?;
                }
                Ok(())
            }
        }
    }

    async fn mail(&self, player: PlayerId, purpose: Purpose) -> anyhow::Result<()> {
        let mailer = self.mailer.as_ref().context("this node has no --smtp-url")?;
        let mut tx = self.db.begin().await?;
        let account = players::hold_all(&mut tx, [player]).await?.pop();
        let is_due = |mailbox: &Mailbox| {
            (mailbox.state == EmailState::Confirmed) == (purpose == Purpose::Reset)
        };
        let mailbox = emails::of(&mut *tx, player).await?.filter(is_due);
        let Some((account, Mailbox { address, .. })) = account.filter(|it| !it.banned).zip(mailbox)
        else {
            return Ok(());
        };
        let language = preferences::language(&preferences::of(&mut *tx, player).await?);
        let (code, _) = codes::issue(&mut tx, player, purpose, None).await?;
        tx.commit().await?;

        let (who, link) = (account.name, |page| mailer.link(&format!("{page}#{}", code.expose())));
        let (subject, body) = match purpose {
            Purpose::Reset => {
                (say!("mail-reset-subject"), say!("mail-reset", who = who, link = link("reset")))
            }
            _ => (
                say!("mail-confirm-subject"),
                say!("mail-confirm", who = who, link = link("confirm")),
            ),
        };
        let letter = Letter { to: address.clone(), language, subject, body, unsubscribe: None };
        let sent = mailer.send(letter).await;
        let state = match sent {
            Ok(Mailed::Taken) => EmailState::Sent,
            Ok(Mailed::Refused) => EmailState::Refused,
            Err(_) => EmailState::Delayed,
        };
        emails::advance(&self.db, player, &address, state).await?;
        sent.map(drop)
    }

    fn read(&self, typed: &str) -> Result<String> {
        self.mailer.as_ref().ok_or_else(|| Error::wrong_state(say!("error-no-mail")))?;
        email::parse(typed)
    }

    fn spend(&self, from: Address, to: &str) -> Result<()> {
        self.rates.by_address.spend(&from)?;
        self.rates.each.spend(&to.to_lowercase())
    }
}
