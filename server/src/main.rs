//! The Lozenge game server. `docs/architecture.md` tells how its parts fit together.

mod bus;
mod chores;
mod config;
mod database;
mod error;
mod heartbeat;
mod http;
mod json;
mod limits;
mod lobby_list;
mod node;
mod operator;
mod passwords;
mod presence;
mod probe;
mod random;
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

use crate::config::{Command, Config};
use crate::database::Database;

/// Faster than the system's allocator, and it hands back what a busy spell took.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let config = Config::read();
    telemetry::start_log(
        config.log_format,
        if config.command.is_none() { "info" } else { "error" },
    );
    match run(&config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("lozenge-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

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
            say(&format!("The database is restored from {}.", file.display()));
        }
    }
    Ok(())
}

/// Prints a line. Unlike `println!`, it does not panic when nobody reads any more.
fn say(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}
