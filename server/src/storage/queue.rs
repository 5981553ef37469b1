//! The queue for a database connection, which keeps a node working when more is asked than it can do.
//!
//! If all waited their turn, under overload each would be served just as its time ran out, and
//! nothing would ever finish, not even the opening of a connection. So once the queue is slow the
//! newest go first, and the oldest are told to try again.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

/// A queue is slow when someone has been in it this long.
const SLOW: Duration = Duration::from_millis(200);

#[derive(Clone, Debug)]
pub struct Queue(Arc<Mutex<State>>);

#[derive(Debug)]
struct State {
    free: u32,
    waiting: VecDeque<(Instant, oneshot::Sender<Turn>)>,
}

/// A turn, which goes to the next in line when it is dropped.
#[derive(Debug)]
pub struct Turn(Option<Queue>);

impl Queue {
    pub fn new(turns: u32) -> Self {
        Self(Arc::new(Mutex::new(State { free: turns, waiting: VecDeque::new() })))
    }

    /// Waits for a turn. Cancelling the wait loses nothing.
    pub async fn turn(&self) -> Turn {
        self.join(Instant::now()).await.unwrap_or(Turn(None))
    }

    fn join(&self, now: Instant) -> oneshot::Receiver<Turn> {
        let (call, called) = oneshot::channel();
        let mut state = self.0.lock();
        state.forget_gone();
        if state.free == 0 {
            state.waiting.push_back((now, call));
        } else {
            state.free -= 1;
            drop(state);
            let _ = call.send(Turn(Some(self.clone())));
        }
        called
    }

    /// Whoever is to have a turn that has been given up.
    fn next(&self) -> Option<oneshot::Sender<Turn>> {
        let mut state = self.0.lock();
        state.forget_gone();
        let slow = state.waiting.front().is_some_and(|(since, _)| since.elapsed() > SLOW);
        let next = if slow { state.waiting.pop_back() } else { state.waiting.pop_front() };
        state.free += u32::from(next.is_none());
        next.map(|(_, call)| call)
    }
}

impl State {
    fn forget_gone(&mut self) {
        while self.waiting.pop_front_if(|(_, call)| call.is_closed()).is_some() {}
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(queue) = self.0.take() else { return };
        while let Some(call) = queue.next() {
            match call.send(Self(Some(queue.clone()))) {
                Ok(()) => return,
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Who of two gets the only turn, when the first has waited since `since`.
    fn served_first(since: Instant) -> [bool; 2] {
        let queue = Queue::new(1);
        let holder = queue.join(since);
        let mut both = [queue.join(since), queue.join(Instant::now())];
        drop(holder);
        both.each_mut()
            .map(|called| called.try_recv())
            .map(|turn| turn.is_ok_and(|t| t.0.is_some()))
    }

    #[test]
    fn a_quick_queue_serves_the_oldest_and_a_slow_one_the_newest() {
        assert_eq!(served_first(Instant::now() + Duration::from_secs(3600)), [true, false]);
        assert_eq!(served_first(Instant::now() - 2 * SLOW), [false, true]);
    }

    #[test]
    fn those_who_give_up_lose_no_turn_and_leave_nothing_behind() {
        let (queue, long_ago) = (Queue::new(1), Instant::now() - 2 * SLOW);
        let (holder, mut patient) = (queue.join(long_ago), queue.join(long_ago));
        (0..100_000).for_each(|_| drop(queue.join(long_ago)));
        drop(holder);
        drop(patient.try_recv().unwrap());
        let state = queue.0.lock();
        assert_eq!((state.free, state.waiting.len()), (1, 0));
    }
}
