//! One WebSocket: reading its commands in order, writing its outbox, and closing it.

mod commands;
mod outbox;
mod registry;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, close_code};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use lozenge_protocol::ServerMessage;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite;

use self::commands::Session;
use self::outbox::Queue;
pub use self::outbox::{Frame, Outbox};
pub use self::registry::{Admission, Sockets};
use crate::error::Error;
use crate::limits::allow_one_more;
use crate::node::Node;

/// How long a closing socket has to take its last messages.
const FAREWELL: Duration = Duration::from_secs(1);

pub async fn serve(node: Arc<Node>, socket: WebSocket, admission: Admission) {
    let (outbox, queue) = Outbox::new(node.limits.socket_backlog);
    let (sink, mut stream) = socket.split();
    let mut session = Session::new(node.clone(), outbox.clone(), admission);
    let mut writer = std::pin::pin!(write(sink, queue));
    // The reader goes first, so that a move's update and its answer leave in one write.
    let ending = tokio::select! {
        biased;
        reason = outbox.dismissed() => Ending::Because(reason),
        ending = read(&node, &mut stream, &mut session, &outbox) => ending,
        _ = &mut writer => return,
    };
    drop(session);
    let farewell = async { tokio::join!(writer, Box::pin(close(ending, &outbox, stream))) };
    let _ = timeout(FAREWELL, farewell).await;
}

/// Why a socket closes.
#[derive(Debug)]
enum Ending {
    /// The client has left, or has been told why already.
    Quietly,
    Restart,
    Because(Error),
}

async fn read(
    node: &Node,
    stream: &mut SplitStream<WebSocket>,
    session: &mut Session,
    outbox: &Outbox,
) -> Ending {
    let hello_by = Instant::now() + node.limits.read_timeout_ms;
    let (mut pinged, mut pings) = (false, Pings { since: Instant::now(), count: 0 });
    let mut stopping = std::pin::pin!(node.stopping.cancelled());
    loop {
        let deadline =
            if session.is_welcome() { Instant::now() + node.limits.heartbeat_ms } else { hello_by };
        let next = async {
            outbox.room().await;
            stream.next().await
        };
        // A shutdown is noticed only between commands, so each that was read gets its answer.
        let next = tokio::select! {
            biased;
            () = &mut stopping => return Ending::Restart,
            next = timeout_at(deadline, next) => next,
        };
        let message = match next {
            Ok(Some(Ok(message))) => message,
            Ok(Some(Err(error))) => return why(error, node.limits.max_message_bytes),
            Ok(None) => return Ending::Quietly,
            Err(_) if !session.is_welcome() => {
                return Ending::Because(Error::TooSlow("the `hello` message"));
            }
            Err(_) if pinged => return Ending::Because(Error::TooSlow("the answer to a ping")),
            Err(_) => {
                pinged = true;
                outbox.push(Frame::Ping);
                continue;
            }
        };
        pinged = false;
        match message {
            Message::Close(_) => return Ending::Quietly,
            Message::Ping(_) | Message::Pong(_) => match pings.count_one() {
                Ok(()) => continue,
                Err(error) => return Ending::Because(error),
            },
            data => Box::pin(session.handle(&data.into_data())).await,
        }
        if !session.is_welcome() {
            return Ending::Quietly;
        }
    }
}

/// A client's ping and pong frames. The library answers each ping itself, into a buffer without a
/// bound, so these are limited even when the rates are off.
struct Pings {
    since: Instant,
    count: usize,
}

impl Pings {
    const A_SECOND: usize = 50;

    fn count_one(&mut self) -> Result<(), Error> {
        if self.since.elapsed() >= Duration::from_secs(1) {
            *self = Self { since: Instant::now(), count: 0 };
        }
        self.count += 1;
        allow_one_more("ping frames a second", self.count - 1, Self::A_SECOND)
    }
}

/// The reason to give for a broken read, if the client is still there to hear one.
fn why(error: axum::Error, limit: usize) -> Ending {
    use tungstenite::Error as Broken;
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    Ending::Because(match error.into_inner().downcast_ref() {
        Some(Broken::Capacity(_)) => Error::TooLarge { what: "the message", limit },
        Some(Broken::Protocol(ResetWithoutClosingHandshake)) => return Ending::Quietly,
        Some(broken @ (Broken::Protocol(_) | Broken::Utf8(_))) => {
            Error::Malformed(broken.to_string())
        }
        _ => return Ending::Quietly,
    })
}

/// Writes frames as they come, with one flush for all that are waiting, until the closing one.
async fn write(
    mut sink: SplitSink<WebSocket, Message>,
    mut queue: Queue,
) -> Result<(), axum::Error> {
    while let Some(frame) = queue.recv().await {
        if matches!(frame, Frame::Close(_)) {
            let sent = sink.send(frame.into()).await;
            return sink.close().await.and(sent);
        }
        sink.feed(frame.into()).await?;
        if queue.is_empty() {
            sink.flush().await?;
        }
    }
    Ok(())
}

async fn close(ending: Ending, outbox: &Outbox, mut stream: SplitStream<WebSocket>) {
    let code = match &ending {
        Ending::Quietly => close_code::NORMAL,
        Ending::Restart => close_code::RESTART,
        Ending::Because(Error::TooLarge { .. }) => close_code::SIZE,
        Ending::Because(_) => close_code::POLICY,
    };
    if let Ending::Because(reason) = &ending {
        outbox
            .push_last(Frame::of(&ServerMessage::Error { id: None, problem: reason.report() }))
            .await;
    }
    outbox.push_last(Frame::Close(code)).await;
    // Hanging up with input unread resets the connection, which could lose those last frames.
    while let Some(Ok(_)) = stream.next().await {}
    if code == close_code::SIZE {
        // The rest of an oversized message is never read, so the client gets the whole farewell.
        std::future::pending::<()>().await;
    }
}
