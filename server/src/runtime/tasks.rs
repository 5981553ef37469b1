//! A node's tasks, which a shutdown ends or waits for.

use std::time::Duration;

use lozenge_words::say;
use tokio::task::{AbortHandle, JoinError};
use tokio::time::error::Elapsed;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::values::error::Error;

const DRAIN: Duration = Duration::from_secs(6);

#[derive(Clone, Debug, Default)]
pub struct Tasks {
    /// Work that a shutdown waits for.
    pub tracker: TaskTracker,
    pub stopping: CancellationToken,
}

impl Tasks {
    /// Runs `work` in the background until it ends or the node stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) -> AbortHandle {
        self.tracker.spawn(self.stopping.clone().run_until_cancelled_owned(work)).abort_handle()
    }

    /// Ends the background work, and lets the commands under way finish and be answered.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tracker.close();
        if tokio::time::timeout(DRAIN, self.tracker.wait()).await.is_err() {
            tracing::warn!(left = self.tracker.len(), "some work did not finish in time");
        }
    }
}

impl From<JoinError> for Error {
    fn from(error: JoinError) -> Self {
        // The panic hook has logged the message already.
        if error.is_panic() { Self::internal("a task panicked") } else { Self::stopping() }
    }
}

impl From<Elapsed> for Error {
    fn from(_: Elapsed) -> Self {
        Self::Unavailable(say!("error-database-slow"))
    }
}
