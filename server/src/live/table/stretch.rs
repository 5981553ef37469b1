//! Telling a stretch of a log, which takes a replay and so is done without holding the match.

use std::sync::Arc;

use lozenge_protocol::{Entry, Seq};
use lozenge_referee::{Logged, Person, Referee, Terms};
use lozenge_rules::Seat;

use super::{Sitting, Table, Tables};
use crate::live::states::{LAG, LONG};
use crate::storage::log;
use crate::storage::matches::{self, Stored};
use crate::values::error::Result;

/// A second referee that trails the table's, so that the tail of a long log is replayed from close
/// by. The first reader to need it makes it, and the others wait for that one.
#[derive(Debug, Default)]
pub(super) struct Bookmark(tokio::sync::Mutex<Option<Box<Referee>>>);

impl Bookmark {
    /// Where it belongs in a log that ends with `last`: between one `LAG` and two before that.
    pub fn place(last: Seq) -> Seq {
        Seq(last.0.saturating_sub(LAG) / LAG * LAG)
    }

    /// Takes `referee` for the bookmark, unless a reader is making one.
    pub fn offer(&self, referee: Referee) {
        if let Ok(mut bookmark) = self.0.try_lock() {
            *bookmark = Some(referee.into());
        }
    }
}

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
    /// Where a brief telling begins: at `since`, unless a long log follows that.
    pub fn briefly(&self, since: Seq) -> Seq {
        let last = self.referee().seq().0;
        if last.saturating_sub(since.0) > LONG { Seq(last - LAG) } else { since }
    }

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
        let nearest = self.nearest().await?;
        let (count, whole) = (self.last.0 - nearest.seq().0, self.whole.take());
        let (seat, since, people) = (self.seat, self.since, std::mem::take(&mut self.people));
        let fetch = async {
            match whole {
                Some(whole) => Ok((nearest, whole)),
                None => self.onward(nearest, self.last).await,
            }
        };
        let tell = move |(mut referee, log): (Referee, Vec<Logged>)| {
            let mut entries = Vec::new();
            referee.replay_all(&log, &people, |referee, logged| {
                if logged.seq > since {
                    entries.push(referee.tell(logged, seat));
                }
            })?;
            Ok(encode(entries))
        };
        self.tables.parts.readers.run(count, fetch, tell).await
    }

    /// A referee that has not passed `since`: the bookmark for a tail, and otherwise a new one.
    async fn nearest(&self) -> Result<Referee> {
        let new = || Referee::new(self.terms.clone());
        let place = Bookmark::place(self.last);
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
            let fetch = self.onward(referee, place);
            let advance = |(mut referee, log): (Referee, Vec<Logged>)| {
                referee.replay_all(&log, &[], |_, _| ())?;
                Ok(referee)
            };
            referee = tables.parts.readers.run(place.0 - from.0, fetch, advance).await?;
            *bookmark = Some(referee.clone().into());
        }
        Ok(referee)
    }

    /// The entries that bring `referee` to `to`. If it has far to go before `since`, a stored state
    /// that is nearer takes its place.
    async fn onward(&self, referee: Referee, to: Seq) -> Result<(Referee, Vec<Logged>)> {
        let (parts, id, latest) = (&self.tables.parts, self.terms.id, self.since.min(to));
        if latest.0.saturating_sub(referee.seq().0) < LONG {
            let log = log::between(&parts.db, id, referee.seq(), to).await?;
            return Ok((referee, log));
        }
        let Stored { start, mut log, .. } =
            Box::pin(matches::resume(&parts.db, &parts.games, id, latest)).await?;
        let referee = start.filter(|start| start.seq() > referee.seq()).map_or(referee, |it| *it);
        log.retain(|logged| referee.seq() < logged.seq && logged.seq <= to);
        Ok((referee, log))
    }
}
