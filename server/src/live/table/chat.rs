//! Talk at a table. What spectators say during play is kept from the players until the end.

use lozenge_protocol::{ChatLine, PlayerId, ServerMessage, Status};

use super::Sitting;
use crate::live::cluster::Signal;
use crate::live::post::Post;
use crate::storage::{chat, log, relations};
use crate::values::error::Result;

impl Sitting {
    pub async fn say(&mut self, player: PlayerId, text: String) -> Result<ChatLine> {
        self.admit().await?;
        self.referee().may_speak(self.caller)?;
        let spectator = self.seat().is_none() && self.referee().status() == Status::Playing;
        let line =
            chat::say(&self.tables.parts.db, self.referee().terms(), player, spectator, text)
                .await?;
        self.tables.parts.cluster.signal(Signal::Chat(self.table.id));
        if let Err(error) = self.read_chat().await {
            // The line is stored, so the speaker must not be told to say it again.
            error.log();
            self.tables.doubt();
        }
        Ok(line)
    }

    /// The chat so far, as the caller may read it.
    pub async fn chat_so_far(&mut self) -> Result<Vec<ChatLine>> {
        match self.fresh.chat {
            Some(latest) => self.follow_chat(latest).await?,
            None => self.read_chat().await?,
        }
        if self.table.heard().chat == 0 {
            return Ok(Vec::new());
        }
        let (db, spectators) =
            (&self.tables.parts.db, self.referee().hears_spectators(self.caller));
        let mut lines = chat::recent(db, self.table.id, 0, spectators).await?;
        if let Some(reader) = self.caller.player {
            let unheard = relations::unheard(db, Some(reader), &speakers(&lines)).await?;
            lines.retain(|line| !unheard.contains(&(reader, line.player.id)));
        }
        Ok(lines)
    }

    /// Sends the audience whatever has been said or deleted since it last heard.
    pub(super) async fn read_chat(&mut self) -> Result<()> {
        let heads = log::heads(&self.tables.parts.db, &[self.table.id.0]).await?;
        self.follow_chat(heads.first().map_or(0, |(_, head)| head.chat)).await
    }

    async fn follow_chat(&mut self, latest: u32) -> Result<()> {
        let heard = self.table.heard().chat;
        if latest > heard {
            self.send_chat(heard).await?;
            self.table.heard.send_modify(|heard| heard.chat = latest);
        }
        Ok(())
    }

    /// Once the match is over, sends the chat again with the spectators' lines in it.
    pub(super) async fn reveal_chat(&mut self) -> Result<()> {
        let owed = self.referee().status().is_over() && !self.table.audience.lock().chat_revealed;
        if owed && self.table.heard().chat > 0 {
            self.send_chat(0).await?;
        }
        self.table.audience.lock().chat_revealed |= owed;
        Ok(())
    }

    async fn send_chat(&mut self, after: u32) -> Result<()> {
        if self.table.audience.lock().is_empty() {
            return Ok(());
        }
        let (db, match_id) = (&self.tables.parts.db, self.table.id);
        let lines = chat::recent(db, match_id, after, true).await?;
        let removed = chat::removed(db, match_id, after).await?;
        let mutes = relations::unheard(db, None, &speakers(&lines)).await?;
        // It is asked later, for a gallery, and the match may have moved on by then.
        let referee = self.referee().clone();

        let post = move |lines: Vec<ChatLine>| {
            let news = !lines.is_empty() || !removed.is_empty();
            news.then(|| {
                Post::of(&ServerMessage::Chat { match_id, lines, removed: removed.clone() })
            })
        };
        let whole = post(lines.clone());
        self.table.audience.lock().tell(move |caller| {
            let hears = |line: &&ChatLine| {
                let muted = caller.player.is_some_and(|id| mutes.contains(&(id, line.player.id)));
                !muted && (!line.spectator || referee.hears_spectators(caller))
            };
            if lines.iter().all(|line| hears(&line)) {
                whole.clone()
            } else {
                post(lines.iter().filter(hears).cloned().collect())
            }
        });
        Ok(())
    }
}

fn speakers(lines: &[ChatLine]) -> Vec<PlayerId> {
    lines.iter().map(|line| line.player.id).collect()
}
