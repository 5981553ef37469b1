//! The bare relay, which sends back whatever it is sent.

use tokio_tungstenite::tungstenite::Message;

use crate::load::table::{Dialect, Heard, Socket};

pub struct Relay;

impl Dialect for Relay {
    type Terms = ();

    async fn open([host, _]: [&str; 2], (): &()) -> anyhow::Result<(Self, [Socket; 2])> {
        let room = format!("/{:032x}", rand::random::<u128>());
        let mut sockets =
            [Socket::connect(host, &room).await?, Socket::connect(host, &room).await?];
        for socket in &mut sockets {
            socket.read().await?;
        }
        Ok((Self, sockets))
    }

    fn say(&mut self, _: usize, _: u32) -> Message {
        "n4-m5".into()
    }

    fn hear(&mut self, _: usize, _: &Message) -> anyhow::Result<Heard> {
        Ok(Heard::Move)
    }
}
