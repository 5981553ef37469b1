//! The task behind a connection: it keeps a socket alive, and opens another when one breaks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::stream::{FuturesUnordered, StreamExt};
use lozenge_protocol::{Command, ErrorCode, Secret, Shelf};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::Notice;
use super::memory::Memory;
use super::moving::Moving;
use crate::{Address, Error, Socket};

/// How long the server may be silent before it is pinged.
const QUIET: Duration = Duration::from_secs(3);
/// How long after that, or after a write began, the link counts as dead.
const PATIENCE: Duration = Duration::from_secs(7);
/// A long log on a slow line looks like silence, so each silence in a row doubles that, up to this.
const MOST_PATIENCE: Duration = Duration::from_secs(120);
/// The first and the longest wait between attempts to reconnect. After an outage a clock is given
/// three seconds for its player to come back.
const BACK_OFF: (Duration, Duration) = (Duration::from_millis(100), Duration::from_secs(1));
/// How long an attempt may go unanswered before another starts beside it.
const STALLED: Duration = Duration::from_secs(2);

pub(super) struct Link {
    address: Address,
    token: Option<Secret>,
    shelf: Option<Shelf>,
    commands: mpsc::Receiver<(u64, Command)>,
    notices: mpsc::Sender<Result<Notice, Error>>,
    memory: Memory,
    back_off: Duration,
    patience: Duration,
    pub(super) routes_by_match: Arc<AtomicBool>,
}

impl Link {
    pub(super) fn new(
        address: Address,
        token: Option<Secret>,
        shelf: Option<Shelf>,
        brief: bool,
        commands: mpsc::Receiver<(u64, Command)>,
        notices: mpsc::Sender<Result<Notice, Error>>,
    ) -> Self {
        Self {
            address,
            token,
            shelf,
            commands,
            notices,
            memory: Memory::new(brief),
            back_off: BACK_OFF.0,
            patience: PATIENCE,
            routes_by_match: Arc::default(),
        }
    }

    /// Runs until the handle is dropped, or until the server turns this client away for good.
    pub(super) async fn run(mut self, socket: Socket) {
        let notices = self.notices.clone();
        tokio::select! {
            () = notices.closed() => {}
            error = self.keep_up(socket) => drop(notices.send(Err(error)).await),
        }
    }

    async fn keep_up(&mut self, mut socket: Socket) -> Error {
        loop {
            let Err(error) = self.serve(&mut socket).await;
            if matches!(error, Error::Unexpected(_)) {
                return error;
            }
            drop(socket);
            self.memory.broke(&error);
            self.tell().await;
            socket = match self.reconnect().await {
                Ok(socket) => socket,
                Err(error) => return error,
            };
            self.memory.resume();
        }
    }

    async fn serve(&mut self, socket: &mut Socket) -> Result<std::convert::Infallible, Error> {
        let mut due = Instant::now() + QUIET;
        let (mut pinged, mut moving) = (false, Moving::default());
        loop {
            if self.routes_by_match.load(Ordering::Relaxed)
                && let Some(id) = self.memory.shared_match()
            {
                moving.head_for(id, &self.address, self.token.as_ref());
            }
            if self.memory.is_settled() && moving.arrive(socket) {
                self.memory.resume();
            }
            for mut message in self.memory.take_outgoing(Instant::now()) {
                message.games = self.shelf.filter(|_| message.command == Command::WatchLobbies);
                timeout(PATIENCE, socket.send_message(&message)).await.map_err(Error::lost)??;
            }
            self.tell().await;
            let retry = self.memory.next_retry();
            tokio::select! {
                // What has arrived is read first, so that a slow program is not taken for a dead link.
                biased;
                message = socket.next() => {
                    self.memory.hear(message?, Instant::now());
                    (due, pinged) = (Instant::now() + QUIET, false);
                    if self.memory.is_settled() {
                        (self.back_off, self.patience) = (BACK_OFF.0, PATIENCE);
                    }
                }
                Some((ticket, command)) = self.commands.recv(), if self.memory.is_current() => {
                    moving.end_overlap();
                    self.memory.ask(ticket, command);
                }
                () = moving.step() => {}
                () = sleep_until(retry.unwrap_or(due)), if retry.is_some() => {}
                () = sleep_until(due) => {
                    if pinged {
                        self.patience = MOST_PATIENCE.min(self.patience * 2);
                        return Err(Error::Lost("the server fell silent".into()));
                    }
                    self.memory.ping();
                    (due, pinged) = (Instant::now() + self.patience, true);
                }
            }
        }
    }

    async fn reconnect(&mut self) -> Result<Socket, Error> {
        let mut attempts = FuturesUnordered::new();
        // The jitter keeps a restarted server from meeting all its clients at once.
        let after = |wait: Duration| Instant::now() + wait.mul_f64(rand::random_range(0.5..=1.0));
        let mut due = after(self.back_off);
        loop {
            tokio::select! {
                () = sleep_until(due) => {
                    attempts.push(Socket::connect(&self.address, self.token.as_ref()));
                    self.back_off = BACK_OFF.1.min(self.back_off * 2);
                    due = Instant::now() + STALLED;
                }
                Some(outcome) = attempts.next() => match outcome {
                    Err(error) if !is_final(&error) => due = due.min(after(self.back_off)),
                    outcome => return outcome,
                },
            }
        }
    }

    async fn tell(&mut self) {
        for notice in self.memory.take_notices() {
            // It fails only when the handle is gone, and then `run` is about to end.
            let _ = self.notices.send(Ok(notice)).await;
        }
    }
}

fn is_final(error: &Error) -> bool {
    use ErrorCode::{Banned, Unauthorized, UnsupportedVersion};
    matches!(error.code(), Some(Unauthorized | Banned | UnsupportedVersion))
}
