//! The log and the Prometheus metrics. Every label takes one of a few fixed values.

use std::io::IsTerminal;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use lozenge_protocol::{ErrorCode, Status};
use lozenge_rules::GameId;
use metrics::{
    Histogram, counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram,
};
use metrics_exporter_prometheus::{Matcher, PrometheusBuilder, PrometheusHandle};
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::config::LogFormat;
use crate::node::Node;

const MOVE_SECONDS: &str = "lozenge_move_seconds";
const BATCH_MOVES: &str = "lozenge_commit_batch_moves";
const REFUSALS: &str = "lozenge_refusals_total";
const MATCHES: &str = "lozenge_matches_total";
const SOCKETS: &str = "lozenge_sockets";
const TABLES: &str = "lozenge_matches_in_memory";
const READY: &str = "lozenge_ready";
const BUS_UP: &str = "lozenge_bus_up";

static METRICS: OnceLock<PrometheusHandle> = OnceLock::new();

/// Starts the log on standard error, at `level` unless `RUST_LOG` says otherwise.
pub fn start_log(format: LogFormat, level: &str) {
    let asked = EnvFilter::try_from_default_env();
    let asked = asked.map_or_else(|_| format!("{level},sqlx=error"), |asked| asked.to_string());
    let filter = EnvFilter::new(format!("operator=info,{asked}"));
    // Whatever `RUST_LOG` says, because below these levels they log frames, tokens and passwords.
    let discreet = Targets::new()
        .with_default(Level::TRACE)
        .with_targets([("tungstenite", Level::INFO), ("tokio_tungstenite", Level::INFO)])
        // The bus reports each of its troubles once, and this library at every try.
        .with_target("async_nats", LevelFilter::OFF);
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    match format {
        LogFormat::Text => log.with_ansi(colour).with_target(false).finish().with(discreet).init(),
        LogFormat::Json => {
            log.json().flatten_event(true).with_current_span(false).finish().with(discreet).init();
        }
    }
    // Libraries that use `log` would otherwise offer the filter several lines for every frame.
    tracing::log::set_max_level(tracing::log::max_level().min(tracing::log::LevelFilter::Info));
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "panic")));
}

/// Logs what an operator's command has changed, whatever the log's level.
pub fn log_change(change: &str) {
    tracing::info!(target: "operator", change, "the operator changed the database");
}

pub fn start_metrics() -> anyhow::Result<()> {
    let seconds = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 4.0];
    let sizes = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 1000.0];
    let handle = PrometheusBuilder::new()
        .set_buckets_for_metric(Matcher::Full(MOVE_SECONDS.into()), &seconds)?
        .set_buckets_for_metric(Matcher::Full(BATCH_MOVES.into()), &sizes)?
        .install_recorder()?;
    METRICS.get_or_init(|| handle);
    describe_histogram!(MOVE_SECONDS, "From a move's arrival to its being stored and broadcast");
    describe_histogram!(BATCH_MOVES, "The moves in each shared commit");
    describe_counter!(REFUSALS, "Requests and commands that were refused, by code");
    describe_counter!(MATCHES, "Matches that reached a status, by game");
    describe_gauge!(SOCKETS, "Open WebSockets");
    describe_gauge!(TABLES, "Matches that this node holds in memory");
    describe_gauge!(READY, "1 while the database takes commits");
    describe_gauge!(BUS_UP, "1 while this node can hear the others");
    Ok(())
}

pub fn render_metrics(node: &Node) -> String {
    gauge!(SOCKETS).set(node.sockets.count() as f64);
    gauge!(TABLES).set(node.tables.count() as f64);
    gauge!(READY).set(f64::from(u8::from(node.heartbeat.is_steady())));
    METRICS.get().map(PrometheusHandle::render).unwrap_or_default()
}

/// Folds samples into their buckets, or they would pile up while nobody scrapes.
pub fn tidy_metrics() {
    if let Some(metrics) = METRICS.get() {
        metrics.run_upkeep();
    }
}

pub fn time_move(took: Duration) {
    static SECONDS: LazyLock<Histogram> = LazyLock::new(|| histogram!(MOVE_SECONDS));
    SECONDS.record(took);
}

pub fn note_bus(is_up: bool) {
    gauge!(BUS_UP).set(f64::from(u8::from(is_up)));
}

pub fn count_batch(moves: usize) {
    histogram!(BATCH_MOVES).record(moves as f64);
}

pub fn count_refusal(code: ErrorCode) {
    if let Ok(serde_json::Value::String(code)) = serde_json::to_value(code) {
        counter!(REFUSALS, "code" => code).increment(1);
    }
}

pub fn count_match(game: GameId, status: Status) {
    counter!(MATCHES, "game" => game.as_str(), "status" => status.as_str()).increment(1);
}
