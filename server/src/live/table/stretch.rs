//! Telling a stretch of a log, which takes a replay and so is done without holding the match.

use std::sync::Arc;

use lozenge_protocol::{Entry, Seq};
use lozenge_referee::{Logged, Person, Referee, Terms};
use lozenge_rules::Seat;

use super::{Sitting, Table, Tables};
use crate::storage::log;
use crate::values::error::Result;

/// A bookmark is kept between once and twice this many entries before the end.
const LAG: u32 = 64;

/// A second referee that trails the table's, so that the tail of a long log is replayed from close
/// by. The first reader to need it makes it, and the others wait for that one.
#[derive(Debug, Default)]
pub(super) struct Bookmark(tokio::sync::Mutex<Option<Box<Referee>>>);

/// The entries after `since`, up to `last`, as `seat` may know them.
#[derive(Debug)]
pub struct Stretch {
    tables: Arc<Tables>,
    table: Arc<Table>,
    terms: Terms,
    people: Vec<Person>,
    since: Seq,
    last: Seq,
    seat: Option<Seat>,
    /// The whole log, if it is at hand.
    whole: Option<Vec<Logged>>,
}

impl Sitting {
    /// The entries after `since`, for the caller.
    pub fn stretch(&self, since: Seq) -> Stretch {
        let (referee, last) = (self.referee(), self.referee().seq());
        Stretch {
            tables: self.tables.clone(),
            table: self.table.clone(),
            terms: referee.terms().clone(),
            people: referee.introduced(),
            since,
            last,
            seat: self.seat(),
            whole: self.state.opening.whole(last),
        }
    }
}

impl Stretch {
    /// Returns what `encode` makes of the entries, since for a long log that is slow too.
    pub async fn tell<T: Send + 'static>(
        mut self,
        encode: impl FnOnce(Vec<Entry>) -> T + Send + 'static,
    ) -> Result<T> {
        if self.since >= self.last {
            return Ok(encode(Vec::new()));
        }
        let mut referee = self.nearest().await?;
        let tables = self.tables.clone();
        let (id, from, last, whole) = (self.terms.id, referee.seq(), self.last, self.whole.take());
        let fetch = async {
            if let Some(whole) = whole {
                Ok(whole)
            } else {
                log::between(&tables.parts.db, id, from, last).await
            }
        };
        let tell = move |log: Vec<Logged>| {
            let mut entries = Vec::new();
            referee.replay_all(&log, &self.people, |referee, logged| {
                if logged.seq > self.since {
                    entries.push(referee.tell(logged, self.seat));
                }
            })?;
            Ok(encode(entries))
        };
        tables.parts.readers.run(last.0 - from.0, fetch, tell).await
    }

    /// A referee that has not passed `since`: the bookmark for a tail, and otherwise a new one.
    async fn nearest(&self) -> Result<Referee> {
        let new = || Referee::new(self.terms.clone());
        let place = Seq(self.last.0.saturating_sub(LAG) / LAG * LAG);
        if place == Seq(0) || self.since < place {
            return Ok(new());
        }
        let mut bookmark = self.table.bookmark.0.lock().await;
        let mut referee = match bookmark.as_deref() {
            Some(marked) if marked.seq() > self.since => return Ok(new()),
            Some(marked) => marked.clone(),
            None => new(),
        };
        let (tables, from) = (&self.tables, referee.seq());
        if from < place {
            let fetch = log::between(&tables.parts.db, self.terms.id, from, place);
            let advance = |log: Vec<Logged>| {
                referee.replay_all(&log, &[], |_, _| ())?;
                Ok(referee)
            };
            referee = tables.parts.readers.run(place.0 - from.0, fetch, advance).await?;
            *bookmark = Some(referee.clone().into());
        }
        Ok(referee)
    }
}
