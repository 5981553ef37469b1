//! Asking for pushes on a device, and stopping mails.

use std::sync::Arc;

use lozenge_languages::Language;
use lozenge_protocol::{Delivery, NewPreferences, PushSubscription};
use lozenge_words::say;

use super::owner::Owner;
use crate::runtime::push::Pusher;
use crate::storage::{Db, emails, players, preferences, push};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Subscriptions {
    db: Db,
    pusher: Arc<Pusher>,
    sends_mail: bool,
}

impl Subscriptions {
    pub fn new(db: Db, pusher: Arc<Pusher>, sends_mail: bool) -> Self {
        Self { db, pusher, sends_mail }
    }

    pub fn delivery(&self) -> Delivery {
        Delivery { push_key: self.pusher.public_key(), email: self.sends_mail }
    }

    pub async fn start_pushes(
        &self,
        owner: &Owner,
        request: &PushSubscription,
        language: Option<Language>,
    ) -> Result<()> {
        let subscription = self.pusher.read(request)?;
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        push::subscribe(&mut tx, owner.id(), owner.0.token, &subscription).await?;
        preferences::note_language(&mut *tx, owner.id(), language).await?;
        Ok(tx.commit().await?)
    }

    pub async fn stop_pushes(&self, owner: &Owner) -> Result<()> {
        push::unsubscribe(&self.db, owner.0.token).await
    }

    /// Stops every notification by mail, for whoever has the `code` of one, banned or not.
    pub async fn stop_mails(&self, code: &str) -> Result<()> {
        let gone = || Error::not_found(say!("error-unsubscribe-gone"));
        let is_code = code.bytes().all(|byte| byte.is_ascii_graphic());
        let player = if is_code { emails::by_unsubscribe(&self.db, code).await? } else { None };
        let (player, mut tx) = (player.ok_or_else(gone)?, self.db.begin().await?);
        players::hold_all(&mut tx, [player]).await?;
        emails::of(&mut *tx, player).await?.ok_or_else(gone)?;
        let mut none = NewPreferences::default();
        none.email = Some(Vec::new());
        preferences::change(&mut *tx, player, &none).await?;
        Ok(tx.commit().await?)
    }
}
