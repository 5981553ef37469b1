//! Reading and following one's own channel.

use std::sync::Arc;

use lozenge_protocol::{Notices, PlayerId, Seq};

use crate::live::channels::Channels;
use crate::live::outbox::Outbox;
use crate::storage::{Db, notices};
use crate::values::error::Result;

#[derive(Debug)]
pub struct Inbox {
    db: Db,
    channels: Arc<Channels>,
}

impl Inbox {
    pub fn new(db: Db, channels: Arc<Channels>) -> Self {
        Self { db, channels }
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
}
