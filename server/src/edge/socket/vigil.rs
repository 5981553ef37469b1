//! Noticing a socket that has gone silent, at little cost to a busy node or an idle one.

use std::pin::Pin;
use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::{Instant, Sleep, sleep_until};

/// The longest that a ping's answer is waited for.
const PONG: Duration = Duration::from_secs(15);
/// Sockets are pinged together, at so many moments in each heartbeat. Waking a thread for one
/// ping would cost more than the ping.
const ROUNDS: u32 = 50;

#[derive(Debug)]
pub struct Vigil {
    heartbeat: Duration,
    deadline: Instant,
    pinged: bool,
    /// It may ring before the deadline, so that a message need not take the timers' shared lock.
    alarm: Pin<Box<Sleep>>,
}

/// What a silence calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Ping,
    GiveUp,
}

impl Vigil {
    /// The first silence lasts `first`.
    pub fn new(first: Duration, heartbeat: Duration) -> Self {
        let deadline = Instant::now() + first;
        Self { heartbeat, deadline, pinged: false, alarm: Box::pin(sleep_until(deadline)) }
    }

    pub fn heard(&mut self) {
        self.deadline = round_down(Instant::now() + self.heartbeat, self.heartbeat / ROUNDS);
        if std::mem::take(&mut self.pinged) || self.deadline < self.alarm.deadline() {
            self.alarm.as_mut().reset(self.deadline);
        }
    }

    /// Cancelling the wait loses nothing.
    pub async fn silence(&mut self) -> Silence {
        loop {
            self.alarm.as_mut().await;
            if self.deadline <= Instant::now() {
                break;
            }
            self.alarm.as_mut().reset(self.deadline);
        }
        self.deadline = Instant::now() + self.heartbeat.min(PONG);
        self.alarm.as_mut().reset(self.deadline);
        if std::mem::replace(&mut self.pinged, true) { Silence::GiveUp } else { Silence::Ping }
    }
}

fn round_down(at: Instant, step: Duration) -> Instant {
    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    let past = (at - *EPOCH).as_nanos().checked_rem(step.as_nanos()).unwrap_or(0);
    at - Duration::from_nanos(past as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deadlines_share_a_moment_in_each_step_and_are_never_put_later() {
        let (second, from) = (Duration::from_secs(1), Instant::now() + Duration::from_secs(3600));
        let wanted = (0..3000).map(|ms| from + Duration::from_millis(ms));
        let mut moments: Vec<_> = wanted.clone().map(|at| round_down(at, second)).collect();
        assert!(wanted.zip(&moments).all(|(at, &moment)| moment <= at && at - moment < second));
        moments.dedup();
        assert!(matches!(moments.len(), 3 | 4), "{moments:?}");
    }
}
