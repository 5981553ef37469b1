//! The bounded queue of what is to be sent to one subscriber, which an edge drains.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::num::NonZeroU32;
use std::sync::{Arc, Weak};
use std::task::Waker;

use lozenge_words::say;
use parking_lot::Mutex;

use super::post::Post;
use crate::values::error::Error;

/// While this much waits to be sent, the subscriber's next command waits too.
const CROWDED_BYTES: usize = 64 * 1024;
/// The room that an emptied queue keeps.
const USUAL_POSTS: usize = 4;

/// Pushing never waits, so a client that stops reading slows nobody: it is dismissed, and can resume.
#[derive(Clone, Debug)]
pub struct Outbox(Arc<Shared>);

/// An edge's way to empty an outbox from any thread, which spares it the waking of its task.
pub trait Drain: Debug + Send + Sync {
    /// Sends what can go without waiting, and returns whether that was all.
    fn drain(&self, outbox: &Outbox) -> bool;
}

#[derive(Debug)]
struct Shared {
    queue: Mutex<Queue>,
    /// Weak, so that whoever still holds the outbox keeps no connection open.
    drain: Weak<dyn Drain>,
}

#[derive(Debug, Default)]
struct Queue {
    posts: VecDeque<Post>,
    /// The most posts that may wait.
    backlog: usize,
    /// The size of those that do.
    bytes: usize,
    /// Once a post has been dropped no later one may go, or the client would not see the gap.
    shut: bool,
    /// Why the subscriber must go, until it takes note.
    dismissal: Option<Box<Error>>,
    /// The draining task, while it needs waking.
    sleeper: Option<Waker>,
}

impl Queue {
    fn push(&mut self, post: Post) {
        if matches!(post, Post::Broken) {
            self.dismiss(Error::internal("a message to a socket could not be encoded"));
        } else if self.posts.len() < self.backlog {
            self.bytes += post.len();
            self.posts.push_back(post);
        } else {
            self.dismiss(Error::limit_reached(say!("error-limit-unread", limit = self.backlog)));
        }
    }

    fn dismiss(&mut self, reason: Error) {
        self.shut = true;
        self.dismissal = Some(reason.into());
    }
}

impl Outbox {
    pub fn new(backlog: NonZeroU32, drain: Weak<dyn Drain>) -> Self {
        let queue = Queue { backlog: backlog.get() as usize, ..Queue::default() };
        Self(Arc::new(Shared { queue: queue.into(), drain }))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn push(&self, post: Post) {
        self.if_open(|queue| queue.push(post));
    }

    /// Pushes without waking anyone, for a caller who will then [`flush`](Self::flush).
    pub fn put(&self, post: Post) {
        let mut queue = self.0.queue.lock();
        if !queue.shut {
            queue.push(post);
        }
    }

    /// Sends what waits, on this thread. A draining task that is awake is left to do it, so that
    /// a move's update and its answer leave in one write.
    pub fn flush(&self) {
        let (is_asleep, is_shut) = {
            let queue = self.0.queue.lock();
            (queue.sleeper.is_some(), queue.shut)
        };
        if is_asleep && (is_shut || !self.0.drain.upgrade().is_some_and(|edge| edge.drain(self))) {
            let sleeper = self.0.queue.lock().sleeper.take();
            sleeper.into_iter().for_each(Waker::wake);
        }
    }

    pub fn dismiss(&self, reason: Error) {
        self.if_open(|queue| queue.dismiss(reason));
    }

    fn if_open(&self, change: impl FnOnce(&mut Queue)) {
        let mut queue = self.0.queue.lock();
        if !queue.shut {
            change(&mut queue);
            let sleeper = queue.sleeper.take();
            drop(queue);
            sleeper.into_iter().for_each(Waker::wake);
        }
    }

    /// Takes nothing more. What waits can still be drained.
    pub fn shut(&self) {
        self.0.queue.lock().shut = true;
    }

    /// Has the draining task woken by the next change, or says why the subscriber must go.
    pub fn listen(&self, waker: &Waker) -> Result<(), Error> {
        let mut queue = self.0.queue.lock();
        queue.sleeper = Some(waker.clone());
        queue.dismissal.take().map_or(Ok(()), |reason| Err(*reason))
    }

    /// The draining task is running, and will [`listen`](Self::listen) again before it sleeps.
    pub fn attend(&self) {
        self.0.queue.lock().sleeper = None;
    }

    pub fn pop(&self) -> Option<Post> {
        let mut queue = self.0.queue.lock();
        let post = queue.posts.pop_front();
        match &post {
            Some(post) => queue.bytes -= post.len(),
            None => queue.posts.shrink_to(USUAL_POSTS),
        }
        post
    }

    /// Whether the client has taken most of what it was sent. One answer can be a whole log, so a
    /// count of posts alone would let a client that asks and never reads hold gigabytes.
    pub fn has_room(&self) -> bool {
        let queue = self.0.queue.lock();
        queue.posts.len() <= queue.backlog / 2 && queue.bytes < CROWDED_BYTES
    }
}
