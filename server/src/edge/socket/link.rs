//! Both directions of one WebSocket. Whatever its task waits for, the outbox is written meanwhile.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use hyper::upgrade::Upgraded;
use lozenge_languages::Language;
use lozenge_protocol::{ErrorCode, ServerMessage};
use lozenge_words::{Sentence, say};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};

use super::wire::Wire;
use crate::edge::problem;
use crate::edge::settings::Bounds;
use crate::service::{Outbox, Post};
use crate::values::error::Error;

/// Why a socket closes.
#[derive(Debug)]
pub enum Ending {
    /// The client has left, or has been told why already.
    Quietly,
    Restart,
    Because(Error),
}

pub struct Link {
    wire: Arc<Wire>,
    outbox: Outbox,
    max_message_bytes: usize,
    language: Language,
}

impl Link {
    pub fn new(io: Upgraded, bounds: &Bounds, language: Language) -> Self {
        let &Bounds { max_message_bytes, socket_backlog, .. } = bounds;
        let wire = Arc::new(Wire::new(io, max_message_bytes, language));
        let outbox = Outbox::new(socket_backlog, Arc::<Wire>::downgrade(&wire));
        Self { wire, outbox, max_message_bytes, language }
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn ping(&self) {
        self.wire.queue(None, Message::Ping(Default::default()));
    }

    /// The client's next message, once it has taken most of what it was sent.
    pub async fn next(&self) -> Result<Message, Ending> {
        poll_fn(|cx| {
            let is_written = self.tend(cx)?;
            // Only a write that is under way will wake the task when there is room again.
            if !is_written && !self.outbox.has_room() {
                return Poll::Pending;
            }
            self.wire.poll_read(cx).map_err(|error| why(&error, self.max_message_bytes))
        })
        .await
    }

    /// Waits for `command`. What its last step queues is left for [`next`](Self::next), so that a
    /// move's update and its answer leave in one write.
    pub async fn during(
        &self,
        mut command: Pin<Box<impl Future<Output = ()>>>,
    ) -> Result<(), Ending> {
        poll_fn(move |cx| {
            self.outbox.attend();
            let done = command.as_mut().poll(cx);
            if done.is_pending() {
                self.tend(cx)?;
            }
            done.map(Ok)
        })
        .await
    }

    /// Sends what is still queued and the reason for closing, and waits for the client to go.
    pub async fn close(&self, ending: Ending) {
        let (code, reason) = match ending {
            Ending::Quietly => (CloseCode::Normal, None),
            Ending::Restart => (CloseCode::Restart, None),
            Ending::Because(reason) => match reason.code() {
                ErrorCode::TooLarge => (CloseCode::Size, Some(reason)),
                ErrorCode::Internal => (CloseCode::Error, Some(reason)),
                _ => (CloseCode::Policy, Some(reason)),
            },
        };
        let error = |reason: Error| ServerMessage::Error {
            id: None,
            problem: problem::report(&reason, self.language),
        };
        let told = reason.map(|reason| Post::of(&error(reason)));
        self.outbox.shut();
        let last = std::iter::from_fn(|| self.outbox.pop()).chain(told);
        self.wire.queue(last, Message::Close(Some(CloseFrame { code, reason: "".into() })));
        poll_fn(|cx| {
            let sent = self.wire.poll_write(&self.outbox, cx).map(drop);
            // Hanging up with input unread resets the connection, which could lose those frames.
            while ready!(self.wire.poll_read(cx)).is_ok() {}
            // The rest of an oversized message is never read, so that client gets all the time.
            if code == CloseCode::Size { Poll::Pending } else { sent }
        })
        .await;
    }

    /// Writes as much as the client takes, and sees to it that the task is woken to write more.
    /// Returns whether it took all.
    fn tend(&self, cx: &mut Context<'_>) -> Result<bool, Ending> {
        self.outbox.listen(cx.waker()).map_err(Ending::Because)?;
        match self.wire.poll_write(&self.outbox, cx) {
            Poll::Ready(Err(_)) => Err(Ending::Quietly),
            written => Ok(written.is_ready()),
        }
    }
}

/// The reason to give for a broken read, if the client is still there to hear one.
fn why(error: &tungstenite::Error, limit: usize) -> Ending {
    use tungstenite::Error as Broken;
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    Ending::Because(match error {
        Broken::Capacity(_) => {
            Error::Refused(ErrorCode::TooLarge, say!("error-message-large", limit = limit))
        }
        Broken::Protocol(ResetWithoutClosingHandshake) => return Ending::Quietly,
        // not-words: the WebSocket library's own message.
        Broken::Protocol(_) | Broken::Utf8(_) => {
            Error::malformed(Sentence::verbatim(error.to_string()))
        }
        _ => return Ending::Quietly,
    })
}
