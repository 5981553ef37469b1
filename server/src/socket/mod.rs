//! One WebSocket's life: its commands in order, its heartbeat, and its end.

mod commands;
mod frame;
mod link;
mod outbox;
mod reading;
mod registry;
mod vigil;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, timeout};
use tracing::{Instrument, Span};

use self::commands::Session;
pub use self::frame::Frame;
use self::link::{Ending, Link};
pub use self::outbox::Outbox;
pub use self::registry::{Admission, Sockets};
use self::vigil::{Silence, Vigil};
use crate::error::Error;
use crate::limits::allow_one_more;
use crate::node::Node;

/// How long a closing socket has to take its last messages.
const FAREWELL: Duration = Duration::from_secs(1);

/// `span` is that of the request that opened the socket.
pub fn serve(
    node: Arc<Node>,
    socket: WebSocket,
    admission: Admission,
    span: Span,
) -> impl Future<Output = ()> {
    // Made outside the future, which would otherwise keep room for the arguments as well.
    let outbox = Outbox::new(node.limits.socket_backlog);
    let mut link = Link::new(socket, outbox.clone(), node.limits.max_message_bytes);
    let mut session = Box::new(Session::new(node.clone(), outbox, admission, span.clone()));
    async move {
        let Err(ending) = converse(&node, &mut link, &mut session).await;
        drop(session);
        let _ = timeout(FAREWELL, link.close(ending)).instrument(span).await;
    }
}

async fn converse(
    node: &Node,
    link: &mut Link,
    session: &mut Session,
) -> Result<Infallible, Ending> {
    let mut vigil = Vigil::new(node.limits.read_timeout_ms, node.limits.heartbeat_ms);
    let mut pings = Pings { since: Instant::now(), count: 0 };
    // A token of the socket's own, since looking at one takes its lock.
    let mut stopping = pin!(node.stopping.child_token().cancelled_owned());
    loop {
        // A shutdown is noticed only between commands, so each that was read gets its answer.
        let message = tokio::select! {
            biased;
            () = &mut stopping => return Err(Ending::Restart),
            message = link.next() => message?,
            silence = vigil.silence() => {
                let late = match silence {
                    _ if !session.is_welcome() => "the `hello` message",
                    Silence::GiveUp => "the answer to a ping",
                    Silence::Ping => {
                        link.outbox.push(Frame::Ping);
                        continue;
                    }
                };
                return Err(Ending::Because(Error::TooSlow(late)));
            }
        };
        match message {
            Message::Close(_) => return Err(Ending::Quietly),
            Message::Ping(_) | Message::Pong(_) => pings.count_one().map_err(Ending::Because)?,
            data => {
                link.during(Box::pin(session.handle(&data.into_data()))).await?;
                if !session.is_welcome() {
                    return Err(Ending::Quietly);
                }
            }
        }
        if session.is_welcome() {
            vigil.heard();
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
