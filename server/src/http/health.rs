//! The routes for probes and scrapers, at the root.

use axum::extract::State;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::error::{Error, Result};
use crate::telemetry;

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
async fn readyz(State(node): Shared) -> Result<&'static str> {
    if node.stopping.is_cancelled() {
        return Err(Error::Unavailable("the server is stopping"));
    }
    if !node.heartbeat.is_steady() {
        return Err(Error::Unavailable("the database is not taking commits"));
    }
    Ok("ready\n")
}

/// Metrics, in Prometheus's text format
#[utoipa::path(get, path = "/metrics", tag = "operating", responses((status = 200, body = String)))]
async fn metrics(State(node): Shared) -> String {
    telemetry::render_metrics(&node)
}
