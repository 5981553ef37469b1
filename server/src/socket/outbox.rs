//! The bounded queue of what is to be sent to one socket.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::task::Waker;

use parking_lot::Mutex;

use super::Frame;
use crate::error::Error;

/// While this much waits to be sent, the socket's next command waits too.
const CROWDED_BYTES: usize = 64 * 1024;
/// The room that an emptied queue keeps.
const USUAL_FRAMES: usize = 4;

/// Pushing never waits, so a client that stops reading slows nobody: it is dismissed, and can resume.
#[derive(Clone, Debug)]
pub struct Outbox(Arc<Mutex<Queue>>);

#[derive(Debug, Default)]
struct Queue {
    frames: VecDeque<Frame>,
    /// The most frames that may wait.
    backlog: usize,
    /// The size of those that do.
    bytes: usize,
    /// Once a frame has been dropped no later one may go, or the client would not see the gap.
    shut: bool,
    /// Why the socket must close, until it takes note.
    dismissal: Option<Box<Error>>,
    /// The socket's task, while it needs waking.
    sleeper: Option<Waker>,
}

impl Queue {
    fn push(&mut self, frame: Frame) {
        self.bytes += frame.len();
        self.frames.push_back(frame);
    }

    fn dismiss(&mut self, reason: Error) {
        self.shut = true;
        self.dismissal = Some(reason.into());
    }
}

impl Outbox {
    pub(super) fn new(backlog: NonZeroU32) -> Self {
        Self(Arc::new(Mutex::new(Queue { backlog: backlog.get() as usize, ..Queue::default() })))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn push(&self, frame: Frame) {
        self.if_open(|queue| {
            if queue.frames.len() < queue.backlog {
                queue.push(frame);
            } else {
                let limit = queue.backlog;
                queue.dismiss(Error::LimitReached { what: "unread messages", limit });
            }
        });
    }

    pub(super) fn dismiss(&self, reason: Error) {
        self.if_open(|queue| queue.dismiss(reason));
    }

    fn if_open(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.0.lock();
        if !queue.shut {
            change(&mut queue);
            let sleeper = queue.sleeper.take();
            drop(queue);
            sleeper.into_iter().for_each(Waker::wake);
        }
    }

    /// Queues a closing socket's last frames, whatever the backlog.
    pub(super) fn finish(&self, last: impl IntoIterator<Item = Frame>) {
        let mut queue = self.0.lock();
        queue.shut = true;
        last.into_iter().for_each(|frame| queue.push(frame));
    }

    /// Has the socket's task woken by the next change, or says why the socket must close.
    pub(super) fn listen(&self, waker: &Waker) -> Result<(), Error> {
        let mut queue = self.0.lock();
        queue.sleeper = Some(waker.clone());
        queue.dismissal.take().map_or(Ok(()), |reason| Err(*reason))
    }

    /// The socket's task is running, and will [`listen`](Self::listen) again before it sleeps.
    pub(super) fn attend(&self) {
        self.0.lock().sleeper = None;
    }

    pub(super) fn pop(&self) -> Option<Frame> {
        let mut queue = self.0.lock();
        let frame = queue.frames.pop_front();
        match &frame {
            Some(frame) => queue.bytes -= frame.len(),
            None => queue.frames.shrink_to(USUAL_FRAMES),
        }
        frame
    }

    /// Whether the client has taken most of what it was sent. One answer can be a whole log, so a
    /// count of frames alone would let a client that asks and never reads hold gigabytes.
    pub(super) fn has_room(&self) -> bool {
        let queue = self.0.lock();
        queue.frames.len() <= queue.backlog / 2 && queue.bytes < CROWDED_BYTES
    }
}
