//! The bus over NATS, with a subject for each match, so that a node hears only of its own.

use anyhow::Context;
use async_nats::{Client, ConnectOptions};
use futures_util::StreamExt;
use lozenge_protocol::MatchId;

use super::{Ear, Listening, Signal};

/// Returns at once, and keeps trying: a node serves, more slowly, while NATS is away.
pub async fn connect(url: &str) -> anyhow::Result<Client> {
    let address: async_nats::ServerAddr = url.parse().context("the NATS URL cannot be read")?;
    let options = match (address.username(), address.password()) {
        (Some(user), Some(password)) => {
            ConnectOptions::new().user_and_password(user.into(), password.into())
        }
        (Some(token), None) => ConnectOptions::new().token(token.into()),
        (None, _) => ConnectOptions::new(),
    };
    let options = options.name("lozenge").retry_on_initial_connect();
    options.connect(address).await.context("cannot connect to NATS")
}

fn subject(id: Option<MatchId>) -> String {
    id.map_or_else(|| "lozenge.all".to_owned(), |id| format!("lozenge.match.{id}"))
}

pub fn listen(client: &Client, id: Option<MatchId>, ear: Ear) -> Listening {
    let client = client.clone();
    Listening::new(tokio::spawn(async move {
        let Ok(mut messages) = client.subscribe(subject(id)).await else { return };
        while let Some(message) = messages.next().await {
            ear.hear(&String::from_utf8_lossy(&message.payload));
        }
    }))
}

pub async fn send(client: &Client, node: &str, signals: &[Signal]) -> anyhow::Result<()> {
    for signal in signals {
        let id = match *signal {
            Signal::Log(id) | Signal::Chat(id) | Signal::Presence(id) => Some(id),
            Signal::Lobbies | Signal::DiskFull | Signal::Hello => None,
        };
        client.publish(subject(id), format!("{node} {signal}").into()).await?;
    }
    Ok(client.flush().await?)
}
