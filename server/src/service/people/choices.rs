//! What a player chooses for all their devices.

use lozenge_languages::Language;
use lozenge_protocol::{
    Challengers, NewPreferences, NotificationKind, Player, PlayerId, Preferences,
};
use lozenge_words::say;

use crate::service::accounts::Owner;
use crate::storage::{Db, players, preferences};
use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Choices {
    db: Db,
}

impl Choices {
    pub fn new(db: Db) -> Self {
        Self { db }
    }

    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        preferences::of(&self.db, player).await
    }

    pub async fn prefer(&self, owner: &Owner, mut changes: NewPreferences) -> Result<Preferences> {
        if changes.challengers == Some(Challengers::Unknown) {
            return Err(Error::invalid(say!("error-challengers-choice")));
        }
        for kinds in
            [&mut changes.inbox, &mut changes.push, &mut changes.email].into_iter().flatten()
        {
            if kinds.contains(&NotificationKind::Unknown) {
                return Err(Error::invalid(say!("error-notification-kind")));
            }
            kinds.sort();
            kinds.dedup();
        }
        if let Some(tag) = &mut changes.language {
            *tag = language(tag)?.tag().into();
        }
        let mut tx = self.db.begin().await?;
        owner.hold(&mut tx).await?;
        let chosen = preferences::change(&mut *tx, owner.id(), &changes).await?;
        tx.commit().await?;
        Ok(chosen)
    }

    /// Marks the account as a program's, for good: what it has played stays marked.
    pub async fn become_bot(&self, owner: &Owner) -> Result<Player> {
        let mut tx = self.db.begin().await?;
        let player = owner.hold(&mut tx).await?.player;
        players::mark_as_bot(&mut tx, player.id).await?;
        tx.commit().await?;
        Ok(Player { bot: true, ..player })
    }
}

fn language(typed: &str) -> Result<Language> {
    /// The longest tag that BCP 47 asks anyone to take.
    const QUOTED: usize = 35;
    let tag = String::from_iter(typed.trim().chars().take(QUOTED));
    Language::of_tag(&tag).ok_or_else(|| {
        let tags = Vec::from_iter(Language::all().map(Language::tag));
        Error::invalid(say!("error-language", tag = tag, tags = tags))
    })
}
