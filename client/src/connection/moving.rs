//! Moving to a socket that names its match, so that a proxy can bring the players to one node.
//!
//! The socket in use serves until the other has been welcomed, so a node that is down or frozen
//! costs nothing. For the same reason the socket that mends a break names no match.

use std::future::pending;
use std::mem;
use std::time::Duration;

use futures_util::future::BoxFuture;
use lozenge_protocol::{MatchId, Secret};
use tokio::time::{Instant, sleep_until};

use crate::{Address, Error, Socket};

/// How long the old socket stays open, so that no node sees the player leave the table.
pub(super) const OVERLAP: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Moving {
    /// Each match is tried once, until the next break.
    toward: Option<MatchId>,
    other: Other,
}

/// The socket that is not in use.
#[derive(Default)]
enum Other {
    #[default]
    None,
    Opening(BoxFuture<'static, Result<Socket, Error>>),
    Open(Box<Socket>),
    Left {
        _socket: Box<Socket>,
        until: Instant,
    },
}

impl Moving {
    pub(super) fn head_for(&mut self, id: MatchId, address: &Address, token: Option<&Secret>) {
        if self.toward.replace(id) != Some(id) {
            let (address, token) = (address.clone(), token.cloned());
            let opening = async move { Socket::connect_for(&address, token.as_ref(), id).await };
            self.other = Other::Opening(Box::pin(opening));
        }
    }

    /// Waits until the other socket has opened, failed or been closed. Cancelling loses nothing.
    pub(super) async fn step(&mut self) {
        self.other = match &mut self.other {
            Other::None | Other::Open(_) => pending().await,
            Other::Opening(opening) => opening.await.map(Box::new).map_or(Other::None, Other::Open),
            Other::Left { until, .. } => {
                sleep_until(*until).await;
                Other::None
            }
        };
    }

    /// Puts the new socket in the place of `socket`, if it is open, and says whether it did.
    pub(super) fn arrive(&mut self, socket: &mut Socket) -> bool {
        match mem::take(&mut self.other) {
            Other::Open(mut other) => {
                mem::swap(socket, &mut other);
                self.other = Other::Left { _socket: other, until: Instant::now() + OVERLAP };
                true
            }
            other => {
                self.other = other;
                false
            }
        }
    }

    /// Closes the old socket early, since a command may say that the player has left the table.
    pub(super) fn end_overlap(&mut self) {
        if matches!(self.other, Other::Left { .. }) {
            self.other = Other::None;
        }
    }
}
