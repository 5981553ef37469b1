//! The bounded queue of what is to be sent to one socket.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes};
use lozenge_protocol::ServerMessage;
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};

use crate::error::Error;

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

pub(super) type Queue = mpsc::Receiver<Frame>;

/// Pushing never waits, so a client that stops reading slows nobody: it is dismissed, and can resume.
#[derive(Clone, Debug)]
pub struct Outbox(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    frames: mpsc::Sender<Frame>,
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
        let shared = Shared { frames, state: Mutex::new(State::Open), dismissal: Notify::new() };
        (Self(Arc::new(shared)), queue)
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn push(&self, frame: Frame) {
        let mut state = self.0.state.lock();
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
        let _ = self.0.frames.send(frame).await;
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.0.frames.capacity() < self.0.frames.max_capacity() / 2
    }
}
