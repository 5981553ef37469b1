//! One WebSocket's life: its commands in order, its heartbeat, and its end.

mod commands;
mod link;
mod reading;
mod vigil;
mod wire;

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use hyper::upgrade::Upgraded;
use lozenge_languages::Language;
use lozenge_protocol::ErrorCode;
use lozenge_words::say;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use tracing::{Instrument, Span};

use self::commands::Session;
use self::link::{Ending, Link};
use self::vigil::{Silence, Vigil};
use super::gateway::Gateway;
use super::registry::Admission;
use crate::values::error::{Error, allow_one_more};

/// How long a closing socket has to take its last messages.
const FAREWELL: Duration = Duration::from_secs(1);

/// `language` and `span` are those of the request that opened the socket.
pub fn serve(
    gateway: Arc<Gateway>,
    io: Upgraded,
    admission: Admission,
    language: Language,
    span: Span,
) -> impl Future<Output = ()> {
    // Made outside the future, which would otherwise keep room for the arguments as well.
    let link = Link::new(io, &gateway.bounds, language);
    let outbox = link.outbox().clone();
    let mut session =
        Box::new(Session::new(gateway.clone(), outbox, admission, language, span.clone()));
    async move {
        let Err(ending) = converse(&gateway, &link, &mut session).await;
        drop(session);
        let _ = timeout(FAREWELL, link.close(ending)).instrument(span).await;
    }
}

async fn converse(
    gateway: &Gateway,
    link: &Link,
    session: &mut Session,
) -> Result<Infallible, Ending> {
    let mut vigil = Vigil::new(gateway.bounds.read_timeout_ms, gateway.bounds.heartbeat_ms);
    let mut pings = Pings { since: Instant::now(), count: 0 };
    // A token of the socket's own, since looking at one takes its lock.
    let mut stopping = pin!(gateway.tasks.stopping.child_token().cancelled_owned());
    loop {
        // A shutdown is noticed only between commands, so each that was read gets its answer.
        let message = tokio::select! {
            biased;
            () = &mut stopping => return Err(Ending::Restart),
            message = link.next() => message?,
            silence = vigil.silence() => {
                let late = match silence {
                    _ if !session.is_welcome() => say!("error-hello-slow"),
                    Silence::GiveUp => say!("error-pong-slow"),
                    Silence::Ping => {
                        link.ping();
                        continue;
                    }
                };
                return Err(Ending::Because(Error::Refused(ErrorCode::TooSlow, late)));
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
        allow_one_more(self.count - 1, Self::A_SECOND, |limit| {
            say!("error-limit-pings", limit = limit)
        })
    }
}
