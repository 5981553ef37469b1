//! The Lozenge game server. `docs/architecture.md` tells how its parts fit together.

mod backroom;
mod bus;
mod chores;
mod config;
mod database;
mod door;
mod error;
mod heartbeat;
mod http;
mod json;
mod limits;
mod lobby_list;
mod name;
mod node;
mod operator;
mod passwords;
mod presence;
mod probe;
mod random;
mod readers;
mod referee;
mod serve;
mod service;
mod skill;
mod socket;
mod storage;
mod table;
mod telemetry;
mod text;
mod thinkers;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use crate::config::{Command, Config};
use crate::database::Database;

/// Faster than the system's allocator, and it hands back what a busy spell took.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match start() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            remark(&format!("lozenge-server: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn start() -> anyhow::Result<()> {
    config::drop_empty_variables().context("cannot start again without the empty variables")?;
    let config = Config::read();
    telemetry::start_log(
        config.log_format,
        if config.command.is_none() { "info" } else { "error" },
    );
    run(&config)
}

#[tokio::main]
async fn run(config: &Config) -> anyhow::Result<()> {
    match &config.command {
        None => serve::run(config).await?,
        Some(Command::Health) => probe::run(serve::resolve(&config.listen).await?).await?,
        Some(Command::Openapi) => say(http::openapi::DOCUMENT.trim_end()),
        Some(Command::Operator(command)) => {
            let database = Database::existing(config).await?;
            database.with(async |url| operator::run(command, config, url).await).await?;
        }
        Some(Command::Backup { file }) => {
            let database = Database::existing(config).await?;
            database.with(async |url| Ok(lozenge_postgres::backup(url, file).await?)).await?;
            say(&format!("The database is saved in {}.", file.display()));
        }
        Some(Command::Restore { file }) => {
            let database = Database::for_operator(config).await?;
            database.with(async |url| Ok(lozenge_postgres::restore(url, file).await?)).await?;
            telemetry::log_change(&format!("restore {}", file.display()));
            say(&format!("The database is restored from {}.", file.display()));
        }
    }
    Ok(())
}

/// Prints a line. Unlike `println!`, it does not panic when nobody reads any more.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// The same on standard error, which is for people and not for scripts.
fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}
