//! The processes under test: three nodes, a Postgres that fsyncs, and perhaps NATS.

use std::sync::Arc;

use futures_util::future::join_all;
use lozenge_postgres::Scratch;

use super::{Nats, Plan, Relay};
use crate::Server;

const NODES: usize = 3;

#[derive(Debug)]
pub(super) struct Cluster {
    pub nodes: Vec<Server>,
    pub nats: Option<Nats>,
    pub relay: Relay,
    pub postgres: Arc<Scratch>,
    /// The database's URL without the relay.
    pub direct_url: String,
}

impl Cluster {
    pub async fn start(plan: &Plan) -> Self {
        let postgres = Arc::new(Scratch::durable().unwrap());
        let direct_url = postgres.url().to_owned();
        let relay = Relay::to(&direct_url).await;
        let nats = if plan.nats { Some(Nats::start().await) } else { None };
        let setup = Server::setup_for(&plan.server)
            .database(relay.url())
            .with("NATS_URL", nats.as_ref().map(Nats::url).unwrap_or_default())
            .with("LOZENGE_BOT_PACE_MS", 100)
            .with("RUST_LOG", "error");
        let nodes = join_all((0..NODES).map(|_| setup.clone().start())).await;
        Self { nodes, nats, relay, postgres, direct_url }
    }

    /// The lines in which a node has logged a panic.
    pub fn panics(&self) -> Vec<String> {
        let logs: String = self.nodes.iter().map(Server::log).collect();
        logs.lines().filter(|line| line.contains("panicked")).map(str::to_owned).collect()
    }
}
