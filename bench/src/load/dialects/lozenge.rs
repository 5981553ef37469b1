//! Lozenge: two guests play real Diamond Combat, each picking at random from its legal moves.

use std::sync::LazyLock;

use anyhow::{Context, ensure};
use memchr::memchr;
use memchr::memmem::Finder;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::load::table::{Dialect, Heard, Socket, Table, post, text};

/// How long a table's matches are.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    /// The default 200 turns. The first is cut short at random, so that matches end at an even
    /// rate from the start, and not all at once.
    Usual,
    /// The most that the rules allow.
    Longest,
}

impl Length {
    fn turns(self) -> u32 {
        match self {
            Self::Usual => 200,
            Self::Longest => 1000,
        }
    }

    fn first_turns(self) -> u32 {
        match self {
            Self::Usual => rand::random_range(10..=self.turns()),
            Self::Longest => self.turns(),
        }
    }
}

pub struct Lozenge {
    length: Length,
    pub id: String,
    to_move: Option<usize>,
    /// The move that each seat has picked.
    picked: [String; 2],
    /// How many moves each seat has heard of, so that only the newest says who is to move.
    heard: [u32; 2],
}

impl Lozenge {
    /// A socket that has said `hello`.
    pub async fn greet(host: &str, token: &Value) -> anyhow::Result<Socket> {
        Self::greet_with(host, token, &[]).await
    }

    pub async fn greet_with(
        host: &str,
        token: &Value,
        headers: &[(&'static str, &str)],
    ) -> anyhow::Result<Socket> {
        let mut socket = Socket::connect_with(host, "/api/v1/ws", headers).await?;
        Self::ask(&mut socket, json!({ "type": "hello", "version": 1, "token": token })).await?;
        Ok(socket)
    }

    /// Sends a command, and returns its answer. Moves are sent with the id 0, so this has 1.
    pub async fn ask(socket: &mut Socket, mut command: Value) -> anyhow::Result<Message> {
        command["id"] = 1.into();
        socket.send(command.to_string()).await?;
        let answer = socket
            .until(|message| text(message).get(..32).unwrap_or(text(message)).contains(r#""id":1"#))
            .await?;
        ensure!(!text(&answer).starts_with(r#"{"type":"error""#), "Lozenge refused: {answer}");
        Ok(answer)
    }

    /// Has two who have seats in the match `id`, which has had no move, come to it.
    pub async fn come_to(id: &str, mut sockets: [Socket; 2]) -> anyhow::Result<Table<Self>> {
        let mut dialect = Self::new(Length::Longest);
        id.clone_into(&mut dialect.id);
        for (seat, socket) in sockets.iter_mut().enumerate() {
            let watching = Self::ask(socket, json!({ "type": "watch", "match": id })).await?;
            dialect.read_state(seat, text(&watching)).context("no state")?;
        }
        Ok(Table::new(dialect, sockets))
    }

    pub fn new(length: Length) -> Self {
        Self { length, id: String::new(), to_move: None, picked: Default::default(), heard: [0; 2] }
    }

    pub async fn begin(
        &mut self,
        [host, guest]: &mut [Socket; 2],
        turns: u32,
    ) -> anyhow::Result<()> {
        let options = json!({ "max_turns": turns });
        let create = json!({ "type": "create", "game": "combat", "seating": "in_order", "options": options });
        let lobby: Value = serde_json::from_str(text(&Self::ask(host, create).await?))?;
        lobby["match"]["id"].as_str().unwrap_or_default().clone_into(&mut self.id);
        let joined = Self::ask(guest, json!({ "type": "join", "match": self.id })).await?;
        let started = host.until(|message| text(message).contains(r#""type":"started""#)).await?;
        self.heard = [0; 2];
        self.read_state(1, text(&joined))
            .and(self.read_state(0, text(&started)))
            .context("no state")
    }

    fn read_state(&mut self, seat: usize, message: &str) -> Option<()> {
        static TO_MOVE: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(r#""to_move":"#));
        let rest = &message[TO_MOVE.find(message.as_bytes())? + TO_MOVE.needle().len()..];
        let to_move = rest.chars().next()?.to_digit(10).map(|seat| seat as usize);
        if self.heard[seat] >= self.heard[1 - seat] {
            self.to_move = to_move;
        }
        if to_move == Some(seat) {
            let (_, legal) = rest.split_once('[')?;
            let legal = &legal[..memchr(b']', legal.as_bytes())?];
            let start =
                legal[..rand::random_range(0..legal.len())].rfind(',').map_or(0, |comma| comma + 1);
            legal[start..].split(',').next()?.clone_into(&mut self.picked[seat]);
        }
        Some(())
    }
}

impl Dialect for Lozenge {
    type Terms = Length;

    async fn open(hosts: [&str; 2], &length: &Length) -> anyhow::Result<(Self, [Socket; 2])> {
        let sit = async |host| {
            Self::greet(
                host,
                &post(host, "/api/v1/guests", json!({ "name": "Load" })).await?["token"],
            )
            .await
        };
        let mut sockets = [sit(hosts[0]).await?, sit(hosts[1]).await?];
        let mut table = Self::new(length);
        table.begin(&mut sockets, length.first_turns()).await?;
        Ok((table, sockets))
    }

    fn to_move(&self, _: u32) -> Option<usize> {
        self.to_move
    }

    fn say(&mut self, seat: usize, ply: u32) -> Message {
        format!(
            r#"{{"id":0,"type":"move","match":"{}","ply":{ply},"move":{}}}"#,
            self.id, self.picked[seat]
        )
        .into()
    }

    fn hear(&mut self, seat: usize, message: &Message) -> anyhow::Result<Heard> {
        let message = text(message);
        ensure!(!message.starts_with(r#"{"type":"error""#), "Lozenge refused: {message}");
        if !message.starts_with(r#"{"type":"update""#) {
            return Ok(Heard::Other);
        }
        self.heard[seat] += 1;
        self.read_state(seat, message).context("an update has no state")?;
        Ok(Heard::Move)
    }

    async fn renew(&mut self, sockets: &mut [Socket; 2]) -> anyhow::Result<()> {
        for socket in sockets.iter_mut() {
            Self::ask(socket, json!({ "type": "unwatch", "match": self.id })).await?;
        }
        self.begin(sockets, self.length.turns()).await
    }
}
