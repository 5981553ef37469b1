//! Two sockets that play one match, in whichever server's dialect.
//!
//! Every dialect reads only as much of a message as it takes to play on, so that the load generator
//! costs each server about the same and is not the limit.

use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn connect(host: &str, path: &str) -> anyhow::Result<Self> {
        Self::connect_with(host, path, &[]).await
    }

    pub async fn connect_with(
        host: &str,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> anyhow::Result<Self> {
        let mut request = format!("ws://{host}{path}").into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse()?);
        }
        let stream = TcpStream::connect(host).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        Ok(Self(socket))
    }

    pub async fn send(&mut self, message: impl Into<Message>) -> anyhow::Result<()> {
        Ok(self.0.send(message.into()).await?)
    }

    pub async fn read(&mut self) -> anyhow::Result<Message> {
        match self.0.next().await.context("the server hung up")?? {
            Message::Close(frame) => bail!("the server closed the socket: {frame:?}"),
            message => Ok(message),
        }
    }

    /// Reads on to the first message that `wanted` accepts.
    pub async fn until(&mut self, wanted: impl Fn(&Message) -> bool) -> anyhow::Result<Message> {
        loop {
            let message = self.read().await?;
            if wanted(&message) {
                return Ok(message);
            }
        }
    }
}

pub async fn post(host: &str, path: &str, body: Value) -> anyhow::Result<Value> {
    static HTTP: LazyLock<reqwest::Client> = LazyLock::new(lozenge_tests::http_client);
    let response = HTTP.post(format!("http://{host}{path}")).json(&body).send().await?;
    Ok(response.error_for_status()?.json().await?)
}

/// A message's text, or nothing if it has none.
pub fn text(message: &Message) -> &str {
    if let Message::Text(text) = message { text } else { "" }
}

/// Two different cells of the peers' trivial game.
pub fn cells(ply: u32) -> [u8; 2] {
    [(ply % 75) as u8, (75 + ply * 7 % 75) as u8]
}

/// What a message means to the load generator.
pub enum Heard {
    Move,
    Ping(Message),
    Other,
}

/// One server's way of seating two players and telling them of moves.
pub trait Dialect: Send + Sized + 'static {
    /// What a match is set up with.
    type Terms: Clone + Send + Sync + 'static;

    /// Seats one player on each of `hosts`, and returns once play can begin.
    fn open(
        hosts: [&str; 2],
        terms: &Self::Terms,
    ) -> impl Future<Output = anyhow::Result<(Self, [Socket; 2])>> + Send;

    /// Who is to move; `None` if the match is over.
    fn to_move(&self, ply: u32) -> Option<usize> {
        Some(ply as usize % 2)
    }

    fn say(&mut self, seat: usize, ply: u32) -> Message;

    fn hear(&mut self, seat: usize, message: &Message) -> anyhow::Result<Heard>;

    /// Begins another match on the same sockets. Only Lozenge's game ever ends.
    fn renew(&mut self, _: &mut [Socket; 2]) -> impl Future<Output = anyhow::Result<()>> + Send {
        async { bail!("this game has no end") }
    }
}

pub struct Table<D> {
    pub dialect: D,
    pub sockets: [Socket; 2],
    /// How many moves its present match has had.
    pub ply: u32,
    /// How many moves each socket has been read up to.
    heard: [u32; 2],
}

impl<D: Dialect> Table<D> {
    pub async fn open(hosts: [&str; 2], terms: &D::Terms) -> anyhow::Result<Self> {
        let (dialect, sockets) = D::open(hosts, terms).await?;
        Ok(Self::new(dialect, sockets))
    }

    pub fn new(dialect: D, sockets: [Socket; 2]) -> Self {
        Self { dialect, sockets, ply: 0, heard: [0; 2] }
    }

    /// The seat that is ready to move, in a new match if the last is over.
    pub async fn ready(&mut self) -> anyhow::Result<usize> {
        loop {
            if let Some(seat) = self.dialect.to_move(self.ply) {
                self.catch_up(seat).await?;
                return Ok(seat);
            }
            self.catch_up(0).await?;
            self.catch_up(1).await?;
            self.dialect.renew(&mut self.sockets).await?;
            (self.ply, self.heard) = (0, [0; 2]);
        }
    }

    /// Sends the move of `seat`, and returns when its opponent has heard of it.
    pub async fn exchange(&mut self, seat: usize) -> anyhow::Result<()> {
        self.sockets[seat].send(self.dialect.say(seat, self.ply)).await?;
        self.ply += 1;
        self.catch_up(1 - seat).await
    }

    /// Does nothing but answer pings, and send any `ping` of its own after each silence.
    pub async fn idle(mut self, ping: Option<&str>) -> anyhow::Result<()> {
        /// The browser's.
        const SILENCE: Duration = Duration::from_secs(5);
        loop {
            let [first, second] = &mut self.sockets;
            let (seat, message) = tokio::select! {
                message = first.read() => (0, message?),
                message = second.read() => (1, message?),
                () = tokio::time::sleep(SILENCE), if ping.is_some() => {
                    for socket in &mut self.sockets {
                        socket.send(ping.unwrap_or_default()).await?;
                    }
                    continue;
                }
            };
            self.take(seat, &message).await?;
        }
    }

    async fn catch_up(&mut self, seat: usize) -> anyhow::Result<()> {
        while self.heard[seat] < self.ply {
            let message = self.sockets[seat].read().await?;
            self.take(seat, &message).await?;
        }
        Ok(())
    }

    async fn take(&mut self, seat: usize, message: &Message) -> anyhow::Result<()> {
        match self.dialect.hear(seat, message)? {
            Heard::Move => self.heard[seat] += 1,
            Heard::Ping(pong) => self.sockets[seat].send(pong).await?,
            Heard::Other => {}
        }
        Ok(())
    }
}
