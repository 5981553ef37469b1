//! Getting entries into the log: a plain move in a shared commit, and any other with its sequel.

use lozenge_protocol::{PlayerId, Status};
use lozenge_referee::{Entry, Glance, Logged, Passage};

use super::Sitting;
use super::commit::Within;
use crate::runtime::random::Dice;
use crate::storage::commits::Sequel;
use crate::storage::group_commit::MoveRow;
use crate::storage::log::{self, Appended};
use crate::storage::{Transaction, commits};
use crate::values::error::Result;

impl Sitting {
    /// The row for a move that ends nothing.
    pub(super) fn move_row(&self, logged: &Logged) -> Option<MoveRow> {
        let (referee, &Logged { seq, at, .. }) = (self.referee(), logged);
        let Entry::Moved { seat, mv } = &logged.entry else { return None };
        let due_at = if referee.person_is_to_move() {
            None
        } else {
            referee.due_at(&self.tables.parts.timing, at)
        };
        let row = || MoveRow { id: self.table.id, seq, at, seat: *seat, mv: mv.clone(), due_at };
        (referee.status() == Status::Playing).then(row)
    }

    /// Appends a move of which nobody need be told, in a shared commit.
    pub(super) async fn append_move(&self, row: MoveRow, logged: &Logged) -> Result<Appended> {
        match self.tables.moves.append(row).await {
            Err(_) => {
                let entries = std::slice::from_ref(logged);
                Box::pin(self.append_again(entries, None, &Sequel::default())).await
            }
            appended => appended,
        }
    }

    /// Appends any other entry, and any start that follows it, with their sequel.
    pub(super) async fn append(
        &self,
        entries: &[Logged],
        within: Within,
        before: &Glance,
        absent_mover: Option<PlayerId>,
    ) -> Result<(Appended, Sequel)> {
        let by_order = matches!(within, Within::Order(_));
        let (mut tx, passage) = match within {
            Within::Nothing => (None, None),
            Within::Door(tx, passage) => (Some(tx), Some(passage)),
            Within::Order(tx) => (Some(tx), None),
        };
        let sequel =
            self.sequel(before, &entries[0].entry, absent_mover, tx.as_deref_mut()).await?;
        let appended = match self.append_alone(entries, tx, &sequel).await {
            // Orders must be read afresh, and the match is still due for that.
            Err(_) if !by_order => self.append_again(entries, passage, &sequel).await?,
            appended => appended?,
        };
        Ok((appended, sequel))
    }

    /// Appends in a transaction of its own, with all that is derived.
    async fn append_alone(
        &self,
        entries: &[Logged],
        within: Option<Transaction>,
        sequel: &Sequel,
    ) -> Result<Appended> {
        let (referee, timing, logged) = (self.referee(), &self.tables.parts.timing, &entries[0]);
        let rematch = match logged.entry {
            Entry::Rematched { id } => Some(referee.found_rematch(id, logged.at, &Dice)?),
            _ => None,
        };
        let rematch = rematch.as_ref().map(|rematch| (rematch, timing));
        let mut summary = referee.summary(timing);
        if sequel.orders_apply {
            // So that any node carries them out if this one dies.
            summary.due_at = Some(logged.at);
        }
        commits::append(&self.tables.parts.db, within, entries, &summary, sequel, rematch).await
    }

    /// Settles the fate of an append that failed, and may have been committed all the same.
    async fn append_again(
        &self,
        entries: &[Logged],
        passage: Option<Passage>,
        sequel: &Sequel,
    ) -> Result<Appended> {
        let appended = match passage {
            Some(passage) => match self.pass(&passage).await? {
                Ok(door) => self.append_alone(entries, Some(door), sequel).await?,
                // It may be the first try that has used up their room.
                Err(_) => Appended::Beaten,
            },
            None => self.append_alone(entries, None, sequel).await?,
        };
        for logged in entries.iter().filter(|_| appended == Appended::Beaten) {
            if !log::holds(&self.tables.parts.db, self.table.id, logged).await? {
                return Ok(Appended::Beaten);
            }
        }
        Ok(Appended::Stored)
    }
}
