//! The bus over NATS. A node has a subject of its own for moves, so it hears only of those it needs.
//! One for each match would cost several KiB, and a message for each move.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use futures_util::{StreamExt, stream};
use percent_encoding::percent_decode_str;
use uuid::Uuid;

use super::health::Health;
use super::{Ear, Listening};

/// A server that leaves three pings unanswered has gone.
const PING_INTERVAL: Duration = Duration::from_secs(4);

/// Returns at once, and keeps trying: a node serves, more slowly, while NATS is away.
pub async fn connect(urls: &str, health: Arc<Health>) -> anyhow::Result<Client> {
    let urls = urls.split(',').map(str::trim).filter(|url| !url.is_empty());
    let servers = urls.map(str::parse).collect::<Result<Vec<ServerAddr>, _>>().context(
        "the NATS URL is not like nats://user:password@host:4222, with commas between several; \
         write , / ? # in a password as %2C %2F %3F %23",
    )?;
    ensure!(!servers.is_empty(), "the NATS URL names no server");
    let options = credentials(&servers)?.name("lozenge").ping_interval(PING_INTERVAL);
    let options = options.retry_on_initial_connect().event_callback(move |event| {
        match event {
            Event::Connected => health.up(),
            Event::Disconnected | Event::ClientError(_) | Event::ServerError(_) => {
                health.down(&format!("NATS: {event}"));
            }
            _ => {}
        }
        std::future::ready(())
    });
    options.connect(servers).await.context("cannot connect to NATS")
}

/// A user and a password, or a token alone. The client has one set for all servers.
fn credentials(servers: &[ServerAddr]) -> anyhow::Result<ConnectOptions> {
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut given = servers
        .iter()
        .filter_map(|server| Some((decode(server.username()?), server.password().map(decode))));
    let first = given.next();
    ensure!(
        given.all(|other| Some(other) == first),
        "the NATS URLs must all have the same user and password, or the same token"
    );
    Ok(match first {
        Some((user, Some(password))) => ConnectOptions::with_user_and_password(user, password),
        Some((token, None)) => ConnectOptions::with_token(token),
        None => ConnectOptions::new(),
    })
}

/// The subject for one node's moves, or for what goes to all.
fn subject(to: Option<Uuid>) -> String {
    to.map_or_else(|| "lozenge.all".to_owned(), |node| format!("lozenge.match.{node}"))
}

pub fn listen(client: &Client, node: Uuid, ear: Ear) -> Listening {
    let client = client.clone();
    Listening::new(tokio::spawn(async move {
        let [own, all] = [Some(node), None].map(|to| client.subscribe(subject(to)));
        let (Ok(own), Ok(all)) = (own.await, all.await) else { return };
        let mut messages = stream::select(own, all);
        while let Some(message) = messages.next().await {
            ear.hear(&String::from_utf8_lossy(&message.payload));
        }
    }))
}

pub async fn publish(client: &Client, to: Option<Uuid>, message: String) -> anyhow::Result<()> {
    client.publish(subject(to), message.into()).await?;
    Ok(client.flush().await?)
}
