//! Replaying logs for those who only read: a little at a time, away from the threads that play.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use lozenge_words::say;
use tokio::sync::Semaphore;

use crate::runtime::backroom::Backroom;
use crate::values::error::{Error, Result};

/// So few entries cost less to replay than the rest of their request does.
const FEW: u32 = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Readers {
    room: Backroom,
    /// One more than the threads, so that a log is fetched while another is replayed. They are
    /// given in order, and bound the logs that are in memory.
    turns: Arc<Semaphore>,
}

impl Readers {
    pub fn start() -> std::io::Result<Self> {
        let room = Backroom::start("reader", None)?;
        Ok(Self { turns: Semaphore::new(room.threads() + 1).into(), room })
    }

    /// Fetches about `entries` entries, and does `work` with them.
    pub async fn run<D: Send + 'static, T: Send + 'static>(
        &self,
        entries: u32,
        fetch: impl Future<Output = Result<D>>,
        work: impl FnOnce(D) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if entries <= FEW {
            let fetched = fetch.await?;
            return unpanicked(|| work(fetched));
        }
        let turn = tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Error::Unavailable(say!("error-long-readers")))?;
        let fetched = fetch.await?;
        self.room.run(move || (work(fetched), drop(turn)).0).await?
    }
}

/// Turns a panic, which its hook has logged, into an error.
pub fn unpanicked<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|payload| Err(Error::unwound(payload, "a replay panicked")))
}
