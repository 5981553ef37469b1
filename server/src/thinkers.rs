//! The threads on which bots think and the patience solver searches.
//!
//! They are few and run at a low priority, so that people's moves do not wait for them.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use lozenge_bots::{Budget, Level};
use lozenge_protocol::BotLevel;
use lozenge_rules::{Notation, Proof, View};
use tokio::runtime::{Builder, Runtime};

use crate::error::{Error, Result};
use crate::referee::Terms;

/// The least and the most that a bot thinks over one move.
const THOUGHT: std::ops::RangeInclusive<Duration> =
    Duration::from_millis(2)..=Duration::from_millis(250);
const MAX_REDEALS: u32 = 5000;

#[derive(Debug)]
pub struct Thinkers {
    /// Only its pool of blocking threads is used. It is `None` only while being dropped.
    pool: Option<Runtime>,
    threads: u32,
    /// Thoughts that wait or run, and a slowly falling peak of that number.
    busy: Arc<AtomicU32>,
    crowd: Arc<AtomicU32>,
}

impl Thinkers {
    pub fn start(threads: Option<NonZeroUsize>) -> std::io::Result<Self> {
        let half =
            || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        let threads = threads.map_or_else(half, NonZeroUsize::get);
        let pool = Builder::new_current_thread()
            .max_blocking_threads(threads)
            .thread_name("thinker")
            .on_thread_start(lower_priority)
            .build()?;
        Ok(Self {
            pool: Some(pool),
            threads: threads as u32,
            busy: Arc::default(),
            crowd: Arc::default(),
        })
    }

    /// A bot's move, from nothing but its seat's view, thought over for a share of `pace` that
    /// shrinks as more bots wait. It returns no sooner for an easy choice than for a hard one.
    pub async fn choose(
        &self,
        view: View,
        legal: Vec<Notation>,
        level: BotLevel,
        pace: Duration,
    ) -> Result<Notation> {
        let level = match level {
            BotLevel::Easy => Level::Easy,
            BotLevel::Normal => Level::Normal,
            BotLevel::Hard => Level::Hard,
        };
        let (threads, crowd) = (self.threads, self.crowd.clone());
        let place = Place::take(&self.busy);
        let thought = self.run(move || {
            let waiting = place.count();
            let crowd = settle(&crowd, waiting);
            let time = (pace * threads / (2 * crowd)).clamp(*THOUGHT.start(), *THOUGHT.end());
            let ready = Instant::now() + time;
            // The seed is fresh, and so has nothing to do with the match's.
            (lozenge_bots::choose(&view, &legal, level, Budget::time(time), rand::random()), ready)
        });
        let (mv, ready) = thought.await?;
        tokio::time::sleep_until(ready.into()).await;
        mv.ok_or_else(|| Error::internal("a bot found no move"))
    }

    /// How many deals of `proof` must be passed over to reach one that the solver wins.
    pub async fn redeals(&self, terms: Terms, mut proof: Proof) -> Result<u32> {
        let terms = Arc::new(terms);
        // One deal is one job, so that bots' thoughts get their turns in between.
        for redeals in 0..MAX_REDEALS {
            proof.redeals = redeals;
            let (terms, seed) = (terms.clone(), proof.seed());
            if self.run(move || lozenge_bots::winnable(&terms.start(terms.seats, &seed))).await? {
                return Ok(redeals);
            }
        }
        Err(Error::internal("the solver found no winnable deal"))
    }

    async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let pool = self.pool.as_ref().ok_or(Error::Unavailable("the server is stopping"))?;
        Ok(pool.spawn_blocking(job).await?)
    }
}

/// A queue drains between one round of bots' moves and the next, so its length at one instant
/// would grant long thoughts that the next round then waits for. Its recent peak does not.
fn settle(crowd: &AtomicU32, waiting: u32) -> u32 {
    let before = crowd.load(Ordering::Relaxed);
    let now = waiting.max(before - before.div_ceil(32)).max(1);
    crowd.store(now, Ordering::Relaxed);
    now
}

impl Drop for Thinkers {
    fn drop(&mut self) {
        if let Some(pool) = self.pool.take() {
            pool.shutdown_background();
        }
    }
}

/// A place in the count of busy thoughts, given up however the thought ends.
struct Place(Arc<AtomicU32>);

impl Place {
    fn take(busy: &Arc<AtomicU32>) -> Self {
        busy.fetch_add(1, Ordering::Relaxed);
        Self(busy.clone())
    }

    fn count(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

/// Only on Linux is the priority a thread's own; elsewhere this would slow the whole server.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "cannot lower the bots' priority");
    }
}
