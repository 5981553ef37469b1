//! A tournament's matches: opening them, ending them, and reading how they came out.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use lozenge_director::Director;
use lozenge_protocol::MatchId;
use lozenge_referee::{Action, Founding, Referee, Verdict};

use crate::live::cluster::Heartbeat;
use crate::live::table::Tables;
use crate::runtime::random::Dice;
use crate::service::history::History;
use crate::storage::{Db, matches, players, seeks, tournaments};
use crate::values::error::{Error, Result};

/// Few enough to leave most of the database's connections to people's moves.
const AT_ONCE: usize = 3;

#[derive(Debug)]
pub struct Fixtures {
    db: Db,
    clock: Arc<Heartbeat>,
    tables: Arc<Tables>,
    history: Arc<History>,
}

impl Fixtures {
    pub fn new(db: Db, clock: Arc<Heartbeat>, tables: Arc<Tables>, history: Arc<History>) -> Self {
        Self { db, clock, tables, history }
    }

    /// Stores the matches of these tables, but for those that are stored already.
    pub(super) async fn open(
        &self,
        director: &Director,
        tables: Vec<(usize, MatchId)>,
    ) -> Result<()> {
        let private = tournaments::by_id(&self.db, director.charter().id).await?.closed;
        let stored = matches::endings(&self.db, tables.iter().map(|&(_, id)| id)).await?;
        let wanted = Vec::from_iter(tables.into_iter().filter(|(_, id)| !stored.contains_key(id)));
        each(wanted, |(table, _)| async move {
            self.found(director.founding(table, private, self.clock.now(), &Dice)?).await
        })
        .await
    }

    /// Nobody is turned away, as at the door, since the table must have a result. One who has been
    /// banned or deleted since the pairing gives up at once.
    async fn found(&self, mut founding: Founding) -> Result<()> {
        let people = Vec::from_iter(founding.referee.players());
        let mut tx = self.db.begin().await?;
        for account in players::hold_all(&mut tx, people.clone()).await? {
            if account.check_standing().is_err() {
                founding.withdraw(account.player.id)?;
            }
        }
        if !self.tables.found(&mut tx, &founding).await? {
            return Ok(());
        }
        if founding.referee.is_live() {
            seeks::end_live(&mut tx, people.into_iter(), founding.referee.terms().id).await?;
        }
        tx.commit().await?;
        self.tables.begun(&founding);
        Ok(())
    }

    /// Ends these matches as they stand, or without a result if they are damaged.
    pub(super) async fn judge(&self, ids: Vec<MatchId>) -> Result<()> {
        each(ids, |id| async move {
            self.tables.or_void(id, self.tables.perform(id, Action::Judge).await).await
        })
        .await
    }

    /// One that is damaged stays sealed.
    pub(super) async fn unseal(&self, ids: Vec<MatchId>) -> Result<()> {
        each(ids, |id| async move {
            match self.tables.perform(id, Action::Unseal).await {
                Err(error) if is_damage(&error) => error.log(),
                done => done?,
            }
            Ok(())
        })
        .await
    }

    /// How those of the open tables came out whose matches have ended, or are no more.
    pub(super) async fn verdicts(&self, director: &Director) -> Result<Vec<(usize, Verdict)>> {
        let mut tables = Vec::from_iter(director.open_tables());
        if !tables.is_empty() {
            let endings = matches::endings(&self.db, tables.iter().map(|&(_, id)| id)).await?;
            tables.retain(|(_, id)| endings.get(id) != Some(&false));
        }
        let ids = Vec::from_iter(tables.iter().map(|&(_, id)| id));
        let read = |it: &Referee| Some((it.terms().id, it.verdict()?));
        let mut verdicts = HashMap::<_, _>::from_iter(self.history.replay(&ids, read).await?);
        let verdict = |(table, id)| (table, verdicts.remove(&id).unwrap_or_default());
        Ok(tables.into_iter().map(verdict).collect())
    }

    /// Ends those of the open tables' matches that no longer replay, which would never end themselves.
    pub(super) async fn inspect(&self, director: &Director) -> Result<()> {
        let ids = Vec::from_iter(director.open_tables().map(|(_, id)| id));
        let sound = self.history.replay(&ids, |it| Some(it.terms().id)).await?;
        for id in ids.into_iter().filter(|id| !sound.contains(id)) {
            match self.tables.void(id).await {
                Err(error) if error.is_refusal() => {}
                done => done?,
            }
        }
        Ok(())
    }
}

fn is_damage(error: &Error) -> bool {
    matches!(error, Error::Internal(_)) || error.is_refusal()
}

async fn each<T, F: Future<Output = Result<()>>>(
    all: Vec<T>,
    work: impl FnMut(T) -> F,
) -> Result<()> {
    stream::iter(all).map(work).buffer_unordered(AT_ONCE).try_collect().await
}
