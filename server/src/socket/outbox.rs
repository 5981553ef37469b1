//! The bounded queue of what is to be sent to one socket.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes};
use lozenge_protocol::ServerMessage;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};

use crate::error::Error;

/// While this much waits to be sent, the socket's next command waits too.
const CROWDED_BYTES: usize = 64 * 1024;

/// Something to send. Its text is shared, so it is cheap to hand to many sockets.
#[derive(Clone, Debug)]
pub enum Frame {
    Text(Utf8Bytes),
    Ping,
    Close(u16),
}

impl Frame {
    pub fn of(message: &ServerMessage) -> Self {
        match serde_json::to_string(message) {
            Ok(text) => Self::Text(text.into()),
            Err(error) => {
                Error::internal(error).log();
                Self::Close(axum::extract::ws::close_code::ERROR)
            }
        }
    }

    fn len(&self) -> usize {
        if let Self::Text(text) = self { text.len() } else { 0 }
    }
}

impl From<Frame> for Message {
    fn from(frame: Frame) -> Self {
        match frame {
            Frame::Text(text) => Self::Text(text),
            Frame::Ping => Self::Ping(Default::default()),
            Frame::Close(code) => {
                Self::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
            }
        }
    }
}

/// The writer's end of an outbox.
#[derive(Debug)]
pub(super) struct Queue {
    frames: mpsc::Receiver<Frame>,
    shared: Arc<Shared>,
}

impl Queue {
    pub async fn recv(&mut self) -> Option<Frame> {
        let frame = self.frames.recv().await?;
        self.shared.bytes.fetch_sub(frame.len(), Ordering::Relaxed);
        self.shared.progress.notify_waiters();
        Some(frame)
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }
}

/// Pushing never waits, so a client that stops reading slows nobody: it is dismissed, and can resume.
#[derive(Clone, Debug)]
pub struct Outbox(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    frames: mpsc::Sender<Frame>,
    /// The size of the frames that wait.
    bytes: AtomicUsize,
    progress: Notify,
    state: Mutex<State>,
    dismissal: Notify,
}

#[derive(Debug)]
enum State {
    Open,
    /// The reason, until the socket takes it.
    Dismissed(Option<Box<Error>>),
}

impl Outbox {
    pub(super) fn new(backlog: NonZeroU32) -> (Self, Queue) {
        let (frames, queue) = mpsc::channel(backlog.get() as usize);
        let (bytes, progress, dismissal) = Default::default();
        let shared =
            Arc::new(Shared { frames, bytes, progress, state: State::Open.into(), dismissal });
        (Self(shared.clone()), Queue { frames: queue, shared })
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn push(&self, frame: Frame) {
        let mut state = self.0.state.lock();
        self.0.bytes.fetch_add(frame.len(), Ordering::Relaxed);
        // Once a frame has been dropped no later one may go, or the client would not see the gap.
        if matches!(*state, State::Open) && self.0.frames.try_send(frame).is_err() {
            let limit = self.0.frames.max_capacity();
            self.shut(&mut state, Error::LimitReached { what: "unread messages", limit });
        }
    }

    pub(super) fn dismiss(&self, reason: Error) {
        let mut state = self.0.state.lock();
        if matches!(*state, State::Open) {
            self.shut(&mut state, reason);
        }
    }

    fn shut(&self, state: &mut State, reason: Error) {
        *state = State::Dismissed(Some(reason.into()));
        self.0.dismissal.notify_one();
    }

    pub(super) async fn dismissed(&self) -> Error {
        loop {
            self.0.dismissal.notified().await;
            if let State::Dismissed(reason) = &mut *self.0.state.lock()
                && let Some(reason) = reason.take()
            {
                return *reason;
            }
        }
    }

    /// Queues one of a closing socket's last frames, waiting for room.
    pub(super) async fn push_last(&self, frame: Frame) {
        self.0.bytes.fetch_add(frame.len(), Ordering::Relaxed);
        let _ = self.0.frames.send(frame).await;
    }

    /// Waits until the client has taken most of what it was sent. One answer can be a whole log,
    /// so a count of frames alone would let a client that asks and never reads hold gigabytes.
    pub(super) async fn room(&self) {
        let Shared { frames, bytes, progress, .. } = &*self.0;
        loop {
            let progress = progress.notified();
            if frames.capacity() >= frames.max_capacity() / 2
                && bytes.load(Ordering::Relaxed) < CROWDED_BYTES
            {
                return;
            }
            progress.await;
        }
    }
}
