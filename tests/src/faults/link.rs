//! A socket that may break at any moment, read no more deeply than the fault test needs.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use lozenge_protocol::{ClientMessage, Command, Problem, Seq, Status, Time};
use lozenge_rules::{Notation, Ply, Seat};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite};

use super::evidence::{Aside, Line, What};

/// Why a client gives up on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Broken {
    Closed,
    Silent,
}

/// What one message says.
#[derive(Debug)]
pub(super) struct Heard {
    /// The command that it answers.
    pub id: Option<u64>,
    pub problem: Option<Problem>,
    pub lines: Vec<Line>,
    pub state: Option<State>,
}

#[derive(Debug, Deserialize)]
pub(super) struct State {
    /// Given only in a snapshot.
    pub seat: Option<Seat>,
    pub status: Status,
    pub ply: Ply,
    pub legal: Vec<Notation>,
    pub scores: Vec<i32>,
}

#[derive(Deserialize)]
struct Message<'a> {
    id: Option<u64>,
    problem: Option<Problem>,
    entry: Option<Entry>,
    entries: Option<Vec<Entry>>,
    state: Option<State>,
    /// The whole match in a `watching`, and only its id in other messages.
    #[serde(borrow, rename = "match")]
    snapshot: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Entry {
    seq: Seq,
    at: Time,
    #[serde(rename = "type")]
    kind: String,
    seat: Option<Seat>,
    how: Option<String>,
    event: Option<Event>,
}

#[derive(Deserialize)]
struct Event {
    seat: Seat,
    #[serde(rename = "move")]
    mv: Option<Notation>,
}

impl From<Entry> for Line {
    fn from(Entry { seq, at, kind, seat, how, event }: Entry) -> Self {
        let what = match event {
            Some(Event { seat, mv }) => What::Move(seat, mv),
            None => Aside { kind, seat, how }.into(),
        };
        Self { seq, at, what }
    }
}

#[derive(Debug)]
pub(super) struct Link {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    last_id: u64,
}

impl Link {
    pub async fn open(host: &str, patience: Duration) -> Result<Self, Broken> {
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let opening =
            connect_async_with_config(format!("ws://{host}/api/v1/ws"), Some(config), true);
        let opened = timeout(patience, opening).await.map_err(|_| Broken::Silent)?;
        Ok(Self { stream: opened.map_err(|_| Broken::Closed)?.0, last_id: 0 })
    }

    /// Returns the id that the answer will carry.
    pub async fn send(&mut self, command: Command) -> Result<u64, Broken> {
        self.last_id += 1;
        let text = serde_json::to_string(&ClientMessage::new(self.last_id, command)).unwrap();
        self.stream.send(text.into()).await.map_err(|_| Broken::Closed)?;
        Ok(self.last_id)
    }

    pub async fn next(&mut self, patience: Duration) -> Result<Heard, Broken> {
        loop {
            match timeout(patience, self.stream.next()).await.map_err(|_| Broken::Silent)? {
                Some(Ok(tungstenite::Message::Text(text))) => return Ok(read(&text)),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return Err(Broken::Closed),
            }
        }
    }
}

fn read(text: &str) -> Heard {
    let Message { id, problem, entry, entries, state, snapshot } =
        serde_json::from_str(text).unwrap();
    let snapshot = snapshot.filter(|_| entries.is_some());
    let state = state.or_else(|| Some(serde_json::from_str(snapshot?.get()).unwrap()));
    let lines = entry.into_iter().chain(entries.into_iter().flatten()).map(Line::from).collect();
    Heard { id, problem, lines, state }
}
