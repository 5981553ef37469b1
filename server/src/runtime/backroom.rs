//! A few threads at a low priority, for long work that people's moves must not wait for.

use std::num::NonZeroUsize;

use tokio::runtime::{Builder, Runtime};

use crate::values::error::{Error, Result};

#[derive(Debug)]
pub struct Backroom {
    /// Only its pool of blocking threads is used. It is `None` only while being dropped.
    pool: Option<Runtime>,
    threads: usize,
}

impl Backroom {
    /// By default it has half as many threads as there are cores.
    pub fn start(name: &str, threads: Option<NonZeroUsize>) -> std::io::Result<Self> {
        let half =
            || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self::open(name, threads.map_or_else(half, NonZeroUsize::get), lower_priority)
    }

    /// One whose threads have the priority of whoever first needs them.
    pub fn start_prompt(name: &str, threads: NonZeroUsize) -> std::io::Result<Self> {
        Self::open(name, threads.get(), || ())
    }

    fn open(name: &str, threads: usize, on_start: fn()) -> std::io::Result<Self> {
        let pool = Builder::new_current_thread()
            .max_blocking_threads(threads)
            .thread_name(name)
            .on_thread_start(on_start)
            .build()?;
        Ok(Self { pool: Some(pool), threads })
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Starts a job that nobody waits for. While the room is closing, it is dropped.
    pub fn begin(&self, job: impl FnOnce() + Send + 'static) {
        if let Some(pool) = &self.pool {
            pool.spawn_blocking(job);
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let pool = self.pool.as_ref().ok_or_else(Error::stopping)?;
        Ok(pool.spawn_blocking(job).await?)
    }
}

impl Drop for Backroom {
    fn drop(&mut self) {
        if let Some(pool) = self.pool.take() {
            pool.shutdown_background();
        }
    }
}

/// Only on Linux is the priority a thread's own; elsewhere this would slow the whole server.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "cannot lower a thread's priority");
    }
}
