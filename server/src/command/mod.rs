//! The program: its flags, its log, its signals and the operator's commands.

mod database;
mod flags;
mod log;
mod operator;
mod output;
mod probe;
mod serve;

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;

use self::flags::{Command, Flags};
use self::output::{print, remark};
use crate::edge::http::openapi;
use crate::live::cluster::log_change;
use crate::values::games::Games;

/// Runs the `lozenge-server` program, with its flags and commands, for `games`.
///
/// Call it first in `main`: it owns the process's log, signals and async runtime.
pub fn main(games: Games) -> ExitCode {
    match start(games) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            remark(&format!("lozenge-server: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn start(games: Games) -> anyhow::Result<()> {
    flags::drop_empty_variables().context("cannot start again without the empty variables")?;
    let flags = Flags::read();
    games.check()?;
    log::start(flags.log_format, if flags.command.is_none() { "info" } else { "error" });
    let runtime = tokio::runtime::Runtime::new().context("cannot start the runtime")?;
    let ended = runtime.block_on(run(&flags, games));
    // A call that blocks, as one to a silent resolver does, cannot be cancelled.
    runtime.shutdown_timeout(Duration::from_secs(1));
    ended
}

async fn run(flags: &Flags, games: Games) -> anyhow::Result<()> {
    let settings = &flags.settings;
    match &flags.command {
        None => serve::run(&flags.listen, settings, games).await?,
        Some(Command::Health) => probe::run(serve::resolve(&flags.listen).await?).await?,
        Some(Command::Openapi) => print(openapi::document().trim_end()),
        Some(Command::Operator(command)) => {
            let work = async |url: &str| operator::run(command, settings, games, url).await;
            database::with_existing(flags, work).await?;
        }
        Some(Command::Backup { file }) => {
            database::with_existing(flags, async |url| {
                database::check_for_dumps(url).await?;
                Ok(lozenge_postgres::backup(url, file).await?)
            })
            .await?;
            print(&format!("The database is saved in {}.", file.display()));
        }
        Some(Command::Restore { file }) => {
            database::with_any(flags, async |url| {
                database::check_for_dumps(url).await?;
                Ok(lozenge_postgres::restore(url, file).await?)
            })
            .await?;
            log_change(&format!("restore {}", file.display()));
            print(&format!("The database is restored from {}.", file.display()));
        }
    }
    Ok(())
}
