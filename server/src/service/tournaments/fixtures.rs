//! A tournament's matches: opening them, ending them, and reading how they came out.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, stream};
use lozenge_director::Director;
use lozenge_protocol::{Clock, MatchId};
use lozenge_referee::{Action, Founding, Referee, Verdict};

use crate::live::cluster::Heartbeat;
use crate::live::readers::{Readers, unpanicked};
use crate::live::table::Tables;
use crate::runtime::random::Dice;
use crate::storage::matches::{self, Stored};
use crate::storage::{Db, players, seeks, tournaments};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

/// Few enough to leave most of the database's connections to people's moves.
const AT_ONCE: usize = 3;
/// How many matches are replayed in one turn among the readers.
const BATCH: usize = 16;

#[derive(Debug)]
pub struct Fixtures {
    db: Db,
    games: Games,
    clock: Arc<Heartbeat>,
    tables: Arc<Tables>,
    readers: Arc<Readers>,
}

impl Fixtures {
    pub fn new(
        db: Db,
        games: Games,
        clock: Arc<Heartbeat>,
        tables: Arc<Tables>,
        readers: Arc<Readers>,
    ) -> Self {
        Self { db, games, clock, tables, readers }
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
        if matches!(founding.referee.terms().settings.clock, Some(Clock::Live { .. })) {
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
        let verdicts = self.replay(&tables, Referee::verdict).await?.into_iter();
        let verdicts = verdicts.map(|verdict| verdict.flatten().unwrap_or_default());
        Ok(tables.into_iter().map(|(table, _)| table).zip(verdicts).collect())
    }

    /// Ends those of the open tables' matches that no longer replay, which would never end themselves.
    pub(super) async fn inspect(&self, director: &Director) -> Result<()> {
        let tables = Vec::from_iter(director.open_tables());
        let fates = self.replay(&tables, |_| ()).await?;
        for (&(_, id), _) in tables.iter().zip(fates).filter(|(_, fate)| fate.is_none()) {
            match self.tables.void(id).await {
                Err(error) if error.is_refusal() => {}
                done => done?,
            }
        }
        Ok(())
    }

    /// What `read` makes of each table's match, or none if that is damaged or missing.
    async fn replay<T: Send + 'static>(
        &self,
        tables: &[(usize, MatchId)],
        read: fn(&Referee) -> T,
    ) -> Result<Vec<Option<T>>> {
        let mut all = Vec::new();
        for batch in tables.chunks(BATCH) {
            let ids = Vec::from_iter(batch.iter().map(|&(_, id)| id));
            let wanted = ids.clone();
            let replay = move |stored: Vec<Result<Stored>>| {
                let mut made = Vec::from_iter(wanted.iter().map(|_| None));
                for one in stored {
                    match unpanicked(|| one?.replay(|_, _| ())) {
                        Ok(referee) => {
                            let place = wanted.iter().position(|&id| id == referee.terms().id);
                            place.into_iter().for_each(|place| made[place] = Some(read(&referee)));
                        }
                        Err(error) => error.log(),
                    }
                }
                Ok(made)
            };
            let stored = matches::read_all(&self.db, &self.games, &ids);
            all.extend(self.readers.run(u32::MAX, stored, replay).await?);
        }
        Ok(all)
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
