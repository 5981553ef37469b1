//! One WebSocket to a server, from its `hello` to its end.

use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use lozenge_protocol::{ClientMessage, Command, MatchId, Player, Secret, ServerMessage, VERSION};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config,
};

use crate::decode::decode;
use crate::http::{CONNECT_TIMEOUT, refusal};
use crate::{Address, Error, tls};

/// Most messages fit, and the default would cost a load generator over 100 KiB a socket.
const READ_BUFFER_BYTES: usize = 4096;

/// A WebSocket that has said `hello`.
///
/// It answers the server's pings only while it is being read, and does not reconnect:
/// [`Connection`](crate::Connection) does both.
#[derive(Debug)]
pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    player: Option<Player>,
    last_id: u64,
    /// What arrived while `request` was waiting for its answer.
    passed_over: VecDeque<ServerMessage>,
}

impl Socket {
    /// Connects and says `hello`. Without a token a socket can only watch.
    pub async fn connect(address: &Address, token: Option<&Secret>) -> Result<Self, Error> {
        Self::open(address, token, None).await
    }

    /// As [`connect`](Self::connect), with a hint that lets a proxy send all the sockets of one
    /// match to the same node. The socket serves for any match, and watches none yet.
    pub async fn connect_for(
        address: &Address,
        token: Option<&Secret>,
        id: MatchId,
    ) -> Result<Self, Error> {
        Self::open(address, token, Some(id)).await
    }

    async fn open(
        address: &Address,
        token: Option<&Secret>,
        hint: Option<MatchId>,
    ) -> Result<Self, Error> {
        let greeted = timeout(CONNECT_TIMEOUT, Self::greet(address, token, hint)).await;
        greeted.map_err(|elapsed| Error::unreachable(address, &elapsed))?
    }

    async fn greet(
        address: &Address,
        token: Option<&Secret>,
        hint: Option<MatchId>,
    ) -> Result<Self, Error> {
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let connector = Connector::Rustls(tls::config(address));
        let no_delay = true;
        let opened = connect_async_tls_with_config(
            address.socket_url(hint),
            Some(config),
            no_delay,
            Some(connector),
        );
        let (stream, _) = opened.await.map_err(|error| match error {
            tungstenite::Error::Http(answer) => {
                refusal(address, answer.status(), answer.body().as_deref().unwrap_or_default())
            }
            error => Error::unreachable(address, &error),
        })?;
        let mut socket = Self { stream, player: None, last_id: 0, passed_over: VecDeque::new() };
        match socket.request(Command::Hello { version: VERSION, token: token.cloned() }).await? {
            ServerMessage::Welcome { player, .. } => Ok(Self { player, ..socket }),
            _ => Err(Error::Unexpected("`hello` was not answered by `welcome`".into())),
        }
    }

    /// Whom the token stands for.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    /// Sends a command, and returns the id that its answer will carry.
    pub async fn send(&mut self, command: Command) -> Result<u64, Error> {
        self.last_id += 1;
        self.send_message(&ClientMessage::new(self.last_id, command)).await?;
        Ok(self.last_id)
    }

    pub(crate) async fn send_message(&mut self, message: &ClientMessage) -> Result<(), Error> {
        let json =
            serde_json::to_string(message).map_err(|error| Error::Unexpected(error.to_string()))?;
        self.stream.send(Message::text(json)).await.map_err(Error::lost)
    }

    /// The next message, whether an answer or news. Cancelling the wait loses nothing.
    pub async fn next(&mut self) -> Result<ServerMessage, Error> {
        match self.passed_over.pop_front() {
            Some(message) => Ok(message),
            None => self.read().await,
        }
    }

    /// Sends a command and waits for its answer, with a refusal as [`Error::Refused`]. What arrives
    /// meanwhile is kept, in order, for [`next`](Self::next).
    pub async fn request(&mut self, command: Command) -> Result<ServerMessage, Error> {
        let id = self.send(command).await?;
        loop {
            match self.read().await? {
                // Without an id it is about the socket, and no other answer may come.
                ServerMessage::Error { id: None, problem, .. } => {
                    return Err(Error::Refused(problem));
                }
                message if answered(&message) == Some(id) => return accepted(message),
                message => self.passed_over.push_back(message),
            }
        }
    }

    /// Tells the server that this socket is done with.
    pub async fn close(mut self) {
        // If it fails the socket is gone, which is what was wanted.
        let _ = self.stream.close(None).await;
    }

    async fn read(&mut self) -> Result<ServerMessage, Error> {
        loop {
            match self.stream.next().await.transpose().map_err(Error::lost)? {
                Some(Message::Text(text)) => return decode(text.as_bytes()),
                Some(Message::Close(Some(frame))) if !frame.reason.is_empty() => {
                    return Err(Error::Lost(frame.reason.to_string()));
                }
                Some(Message::Close(_)) | None => {
                    return Err(Error::Lost("the server closed it".into()));
                }
                Some(_) => {}
            }
        }
    }
}

/// The id of the command that `message` answers; `None` for news.
pub(crate) fn answered(message: &ServerMessage) -> Option<u64> {
    match message {
        ServerMessage::Welcome { id, .. }
        | ServerMessage::Ok { id, .. }
        | ServerMessage::Hint { id, .. }
        | ServerMessage::Seek { id, .. } => Some(*id),
        ServerMessage::Watching(watching) => Some(watching.id),
        ServerMessage::Error { id, .. } | ServerMessage::Notices { id, .. } => *id,
        _ => None,
    }
}

/// An answer, with a refusal made an error.
pub(crate) fn accepted(answer: ServerMessage) -> Result<ServerMessage, Error> {
    match answer {
        ServerMessage::Error { problem, .. } => Err(Error::Refused(problem)),
        answer => Ok(answer),
    }
}
