//! A node's worker: one loop that takes jobs, keeps their leases and stores how they ended.

use std::fmt::{self, Display};
use std::ops::DerefMut;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use sqlx::{PgConnection, PgPool, PgTransaction};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use crate::leases::{self, LEASE, Standing};
use crate::runs::Runs;
use crate::{Job, telemetry};

/// The longest pause between rounds while jobs are in hand, and after a round that failed.
const RENEWAL: Duration = Duration::from_millis(1500);
/// How long one round may take.
const PATIENCE: Duration = Duration::from_secs(3);
/// The pause before asking again for a row that another transaction had locked.
const CONTENDED: Duration = Duration::from_millis(50);
/// How long a stopping worker lets its jobs go on.
const GRACE: Duration = Duration::from_secs(2);

const _: () = assert!(RENEWAL.saturating_add(PATIENCE).as_millis() < LEASE.as_millis());

/// Where a worker gets its transactions.
pub trait Database: Send + Sync + 'static {
    /// One that is rolled back if it is dropped.
    type Transaction: DerefMut<Target = PgConnection> + Send;

    /// Begins one.
    fn begin(&self) -> impl Future<Output = sqlx::Result<Self::Transaction>> + Send;

    /// Commits one.
    fn commit(tx: Self::Transaction) -> impl Future<Output = sqlx::Result<()>> + Send;
}

impl Database for PgPool {
    type Transaction = PgTransaction<'static>;

    fn begin(&self) -> impl Future<Output = sqlx::Result<Self::Transaction>> + Send {
        Self::begin(self)
    }

    fn commit(tx: Self::Transaction) -> impl Future<Output = sqlx::Result<()>> + Send {
        tx.commit()
    }
}

/// Has this process's worker look for jobs now. Clones ring the same worker.
#[derive(Clone, Debug, Default)]
pub struct Bell(Arc<Notify>);

impl Bell {
    /// Ring it after the commit. A job for which nobody rings waits for the next poll.
    pub fn ring(&self) {
        self.0.notify_one();
    }
}

/// Runs the kinds of job that it has handlers for, and leaves all others to other nodes.
pub struct Worker<D> {
    id: Uuid,
    db: D,
    bell: Bell,
    runs: Runs,
    at_once: usize,
    poll: Duration,
}

impl<D: Database> Worker<D> {
    /// A worker without handlers, which runs 16 jobs at once and polls every second.
    pub fn new(db: D, bell: Bell) -> Self {
        let poll = Duration::from_secs(1);
        Self { id: Uuid::now_v7(), db, bell, runs: Runs::default(), at_once: 16, poll }
    }

    /// Runs jobs of the kind `J` with `handler`. An error or a panic fails that attempt alone.
    ///
    /// # Panics
    ///
    /// If a kind of that name has a handler already.
    #[must_use]
    pub fn handle<J: Job, F, E: Display>(
        mut self,
        handler: impl Fn(J) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<(), E>> + Send,
    {
        self.runs.register(handler);
        self
    }

    /// Sets how many jobs it runs at once, of all kinds together.
    #[must_use]
    pub fn at_once(self, at_once: usize) -> Self {
        Self { at_once, ..self }
    }

    /// Sets how often an idle worker looks for jobs. That can be seldom if something else watches
    /// `job_kinds.next_at` and rings the bell.
    #[must_use]
    pub fn poll(self, poll: Duration) -> Self {
        Self { poll, ..self }
    }

    /// Works until `stop`. Jobs then get two seconds to end, and the rest are handed back.
    pub async fn run(mut self, stop: impl Future<Output = ()>) {
        let mut stop = pin!(stop);
        loop {
            let pause = self.round().await;
            tokio::select! {
                biased;
                () = &mut stop => return self.wind_down().await,
                () = self.runs.some_end() => {}
                () = self.bell.0.notified() => {}
                () = sleep(pause) => {}
            }
        }
    }

    async fn wind_down(mut self) {
        self.at_once = 0;
        let end = Instant::now() + GRACE;
        while self.runs.running().next().is_some() && Instant::now() < end {
            let _ = tokio::time::timeout_at(end, self.runs.some_end()).await;
        }
        self.runs.interrupt().await;
        // What this fails to hand back is free when its lease ends.
        if !self.runs.is_empty() {
            self.round().await;
        }
    }

    /// Returns how long the next round can wait.
    async fn round(&mut self) -> Duration {
        let exchanged = timeout(PATIENCE, self.exchange()).await;
        match exchanged.unwrap_or_else(|late| Err(std::io::Error::from(late).into())) {
            Ok(standings) => {
                telemetry::note_standings(&standings);
                self.pause(&standings)
            }
            Err(error) => {
                tracing::debug!(%error, "the queue of jobs cannot be reached");
                RENEWAL
            }
        }
    }

    /// All that the worker has to tell and ask, in one transaction. If its fate is unknown, the
    /// next finds out what is still held.
    async fn exchange(&mut self) -> sqlx::Result<Vec<Standing>> {
        let (mut tx, in_hand) = (self.db.begin().await?, self.runs.ids());
        let held = leases::renew(&mut tx, self.id, &in_hand).await?;
        let locked = held.iter().filter(|(_, locked)| *locked);
        let ended: Vec<_> =
            locked.filter_map(|&(id, _)| Some((id, self.runs.outcome(id)?))).collect();
        leases::release(&mut tx, &ended).await?;
        let mut over: Vec<_> = ended.into_iter().map(|(id, _)| id).collect();

        let rooms = self.runs.rooms(self.at_once);
        let most = self.at_once.saturating_sub(self.runs.running().count());
        let kept: Vec<_> = in_hand.iter().copied().filter(|id| !over.contains(id)).collect();
        let taken = leases::take(&mut tx, self.id, &rooms, most, &kept).await?;
        let standings = leases::survey(&mut tx).await?;
        D::commit(tx).await?;

        // These were cancelled, or went to another worker while this one could not reach Postgres.
        over.extend(kept.into_iter().filter(|id| held.iter().all(|(held, _)| held != id)));
        over.into_iter().for_each(|id| self.runs.forget(id));
        taken.into_iter().for_each(|job| self.runs.start(job));
        Ok(standings)
    }

    fn pause(&self, standings: &[Standing]) -> Duration {
        if self.runs.has_outcomes() {
            return CONTENDED;
        }
        let longest = if self.runs.is_empty() { self.poll } else { self.poll.min(RENEWAL) };
        let rooms = self.runs.rooms(self.at_once);
        let wanted = standings.iter().filter(|it| rooms.iter().any(|room| room.kind == it.kind));
        let waits = wanted.filter_map(|kind| kind.due_in);
        let waits = waits.map(|due_in| Duration::try_from_secs_f64(due_in).unwrap_or(CONTENDED));
        waits.fold(longest, Duration::min)
    }
}

impl<D> fmt::Debug for Worker<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("id", &self.id).finish_non_exhaustive()
    }
}
