//! The program's log. A program that mounts the server keeps its own.

use std::io::IsTerminal;

use clap::ValueEnum;
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Starts the log on standard error, at `level` unless `RUST_LOG` says otherwise.
pub fn start(format: LogFormat, level: &str) {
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
