//! boardgame.io: its lobby API over HTTP, then Socket.IO events in the game's namespace.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::load::table::{Dialect, Heard, Socket, cells, post, text};

pub struct BoardgameIo {
    /// Both as JSON.
    id: String,
    credentials: [String; 2],
}

async fn sit(host: &str, id: &Value, seat: &str) -> anyhow::Result<(Socket, String)> {
    let join = format!("/games/trivial/{}/join", id.as_str().unwrap_or_default());
    let credentials = post(host, &join, json!({ "playerID": seat, "playerName": "Load" })).await?["playerCredentials"].take();
    let mut socket = Socket::connect(host, "/socket.io/?EIO=4&transport=websocket").await?;
    socket.read().await?;
    socket.send("40/trivial,").await?;
    socket.read().await?;
    socket.send(format!("42/trivial,{}", json!(["sync", id, seat, credentials, 2]))).await?;
    // This follows the state, once the seat is subscribed.
    socket.until(|message| text(message).starts_with("42/trivial,[\"matchData\"")).await?;
    Ok((socket, credentials.to_string()))
}

impl Dialect for BoardgameIo {
    type Terms = ();

    async fn open([host, _]: [&str; 2], (): &()) -> anyhow::Result<(Self, [Socket; 2])> {
        let id = post(host, "/games/trivial/create", json!({ "numPlayers": 2 })).await?["matchID"]
            .take();
        let (first, second) = (sit(host, &id, "0").await?, sit(host, &id, "1").await?);
        Ok((Self { id: id.to_string(), credentials: [first.1, second.1] }, [first.0, second.0]))
    }

    fn say(&mut self, seat: usize, ply: u32) -> Message {
        let ([from, to], id, credentials) = (cells(ply), &self.id, &self.credentials[seat]);
        let payload = format!(
            r#"{{"type":"move","args":[{from},{to}],"playerID":"{seat}","credentials":{credentials}}}"#
        );
        format!(r#"42/trivial,["update",{{"type":"MAKE_MOVE","payload":{payload}}},{ply},{id},"{seat}"]"#).into()
    }

    fn hear(&mut self, _: usize, message: &Message) -> anyhow::Result<Heard> {
        Ok(match text(message) {
            "2" => Heard::Ping("3".into()),
            event if event.starts_with("42/trivial,[\"update\"") => Heard::Move,
            _ => Heard::Other,
        })
    }
}
