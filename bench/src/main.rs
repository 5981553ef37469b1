//! Lozenge's measurements. Each subcommand is a module.

mod arena;

use clap::Parser;

/// Lozenge's measurements. Build with --release.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Play bots against each other and against a greedy player, and report how often they win
    Arena(arena::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Arena(arguments) => arena::run(&arguments),
    }
}
