//! A WebSocket that mends itself: the handle that a program holds.

mod link;
mod memory;
mod moving;
mod pending;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lozenge_protocol::{
    Command, Deal, Match, MatchId, Player, Problem, Secret, ServerMessage, Shelf,
};
use lozenge_rules::Notation;
use tokio::sync::mpsc::{self, error::TrySendError};

use self::link::Link;
use crate::{Address, Error, Socket};

/// How many commands may wait for the server, and how many notices for the program.
const QUEUE: usize = 256;

/// A connection that outlives its sockets.
///
/// It pings, and after a break reconnects, resumes each watched match and the player's channel from
/// its last `seq`, and sends again every unanswered command that is safe to repeat, moves and
/// `create` among them. It promises and gives a nonce for every seat that it takes, and watches the
/// match that a quick match or a rematch makes. Dropping it closes the socket.
///
/// To a server that knows neither, `accept` is sent as `offer`, and `wait_for_all` is left out.
#[derive(Debug)]
pub struct Connection {
    player: Option<Player>,
    commands: mpsc::Sender<(u64, Command)>,
    notices: mpsc::Receiver<Result<Notice, Error>>,
    last_ticket: u64,
    /// What arrived while `request` was waiting for its answer.
    passed_over: VecDeque<Notice>,
    routes_by_match: Arc<AtomicBool>,
}

/// What a [`Connection`] tells its program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Notice {
    /// The one answer to a command. [`Error::Lost`] means that the link broke before it was
    /// answered, and that it was not safe to repeat.
    #[non_exhaustive]
    Answer {
        /// What [`Connection::send`] returned.
        ticket: u64,
        /// The answer.
        result: Result<ServerMessage, Error>,
    },
    /// News of a subscription. A `watching` here is a match resumed after a break, with the entries
    /// that were missed, or the match that a quick match or a rematch has made. A `notices` comes
    /// after a break too, with those that were missed.
    News(ServerMessage),
    /// A match is no longer watched, because it is now closed to this player.
    #[non_exhaustive]
    Closed {
        /// The match.
        match_id: MatchId,
        /// Why.
        problem: Problem,
    },
    /// The server has taken this player's nonce. Keep it, to hold against the match's proof.
    #[non_exhaustive]
    NonceGiven {
        /// The match.
        match_id: MatchId,
        /// The commitment that the server had shown before the nonce was drawn.
        commitment: String,
        /// The nonce.
        nonce: String,
        /// The kind of deal that the server had shown.
        deal: Deal,
    },
    /// The link has broken. Commands sent from now on wait for it.
    Reconnecting,
    /// The link is back, and every watched match is up to date.
    Reconnected,
}

impl Connection {
    /// Connects, or says at once why it cannot: only later breaks are mended.
    pub async fn open(address: &Address, token: Option<&Secret>) -> Result<Self, Error> {
        Self::open_for(address, token, None, false).await
    }

    pub(crate) async fn open_for(
        address: &Address,
        token: Option<&Secret>,
        shelf: Option<Shelf>,
        brief: bool,
    ) -> Result<Self, Error> {
        let socket = Socket::connect(address, token).await?;
        let player = socket.player().cloned();
        let (commands, command_queue) = mpsc::channel(QUEUE);
        let (notice_queue, notices) = mpsc::channel(QUEUE);
        let link =
            Link::new(address.clone(), token.cloned(), shelf, brief, command_queue, notice_queue);
        let (routes_by_match, passed_over) = (link.routes_by_match.clone(), VecDeque::new());
        tokio::spawn(link.run(socket));
        Ok(Self { player, commands, notices, last_ticket: 0, passed_over, routes_by_match })
    }

    /// While it watches just one match in which others play, it moves to a socket that
    /// [names that match](Socket::connect_for). No command is lost or repeated by that. The program
    /// hears its subscriptions resumed as after a break, but no `Reconnecting` or `Reconnected`.
    #[must_use]
    pub fn routed_by_match(self) -> Self {
        self.routes_by_match.store(true, Ordering::Relaxed);
        self
    }

    /// Whom the token stands for.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// Queues a command, and returns the ticket that its [`Notice::Answer`] will carry.
    pub fn send(&mut self, mut command: Command) -> Result<u64, Error> {
        match &mut command {
            Command::Create(new) => new.nonce_follows = true,
            Command::Seek(seek) => seek.nonce_follows = true,
            Command::Join { nonce_follows, .. } => *nonce_follows = true,
            _ => {}
        }
        self.last_ticket += 1;
        match self.commands.try_send((self.last_ticket, command)) {
            Ok(()) => Ok(self.last_ticket),
            Err(TrySendError::Full(_)) => Err(Error::Backlog),
            Err(TrySendError::Closed(_)) => Err(ended()),
        }
    }

    /// Queues the move `mv` for the position that `seen` shows, and for no other.
    pub fn play(&mut self, seen: &Match, mv: Notation) -> Result<u64, Error> {
        let (ply, seq) = (seen.state.ply, Some(seen.state.seq));
        self.send(Command::Move { at: seen.info.id.into(), ply, mv, seq })
    }

    /// The next notice. Cancelling the wait loses nothing.
    ///
    /// An error is final: the token was revoked, or the server no longer speaks this protocol.
    pub async fn next(&mut self) -> Result<Notice, Error> {
        match self.passed_over.pop_front() {
            Some(notice) => Ok(notice),
            None => self.receive().await,
        }
    }

    /// Sends a command and waits for its answer, through any break. What arrives meanwhile is
    /// kept, in order, for [`next`](Self::next).
    pub async fn request(&mut self, command: Command) -> Result<ServerMessage, Error> {
        let awaited = self.send(command)?;
        loop {
            match self.receive().await? {
                Notice::Answer { ticket, result } if ticket == awaited => return result,
                notice => self.passed_over.push_back(notice),
            }
        }
    }

    async fn receive(&mut self) -> Result<Notice, Error> {
        self.notices.recv().await.unwrap_or_else(|| Err(ended()))
    }
}

fn ended() -> Error {
    Error::Lost("it has ended for good".into())
}
