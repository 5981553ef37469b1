//! Lozenge's measurements. Each subcommand is a module.

mod arena;
mod crowd;
mod figures;
mod history;

use clap::Parser;

/// Lozenge's measurements. Build with --release.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Play bots against each other and against a greedy player, and report how often they win
    Arena(arena::Arguments),
    /// Time people's moves with and without a crowd of bot matches on the server
    Crowd(crowd::Arguments),
    /// Time the history's filters and export against a small and a large database
    History(history::Arguments),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Crowd(arguments) => crowd::run(&arguments).await,
        Command::History(arguments) => history::run(&arguments).await,
    }
}
