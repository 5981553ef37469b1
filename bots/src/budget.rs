//! How much a bot may think about one move, and the meter that holds it to that.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Reading a clock costs about as much as a step, so it is read only once in this many.
const STEPS_BETWEEN_READINGS: u64 = 32;

/// The most that a bot may think about one move. It may use less.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    steps: u64,
    time: Option<(Duration, fn() -> Duration)>,
}

impl Budget {
    /// This much time on the wall clock.
    pub fn time(time: Duration) -> Self {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::time_on(time, || EPOCH.elapsed())
    }

    /// This much time on a clock of the caller's, such as a thread's processor time.
    pub fn time_on(time: Duration, clock: fn() -> Duration) -> Self {
        Self { steps: u64::MAX, time: Some((time, clock)) }
    }

    /// This many steps, each about one move tried. The same seed then always gives the same move.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, time: None }
    }

    pub(crate) fn start(self) -> Meter {
        let deadline = self.time.map(|(time, clock)| (clock().saturating_add(time), clock));
        Meter { taken: 0, allowed: self.steps, deadline }
    }
}

/// A budget that is being spent.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    taken: u64,
    allowed: u64,
    deadline: Option<(Duration, fn() -> Duration)>,
}

/// The budget has run out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

impl Meter {
    /// Pays for one step. Once it has failed, it always does.
    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Spent> {
        if self.taken.is_multiple_of(STEPS_BETWEEN_READINGS)
            && self.deadline.is_some_and(|(deadline, clock)| clock() >= deadline)
        {
            self.allowed = 0;
        }
        if self.taken >= self.allowed {
            return Err(Spent);
        }
        self.taken += 1;
        Ok(())
    }
}
