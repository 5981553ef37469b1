//! Threads for the code of a game from outside, so that a call which hangs holds up one match only.
//!
//! A thread cannot be stopped. One that hangs is left behind at the lowest priority, and the call
//! that it runs is refused until it returns.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use lozenge_rules::GameId;
use parking_lot::Mutex;
use tokio::runtime::{Handle, RuntimeFlavor};

use super::backroom::Backroom;

/// How long one call may take.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long a call may keep its caller's thread from other matches' work.
const MOMENT: Duration = Duration::from_millis(2);
/// With so many calls hanging a game is refused altogether, to spare the server.
const MOST_HUNG: usize = 32;
const THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

#[derive(Debug)]
pub struct Warden {
    game: GameId,
    room: Backroom,
    hung: Arc<Mutex<HashSet<u64>>>,
}

impl Warden {
    pub fn start(game: GameId) -> std::io::Result<Self> {
        Ok(Self { game, room: Backroom::start(game.text(), Some(THREADS))?, hung: Arc::default() })
    }

    /// Runs `job`, which is known by the number `call`. Rules cannot fail but by a panic, so that is
    /// what this does if the job hangs; every caller already keeps a panic to its own match.
    pub fn run(&self, call: u64, job: Box<dyn FnOnce() + Send>) {
        let game = self.game;
        let is_refused = |hung: &HashSet<u64>| hung.contains(&call) || hung.len() >= MOST_HUNG;
        assert!(!is_refused(&self.hung.lock()), "the game {game} still hangs in an earlier call");

        let ((ending, ended), thread) = (mpsc::channel::<()>(), Arc::new(AtomicI32::new(0)));
        let (running, own) =
            (Running { call, hung: self.hung.clone(), ending: Some(ending) }, thread.clone());
        self.room.begin(move || {
            let _running = running;
            own.store(thread_id(), Ordering::Relaxed);
            job();
        });
        let is_over = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected);
        if is_over(MOMENT) || aside(|| is_over(PATIENCE)) {
            return;
        }
        let mut hung = self.hung.lock();
        if !is_over(Duration::ZERO) {
            hung.insert(call);
            put_last(thread.load(Ordering::Relaxed));
            panic!("the game {game} has not answered in {PATIENCE:?}");
        }
    }
}

/// Ends a call's time among the hung, and wakes its caller, however the call ends.
struct Running {
    call: u64,
    hung: Arc<Mutex<HashSet<u64>>>,
    ending: Option<mpsc::Sender<()>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        let mut hung = self.hung.lock();
        hung.remove(&self.call);
        self.ending = None;
    }
}

/// Waits while another thread takes over this one's tasks.
fn aside<T>(wait: impl FnOnce() -> T) -> T {
    match Handle::try_current().map(|runtime| runtime.runtime_flavor()) {
        Ok(RuntimeFlavor::MultiThread) => tokio::task::block_in_place(wait),
        _ => wait(),
    }
}

// Only on Linux is the priority a thread's own.

fn thread_id() -> i32 {
    #[cfg(target_os = "linux")]
    return rustix::thread::gettid().as_raw_nonzero().get();
    #[cfg(not(target_os = "linux"))]
    0
}

fn put_last(thread: i32) {
    if let Some(thread) = rustix::process::Pid::from_raw(thread)
        && let Err(error) = rustix::process::setpriority_process(Some(thread), 19)
    {
        tracing::warn!(%error, "cannot lower a hung thread's priority");
    }
}
