//! The routes for probes and scrapers, at the root.

use axum::extract::State;
use utoipa_axum::routes;

use super::state::{Routes, Use};
use crate::edge::registry::Sockets;
use crate::service::operating::Health;
use crate::values::error::Result;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(healthz)).routes(routes!(readyz)).routes(routes!(metrics))
}

/// Whether the process is alive
#[utoipa::path(get, path = "/healthz", tag = "operating", responses((status = 200, body = String)))]
async fn healthz() -> &'static str {
    "ok\n"
}

/// Whether the node can serve
///
/// It cannot while it is stopping, or while the database takes no commits.
#[utoipa::path(get, path = "/readyz", tag = "operating", responses((status = 200, body = String)))]
async fn readyz(State(health): Use<Health>) -> Result<&'static str> {
    health.check().map(|()| "ready\n")
}

/// Metrics, in Prometheus's text format
#[utoipa::path(get, path = "/metrics", tag = "operating", responses((status = 200, body = String)))]
async fn metrics(State(health): Use<Health>, State(sockets): Use<Sockets>) -> String {
    health.metrics(sockets.count())
}
