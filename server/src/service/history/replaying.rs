//! Replaying many matches, a turn at a time, and apart from the tables, which old ones would only crowd.

use lozenge_protocol::MatchId;
use lozenge_referee::Referee;

use super::History;
use crate::live::readers::unpanicked;
use crate::storage::matches::{self, Origin, Reading, Stored};
use crate::storage::{log, states};
use crate::values::error::{Error, Result};

/// The entries that are read in one turn, unless one match alone has more.
const AT_ONCE: u32 = 4096;

/// What becomes of the states that a replay passes.
#[derive(Clone, Copy)]
pub(super) enum Lacking {
    /// They are stored, since the match was read for lack of them.
    Keep,
    Ignore,
}

impl History {
    /// What `each` makes of these matches, from their whole logs. One that is damaged is logged and left
    /// out. One that may yet be replayed fails them all.
    pub async fn replay<T: Send + 'static>(
        &self,
        ids: &[MatchId],
        each: impl Fn(&Referee) -> Option<T> + Copy + Send + 'static,
    ) -> Result<Vec<T>> {
        let (fates, _) = self.replay_each(ids, Origin::Log, Lacking::Ignore, each).await?;
        fates
            .into_iter()
            .filter(|fate| matches!(fate, Ok(_) | Err(Error::Unavailable(_))))
            .collect()
    }

    /// A fate for each match, but for those whose states could not be restored, which are named.
    pub(super) async fn replay_each<T: Send + 'static>(
        &self,
        ids: &[MatchId],
        origin: Origin,
        lacking: Lacking,
        each: impl Fn(&Referee) -> Option<T> + Copy + Send + 'static,
    ) -> Result<(Vec<Result<T>>, Vec<MatchId>)> {
        let (mut made, mut passed_over) = (Vec::new(), Vec::new());
        for (entries, ids) in self.turns(ids, origin).await? {
            let states = self.states.clone();
            let replay = move |stored: Stored| match lacking {
                Lacking::Keep => states.replay(stored, |_, _| ()),
                Lacking::Ignore => stored.replay(|_, _| ()),
            };
            let work = move |Reading { all, unrestored }| {
                let fates = all.into_iter().map(|one| unpanicked(|| Ok(each(&replay(one?)?))));
                let fates = fates.filter_map(|fate| fate.inspect_err(Error::log).transpose());
                Ok((Vec::from_iter(fates), unrestored))
            };
            let fetch = matches::read_from(&self.db, &self.games, &ids, origin);
            let (fates, unrestored) = self.readers.run(entries, fetch, work).await?;
            made.extend(fates);
            passed_over.extend(unrestored);
        }
        Ok((made, passed_over))
    }

    /// These matches in groups, each with the number of entries that it takes to replay.
    async fn turns(&self, ids: &[MatchId], origin: Origin) -> Result<Vec<(u32, Vec<MatchId>)>> {
        let lengths = if origin == Origin::Log {
            let heads = log::heads(&self.db, &Vec::from_iter(ids.iter().map(|id| id.0))).await?;
            heads.into_iter().map(|(id, head)| (id, head.seq.0)).collect()
        } else {
            states::lags(&self.db, ids).await?
        };
        let mut turns: Vec<(u32, Vec<MatchId>)> = Vec::new();
        for (id, length) in lengths {
            match turns.last_mut().filter(|(entries, _)| entries + length <= AT_ONCE) {
                Some((entries, ids)) => {
                    *entries += length;
                    ids.push(id);
                }
                None => turns.push((length, vec![id])),
            }
        }
        Ok(turns)
    }
}
