//! Bringing a match into memory.

use lozenge_referee::Logged;

use super::alarm::Alarms;
use super::opening::Opening;
use super::sitting::{Fresh, State};
use super::{Sitting, Table, Tables};
use crate::live::cluster::Topic;
use crate::storage::log::Head;
use crate::storage::matches::{self, Stored};
use crate::values::error::Result;

pub(super) async fn load(tables: &Tables, table: &Table) -> Result<State> {
    // Listening comes first, so that nothing is missed between the reading and the listening.
    let _listening = tables.parts.cluster.bus.follow(Topic::Match(table.id));
    let stored = matches::read(&tables.parts.db, &tables.parts.games, table.id).await?;
    // Only the players of an open match must not wait their turn among the readers.
    let entries = if stored.is_over { stored.log.len() as u32 } else { 0 };
    let replay = |stored: Stored| {
        let mut opening = Opening::default();
        Ok((stored.replay(|_, logged| opening.note(logged))?, opening))
    };
    let (referee, opening) =
        tables.parts.readers.run(entries, async { Ok(stored) }, replay).await?;
    table.heard.send_replace(Head { seq: referee.seq(), chat: 0 });
    table.audience.lock().players = referee.players().collect();
    Ok(State { referee, in_doubt: false, alarms: Alarms::default(), opening, _listening })
}

impl Sitting {
    /// Replays the match afresh, and announces whatever the audience has not heard.
    pub(super) async fn reload(&mut self) -> Result<()> {
        let (tables, table) = (&self.tables, &self.table);
        let heard = table.heard().seq;
        self.state.opening = Opening::default();
        let stored = matches::read(&tables.parts.db, &tables.parts.games, table.id).await?;
        self.state.referee = stored.replay(|referee, logged| {
            if logged.seq > heard {
                table.broadcast(referee, logged, &tables.parts.timing, true);
            }
        })?;
        (self.state.in_doubt, self.fresh) = (false, Fresh::ALL);
        self.tables.roll.note(self.table.id);
        self.reveal_chat().await
    }

    /// Keeps what later readers need of `logged`, which is stored and is the last entry applied.
    pub(super) fn note(&mut self, logged: &Logged) {
        self.state.opening.note(logged);
    }
}
