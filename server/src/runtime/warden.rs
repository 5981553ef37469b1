//! Threads for the code of a game from outside, so that a call which hangs holds up one match only.
//!
//! A thread cannot be stopped. One that hangs is left behind at the lowest priority, and the call
//! that it runs is refused until it returns.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use lozenge_rules::{Call, GameId};
use lozenge_words::say;
use parking_lot::Mutex;
use tokio::runtime::{Handle, RuntimeFlavor};

use super::backroom::Backroom;
use crate::values::error::Error;

/// How long one call may take: less than a match may be held for.
const PATIENCE: Duration = Duration::from_secs(3);
/// How long a call may keep its caller's thread from other matches' work.
const MOMENT: Duration = Duration::from_millis(2);
/// With so many calls hanging a match is given up, and a game is closed to spare the server.
const MOST_IN_A_MATCH: usize = 3;
const MOST_IN_A_GAME: usize = 64;
const THREADS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

#[derive(Debug)]
pub struct Warden {
    game: GameId,
    /// People's moves have the usual priority, and searches a low one.
    moves: Backroom,
    searches: Backroom,
    hung: Arc<Mutex<HashSet<Call>>>,
}

impl Warden {
    pub fn start(game: GameId) -> std::io::Result<Self> {
        let moves = Backroom::start_prompt(game.text(), THREADS)?;
        let searches = Backroom::start(game.text(), Some(THREADS))?;
        Ok(Self { game, moves, searches, hung: Arc::default() })
    }

    /// Runs `job`. Rules cannot fail but by a panic, so that is what this does if the job hangs;
    /// every caller already keeps a panic to its own match.
    pub fn run(&self, call: Call, job: Box<dyn FnOnce() + Send>) {
        self.admit(call);
        let ((ending, ended), thread) = (mpsc::channel::<()>(), Arc::new(AtomicI32::new(0)));
        let running = Running { call, hung: self.hung.clone(), ending: Some(ending) };
        let (room, own) =
            (if call.is_search { &self.searches } else { &self.moves }, thread.clone());
        room.begin(move || {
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
            drop(hung);
            panic!("the game {} has not answered in {PATIENCE:?}", self.game);
        }
    }

    /// A closed game is no fault of this match, so it unwinds with an error that says to try again.
    fn admit(&self, call: Call) {
        let (hung, game) = (self.hung.lock(), self.game);
        let in_match = hung.iter().filter(|other| other.table == call.table).count();
        let refusal = if hung.contains(&call) || in_match >= MOST_IN_A_MATCH {
            Error::internal(format!("the game {game} still hangs in an earlier call"))
        } else if hung.len() >= MOST_IN_A_GAME {
            Error::Unavailable(say!("error-game-closed", game = game.text()))
        } else {
            return;
        };
        drop(hung);
        resume_unwind(Box::new(refusal));
    }
}

/// Ends a call's time among the hung, and wakes its caller, however the call ends.
struct Running {
    call: Call,
    hung: Arc<Mutex<HashSet<Call>>>,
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
