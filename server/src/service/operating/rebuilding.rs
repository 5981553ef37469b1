//! Remaking what is derived from the matches' logs, while servers go on.

use std::sync::Arc;

use lozenge_protocol::MatchId;
use lozenge_referee::{Summary, Timing};
use uuid::Uuid;

use crate::live::readers::unpanicked;
use crate::live::table::Tables;
use crate::storage::matches::{self, Stored};
use crate::storage::{Db, mending, tallies};
use crate::values::error::{Error, Result};
use crate::values::games::Games;

const AT_ONCE: i64 = 100;

#[derive(Debug)]
pub struct Rebuilding {
    db: Db,
    games: Games,
    timing: Timing,
    tables: Arc<Tables>,
}

/// Numbers of matches.
#[derive(Debug, Default)]
pub struct Rebuilt {
    pub ended: usize,
    /// Those of them whose rows differed from their logs.
    pub mended: u64,
    /// Those that are damaged, or of a game or version that this program lacks.
    pub unreadable: usize,
}

impl Rebuilding {
    pub fn new(db: Db, games: Games, timing: Timing, tables: Arc<Tables>) -> Self {
        Self { db, games, timing, tables }
    }

    /// Each step commits by itself, so one that is cut short can simply be run again.
    pub async fn rebuild(&self) -> Result<Rebuilt> {
        let (mut rebuilt, mut after) = (Rebuilt::default(), MatchId(Uuid::nil()));
        loop {
            let ids = mending::next(&self.db, after, AT_ONCE).await?;
            let Some(&last) = ids.last() else { break };
            let (stored, timing) =
                (matches::read_all(&self.db, &self.games, &ids).await?, self.timing);
            let summed = tokio::task::spawn_blocking(move || sum_up(stored, &timing));
            let mut summaries = summed.await.map_err(Error::internal)?;
            rebuilt.unreadable += ids.len() - summaries.len();
            // An open match's rows are written anew with its end.
            summaries.retain(|summary| summary.ended_at.is_some());
            rebuilt.ended += summaries.len();
            rebuilt.mended += mending::mend(&self.db, &summaries).await?;
            after = last;
        }
        tallies::recount_all(&self.db).await?;
        self.tables.rebuild_states().await?;
        Ok(rebuilt)
    }
}

fn sum_up(all: Vec<Result<Stored>>, timing: &Timing) -> Vec<Summary> {
    let sum_up = |one: Result<Stored>| unpanicked(|| Ok(one?.replay(|_, _| ())?.summary(timing)));
    all.into_iter().filter_map(|one| sum_up(one).inspect_err(Error::log).ok()).collect()
}
