//! Bringing a match into memory, and leaving behind what spares the next loading a replay.

use lozenge_protocol::{MatchId, Seq};
use lozenge_referee::{Founding, Logged, Referee};

use super::alarm::Alarms;
use super::opening::Opening;
use super::sitting::{Fresh, State};
use super::stretch::Bookmark;
use super::{Sitting, Table, Tables};
use crate::live::states::{LAG, LONG, final_state, trailing_state};
use crate::storage::log::Head;
use crate::storage::matches::{self, Stored};
use crate::storage::states;
use crate::values::error::Result;

pub(super) async fn load(tables: &Tables, table: &Table) -> Result<State> {
    let (db, games, states) = (&tables.parts.db, &tables.parts.games, tables.parts.states.clone());
    let stored = matches::resume(db, games, table.id, Seq(u32::MAX)).await?;
    // Only the players of an open match must not wait their turn among the readers.
    let entries = if stored.is_over { stored.log.len() as u32 } else { 0 };
    let replay = move |stored: Stored| {
        // Whoever loads a long match is likely to ask for its last entries next.
        let place = Some(stored.last()).filter(|last| last.0 >= LONG).map(Bookmark::place);
        let mark = |referee: &Referee| (Some(referee.seq()) == place).then(|| referee.clone());
        let (mut opening, mut marked) =
            (Opening::default(), stored.start.as_deref().and_then(mark));
        let referee = states.replay(stored, |referee, logged| {
            opening.note(logged);
            if let Some(here) = mark(referee) {
                marked = Some(here);
            }
        })?;
        Ok((referee, opening, marked))
    };
    let (referee, opening, marked) =
        tables.parts.readers.run(entries, async { Ok(stored) }, replay).await?;
    if let Some(marked) = marked {
        table.bookmark.offer(marked);
    }
    Ok(lay(table, referee, opening))
}

/// Takes in a match that has just been stored, without reading it back.
pub(super) fn adopt(table: &Table, Founding { referee, log }: Founding) -> State {
    let mut opening = Opening::default();
    log.iter().for_each(|logged| opening.note(logged));
    lay(table, referee, opening)
}

/// Readies an empty table for the match as it stands.
fn lay(table: &Table, referee: Referee, opening: Opening) -> State {
    table.heard.send_replace(Head { seq: referee.seq(), chat: 0 });
    table.audience.lock().players = referee.players().collect();
    State { referee, in_doubt: false, alarms: Alarms::default(), opening }
}

impl Sitting {
    /// Replays the match afresh, and announces whatever the audience has not heard.
    pub(super) async fn reload(&mut self) -> Result<()> {
        let (tables, table) = (&self.tables, &self.table);
        let heard = table.heard().seq;
        self.state.opening.close();
        let stored =
            matches::resume(&tables.parts.db, &tables.parts.games, table.id, heard).await?;
        self.state.referee = tables.parts.states.replay(stored, |referee, logged| {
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
        let (states, State { referee, opening, .. }) =
            (&self.tables.parts.states, &mut *self.state);
        opening.note(logged);
        if let Some(ripe) = opening.unripe.take_if(|row| row.seq.0 + LAG <= logged.seq.0) {
            states.keep(*ripe);
        }
        if let Some(row) = trailing_state(referee) {
            opening.unripe = Some(row.into());
        }
        if referee.has_just_ended() {
            final_state(referee).into_iter().for_each(|row| states.keep(row));
        }
    }
}

impl Tables {
    /// Forgets every stored state and makes it anew from its log. Returns how many matches replayed.
    pub async fn rebuild_states(&self) -> Result<u64> {
        self.parts.states.rebuild(&self.parts.games).await
    }

    /// Has the next loading of a match replay its whole log, and so find any damage in it.
    pub async fn forget_states(&self, id: MatchId) -> Result<()> {
        states::forget(&self.parts.db, &[id]).await
    }
}
