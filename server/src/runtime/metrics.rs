//! The Prometheus metrics. Every label takes one of a few fixed values.

use std::sync::LazyLock;
use std::time::Duration;

use lozenge_protocol::{ErrorCode, Status};
use lozenge_rules::GameId;
use metrics::{
    Histogram, counter, describe_counter, describe_gauge, describe_histogram, gauge, histogram,
};
use metrics_exporter_prometheus::{BuildError, Matcher, PrometheusBuilder, PrometheusHandle};

const MOVE_SECONDS: &str = "lozenge_move_seconds";
const BATCH_MOVES: &str = "lozenge_commit_batch_moves";
const REFUSALS: &str = "lozenge_refusals_total";
const MATCHES: &str = "lozenge_matches_total";
const SOCKETS: &str = "lozenge_sockets";
const TABLES: &str = "lozenge_matches_in_memory";
const READY: &str = "lozenge_ready";
const BUS_UP: &str = "lozenge_bus_up";

/// None in a program that has a recorder of its own, which then gets the metrics.
static METRICS: LazyLock<Option<PrometheusHandle>> = LazyLock::new(|| install().ok());

fn install() -> Result<PrometheusHandle, BuildError> {
    let seconds = [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 4.0];
    let sizes = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 1000.0];
    let lateness = [0.01, 0.05, 0.25, 0.5, 1.0, 2.5, 10.0, 60.0, 600.0, 3600.0];
    PrometheusBuilder::new()
        .set_buckets_for_metric(Matcher::Full(MOVE_SECONDS.into()), &seconds)?
        .set_buckets_for_metric(Matcher::Full(BATCH_MOVES.into()), &sizes)?
        .set_buckets_for_metric(Matcher::Full(lozenge_jobs::LATENESS.into()), &lateness)?
        .install_recorder()
}

pub fn start() {
    LazyLock::force(&METRICS);
    describe_histogram!(MOVE_SECONDS, "From a move's arrival to its being stored and broadcast");
    describe_histogram!(BATCH_MOVES, "The moves in each shared commit");
    describe_counter!(REFUSALS, "Requests and commands that were refused, by code");
    describe_counter!(MATCHES, "Matches that reached a status, by game");
    describe_gauge!(SOCKETS, "Open WebSockets");
    describe_gauge!(TABLES, "Matches that this node holds in memory");
    describe_gauge!(READY, "1 while the database takes commits");
    describe_gauge!(BUS_UP, "1 while this node can hear the others");
    lozenge_jobs::describe_metrics();
}

pub fn render(sockets: usize, tables: usize, is_ready: bool) -> String {
    gauge!(SOCKETS).set(sockets as f64);
    gauge!(TABLES).set(tables as f64);
    gauge!(READY).set(f64::from(u8::from(is_ready)));
    METRICS.as_ref().map(PrometheusHandle::render).unwrap_or_default()
}

/// Folds samples into their buckets, or they would pile up while nobody scrapes.
pub fn tidy() {
    if let Some(metrics) = METRICS.as_ref() {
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
    counter!(MATCHES, "game" => game.text(), "status" => status.as_str()).increment(1);
}
