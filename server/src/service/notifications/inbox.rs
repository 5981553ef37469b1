//! Reading and following one's own channel, and the notifications in it.

use std::sync::Arc;

use lozenge_protocol::{
    MarkRead, Notices, NotificationKind, Notifications, PlayerId, PlayerNews, Seq,
};

use super::wording::worded;
use crate::live::attendance::{Attendance, Attending};
use crate::live::channels::Channels;
use crate::live::outbox::Outbox;
use crate::storage::notices::{self, Telling};
use crate::storage::{Db, notifications, preferences};
use crate::values::error::Result;
use crate::values::games::Games;

#[derive(Debug)]
pub struct Inbox {
    db: Db,
    games: Games,
    channels: Arc<Channels>,
    attendance: Arc<Attendance>,
}

impl Inbox {
    pub fn new(db: Db, games: Games, channels: Arc<Channels>, attendance: Arc<Attendance>) -> Self {
        Self { db, games, channels, attendance }
    }

    /// Counts `player` as online for as long as the answer is kept.
    pub fn attend(&self, player: PlayerId) -> Attending {
        self.attendance.enter(player)
    }

    /// Without `since` it says only where the channel ends.
    pub async fn read(&self, player: PlayerId, since: Option<Seq>) -> Result<Notices> {
        notices::read(&self.db, player, since).await
    }

    /// Sends `outbox` that reading as the answer to the command `id`, and then each later notice.
    pub async fn watch(
        &self,
        player: PlayerId,
        id: u64,
        since: Option<Seq>,
        outbox: &Outbox,
    ) -> Result<()> {
        self.channels.follow(player, outbox, id, self.read(player, since).await?);
        Ok(())
    }

    pub fn unwatch(&self, player: PlayerId, outbox: &Outbox) {
        self.channels.unfollow(player, outbox);
    }

    pub async fn notifications(&self, player: PlayerId) -> Result<Notifications> {
        let mut kinds = preferences::of(&self.db, player).await?.inbox;
        kinds.push(NotificationKind::Moderated);
        let kept = notifications::latest(&self.db, player, &kinds).await?;
        let notifications =
            Vec::from_iter(kept.into_iter().filter_map(|kept| worded(&self.games, kept)));
        let unread = notifications.iter().filter(|notification| !notification.read).count() as u32;
        Ok(Notifications { notifications, unread })
    }

    /// The player's other tabs and terminals are told.
    pub async fn mark_read(&self, player: PlayerId, which: MarkRead) -> Result<()> {
        let mut tx = self.db.begin().await?;
        let changed = notifications::mark_read(&mut tx, player, which).await?;
        let told = changed.then(|| Telling::quiet(player, PlayerNews::Read));
        notices::store(&mut *tx, told.as_slice()).await?;
        tx.commit().await?;
        self.channels.ring(told.map(|told| told.player));
        Ok(())
    }
}
