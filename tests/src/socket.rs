//! The WebSocket as an outside program sees it: frames of bare JSON.

use std::collections::VecDeque;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::{PATIENCE, User};

/// One socket.
#[derive(Debug)]
pub struct Wire {
    /// The socket itself, for a test of frames.
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Every text frame that has been read.
    pub transcript: Vec<String>,
    passed_over: VecDeque<Value>,
    last_id: u64,
}

impl Wire {
    /// A socket that has said nothing yet.
    pub async fn open(user: &User) -> Self {
        let url = format!("ws://{}/api/v1/ws", user.host);
        let (stream, _) = connect_async_with_config(url, None, true).await.unwrap();
        Self { stream, transcript: Vec::new(), passed_over: VecDeque::new(), last_id: 0 }
    }

    pub(crate) async fn greeted(user: &User) -> Self {
        let mut wire = Self::open(user).await;
        wire.ok(json!({ "type": "hello", "version": 1, "token": user.token })).await;
        wire
    }

    /// Sends one text frame.
    pub async fn send(&mut self, text: &str) {
        self.stream.send(Message::text(text)).await.unwrap();
    }

    /// Sends `command` under a new id and returns its answer. News that comes first is kept.
    pub async fn ask(&mut self, mut command: Value) -> Value {
        self.last_id += 1;
        command["id"] = self.last_id.into();
        self.send(&command.to_string()).await;
        loop {
            let message = self.read().await.unwrap_or_else(|| panic!("no answer to {command}"));
            if message["id"] == self.last_id {
                return message;
            }
            self.passed_over.push_back(message);
        }
    }

    /// The answer to a command that must not be refused.
    pub async fn ok(&mut self, command: Value) -> Value {
        let answer = self.ask(command).await;
        assert_ne!(answer["type"], "error", "{answer}");
        answer
    }

    /// Watches a match, and returns the answer.
    pub async fn watch(&mut self, id: &str) -> Value {
        self.ok(json!({ "type": "watch", "match": id })).await
    }

    /// The next message; `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Value> {
        match self.passed_over.pop_front() {
            Some(message) => Some(message),
            None => self.read().await,
        }
    }

    /// Reads on to the first message that `wanted` accepts.
    pub async fn until(&mut self, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await.expect("the socket closed");
            if wanted(&message) {
                return message;
            }
        }
    }

    /// Reads on to the next message of this type.
    pub async fn message(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    /// Reads on to the next update whose entry has this type.
    pub async fn entry(&mut self, kind: &str) -> Value {
        self.until(|message| message["entry"]["type"] == kind).await
    }

    /// All the news that the server had sent before now.
    pub async fn drain(&mut self) -> Vec<Value> {
        self.ok(json!({ "type": "ping" })).await;
        self.passed_over.drain(..).collect()
    }

    async fn read(&mut self) -> Option<Value> {
        // The server's pings must not keep a test waiting for ever.
        let deadline = Instant::now() + PATIENCE;
        loop {
            match timeout_at(deadline, self.stream.next()).await.expect("the socket stayed silent")
            {
                Some(Ok(Message::Text(text))) => {
                    self.transcript.push(text.to_string());
                    return Some(serde_json::from_str(&text).unwrap());
                }
                Some(Ok(Message::Close(_)) | Err(_)) | None => return None,
                Some(Ok(_)) => {}
            }
        }
    }
}
