//! How often something may be asked for. Each node counts for itself.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use lozenge_words::Sentence;

use crate::values::error::{Error, Result};

/// One rate, kept for each key and shared by its clones. A whole minute's or hour's worth may come at once.
#[derive(Clone, Debug)]
pub struct Rate<K: Clone + Eq + Hash> {
    limiter: Option<Arc<DefaultKeyedRateLimiter<K>>>,
    /// The refusal, from the seconds to wait.
    why: fn(u64) -> Sentence,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    /// With no `per_minute` it allows everything.
    pub fn new(per_minute: Option<NonZeroU32>, why: fn(u64) -> Sentence) -> Self {
        Self { limiter: per_minute.map(|n| RateLimiter::keyed(Quota::per_minute(n)).into()), why }
    }

    pub fn hourly(per_hour: Option<NonZeroU32>, why: fn(u64) -> Sentence) -> Self {
        Self { limiter: per_hour.map(|n| RateLimiter::keyed(Quota::per_hour(n)).into()), why }
    }

    pub fn spend(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|until| {
            let seconds = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            Error::RateLimited { why: (self.why)(seconds), seconds }
        })
    }

    pub fn forget_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
