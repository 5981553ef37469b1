//! The bounded queue of what is to be sent to one subscriber, which an edge drains.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::Arc;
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
pub struct Outbox(Arc<Mutex<Queue>>);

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
        self.bytes += post.len();
        self.posts.push_back(post);
    }

    fn dismiss(&mut self, reason: Error) {
        self.shut = true;
        self.dismissal = Some(reason.into());
    }
}

impl Outbox {
    pub fn new(backlog: NonZeroU32) -> Self {
        Self(Arc::new(Mutex::new(Queue { backlog: backlog.get() as usize, ..Queue::default() })))
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn push(&self, post: Post) {
        self.if_open(|queue| {
            if queue.posts.len() < queue.backlog {
                queue.push(post);
            } else {
                let limit = queue.backlog;
                queue.dismiss(Error::limit_reached(say!("error-limit-unread", limit = limit)));
            }
        });
    }

    pub fn dismiss(&self, reason: Error) {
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

    /// Takes nothing more. What waits can still be drained.
    pub fn shut(&self) {
        self.0.lock().shut = true;
    }

    /// Has the draining task woken by the next change, or says why the subscriber must go.
    pub fn listen(&self, waker: &Waker) -> Result<(), Error> {
        let mut queue = self.0.lock();
        queue.sleeper = Some(waker.clone());
        queue.dismissal.take().map_or(Ok(()), |reason| Err(*reason))
    }

    /// The draining task is running, and will [`listen`](Self::listen) again before it sleeps.
    pub fn attend(&self) {
        self.0.lock().sleeper = None;
    }

    pub fn pop(&self) -> Option<Post> {
        let mut queue = self.0.lock();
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
        let queue = self.0.lock();
        queue.posts.len() <= queue.backlog / 2 && queue.bytes < CROWDED_BYTES
    }
}
