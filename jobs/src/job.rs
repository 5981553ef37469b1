//! What a kind of job says about itself.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A kind of job. A value is one job's payload, which is stored as JSON and so must stay readable
/// by later versions.
///
/// A job may run twice, or be dropped at any `await`, so doing it again must do no harm.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// The kind's name in the database and in metrics. It never changes.
    const KIND: &str;
    /// Which kinds go first when a worker has too little room.
    const PRIORITY: Priority = Priority::Normal;
    /// How many of this kind one worker runs at once.
    const AT_ONCE: usize = 4;
    /// How often it is begun before it is given up. The default lasts about half a day.
    const ATTEMPTS: u32 = 25;
    /// A run that takes longer is dropped, and counts as failed.
    const TIME_LIMIT: Duration = Duration::from_secs(60);

    /// A kind has one job for each key. Enqueueing another replaces its payload and its time, and
    /// if it is running, has it run again afterwards.
    fn key(&self) -> Option<String> {
        None
    }
}

/// The order in which due jobs are taken. Within one priority the longest due goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Someone waits for it.
    High,
    /// It should be done soon.
    Normal,
    /// It can wait for all others.
    Low,
}
