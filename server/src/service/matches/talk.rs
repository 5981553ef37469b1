//! Chatting at a table.

use std::sync::Arc;

use lozenge_protocol::{ChatLine, PlayerId};

use super::play::Visit;
use crate::live::table::{Sitting, Tables};
use crate::runtime::rate::Rate;
use crate::values::error::{Error, Result};
use crate::values::text;

#[derive(Debug)]
pub struct Talking {
    tables: Arc<Tables>,
    rate: Rate<PlayerId>,
}

impl Talking {
    pub fn new(tables: Arc<Tables>, rate: Rate<PlayerId>) -> Self {
        Self { tables, rate }
    }

    pub async fn say(&self, Visit { id, caller }: Visit, text: &str) -> Result<ChatLine> {
        let (player, text) = (caller.player.ok_or_else(Error::no_token)?, text::chat_line(text)?);
        self.rate.spend(&player)?;
        let say = move |mut sitting: Sitting| async move { sitting.say(player, text).await };
        self.tables.hold_for(id, caller, say).await
    }

    pub async fn chat(&self, Visit { id, caller }: Visit) -> Result<Vec<ChatLine>> {
        let read = |mut sitting: Sitting| async move {
            sitting.admit().await?;
            sitting.chat_so_far().await
        };
        self.tables.hold_for(id, caller, read).await
    }

    /// Refuses a caller who may not look at the match.
    pub async fn hears_spectators(&self, Visit { id, caller }: Visit) -> Result<bool> {
        let ask = move |mut sitting: Sitting| async move {
            sitting.admit().await?;
            Ok(sitting.referee().hears_spectators(caller))
        };
        self.tables.hold_for(id, caller, ask).await
    }
}
