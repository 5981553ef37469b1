//! Colyseus: a seat is reserved over HTTP, and each binary frame begins with its kind.

use anyhow::Context;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::load::table::{Dialect, Heard, Socket, cells, post};

const JOIN_ROOM: u8 = 10;
const ERROR: u8 = 11;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;

pub struct Colyseus;

fn kind(message: &Message) -> Option<u8> {
    if let Message::Binary(bytes) = message { bytes.first().copied() } else { None }
}

async fn sit(host: &str, seat: &Value) -> anyhow::Result<Socket> {
    let field = |name| seat[name].as_str().with_context(|| format!("no {name} in {seat}"));
    let path =
        format!("/{}/{}?sessionId={}", field("processId")?, field("roomId")?, field("sessionId")?);
    let mut socket = Socket::connect(host, &path).await?;
    socket.until(|message| kind(message) == Some(JOIN_ROOM)).await?;
    socket.send(vec![JOIN_ROOM]).await?;
    socket.until(|message| kind(message) == Some(ROOM_STATE)).await?;
    Ok(socket)
}

impl Dialect for Colyseus {
    type Terms = ();

    async fn open([host, _]: [&str; 2], (): &()) -> anyhow::Result<(Self, [Socket; 2])> {
        let made = post(host, "/matchmake/create/trivial", json!({})).await?;
        let first = sit(host, &made).await?;
        let room = made["roomId"].as_str().unwrap_or_default();
        let joined = post(host, &format!("/matchmake/joinById/{room}"), json!({})).await?;
        Ok((Self, [first, sit(host, &joined).await?]))
    }

    fn say(&mut self, _: usize, ply: u32) -> Message {
        let [from, to] = cells(ply);
        // In MessagePack: the string "move", then an array of two bytes.
        vec![ROOM_DATA, 0xa4, b'm', b'o', b'v', b'e', 0x92, 0xcc, from, 0xcc, to].into()
    }

    fn hear(&mut self, _: usize, message: &Message) -> anyhow::Result<Heard> {
        anyhow::ensure!(kind(message) != Some(ERROR), "Colyseus refused: {message:?}");
        Ok(if kind(message) == Some(ROOM_STATE_PATCH) { Heard::Move } else { Heard::Other })
    }
}
