//! Both directions of one WebSocket. Whatever its task waits for, the outbox is written meanwhile.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::{SinkExt, StreamExt};
use lozenge_protocol::{ErrorCode, ServerMessage};
use lozenge_words::{Sentence, say};
use tokio_tungstenite::tungstenite;

use crate::edge::problem;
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
    socket: WebSocket,
    outbox: Outbox,
    /// The link's own frames, which go once the outbox is empty.
    own: std::vec::IntoIter<Message>,
    max_message_bytes: usize,
    unflushed: bool,
}

impl Link {
    pub fn new(socket: WebSocket, outbox: Outbox, max_message_bytes: usize) -> Self {
        Self { socket, outbox, own: Default::default(), max_message_bytes, unflushed: false }
    }

    pub fn ping(&mut self) {
        self.own = vec![Message::Ping(Default::default())].into_iter();
    }

    /// The client's next message, once it has taken most of what it was sent.
    pub async fn next(&mut self) -> Result<Message, Ending> {
        poll_fn(|cx| {
            self.tend(cx)?;
            if !self.outbox.has_room() {
                return Poll::Pending;
            }
            let message = ready!(self.socket.poll_next_unpin(cx)).ok_or(Ending::Quietly)?;
            Poll::Ready(message.map_err(|error| why(error, self.max_message_bytes)))
        })
        .await
    }

    /// Waits for `command`. What its last step queues is left for [`next`](Self::next), so that a
    /// move's update and its answer leave in one write.
    pub async fn during(
        &mut self,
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
    pub async fn close(&mut self, ending: Ending) {
        let (code, reason) = match ending {
            Ending::Quietly => (close_code::NORMAL, None),
            Ending::Restart => (close_code::RESTART, None),
            Ending::Because(reason) if reason.code() == ErrorCode::TooLarge => {
                (close_code::SIZE, Some(reason))
            }
            Ending::Because(reason) => (close_code::POLICY, Some(reason)),
        };
        let error =
            |reason: Error| ServerMessage::Error { id: None, problem: problem::report(&reason) };
        let told = reason.map(|reason| frame(Post::of(&error(reason))));
        self.outbox.shut();
        self.own = Vec::from_iter(told.into_iter().chain([closing(code)])).into_iter();
        poll_fn(|cx| {
            let sent = self.poll_send(cx).map(drop);
            // Hanging up with input unread resets the connection, which could lose those frames.
            while let Some(Ok(_)) = ready!(self.socket.poll_next_unpin(cx)) {}
            // The rest of an oversized message is never read, so that client gets all the time.
            if code == close_code::SIZE { Poll::Pending } else { sent }
        })
        .await;
    }

    /// Writes as much as the client takes, and sees to it that the task is woken to write more.
    fn tend(&mut self, cx: &mut Context<'_>) -> Result<(), Ending> {
        self.outbox.listen(cx.waker()).map_err(Ending::Because)?;
        match self.poll_send(cx) {
            Poll::Ready(Err(_)) => Err(Ending::Quietly),
            Poll::Ready(Ok(())) | Poll::Pending => Ok(()),
        }
    }

    /// All the frames that wait share one flush.
    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), axum::Error>> {
        loop {
            ready!(self.socket.poll_ready_unpin(cx))?;
            let Some(next) = self.outbox.pop().map(frame).or_else(|| self.own.next()) else {
                break;
            };
            self.socket.start_send_unpin(next)?;
            self.unflushed = true;
        }
        if self.unflushed {
            ready!(self.socket.poll_flush_unpin(cx))?;
            self.unflushed = false;
        }
        Poll::Ready(Ok(()))
    }
}

fn frame(post: Post) -> Message {
    match post {
        Post::Encoded(json) => json.try_into().map_or_else(|_| frame(Post::Broken), Message::Text),
        Post::Closed(match_id, why) => {
            frame(Post::of(&ServerMessage::Closed { match_id, problem: problem::report(&why) }))
        }
        Post::Broken => closing(close_code::ERROR),
    }
}

fn closing(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
}

/// The reason to give for a broken read, if the client is still there to hear one.
fn why(error: axum::Error, limit: usize) -> Ending {
    use tungstenite::Error as Broken;
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    Ending::Because(match error.into_inner().downcast_ref() {
        Some(Broken::Capacity(_)) => {
            Error::Refused(ErrorCode::TooLarge, say!("error-message-large", limit = limit))
        }
        Some(Broken::Protocol(ResetWithoutClosingHandshake)) => return Ending::Quietly,
        Some(broken @ (Broken::Protocol(_) | Broken::Utf8(_))) => {
            // not-words: the WebSocket library's own message.
            Error::malformed(Sentence::verbatim(broken.to_string()))
        }
        _ => return Ending::Quietly,
    })
}
