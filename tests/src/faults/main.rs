//! `lozenge-faults`: the long runs of the fault test and the memory test.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use lozenge_tests::faults::{self, Plan, Summary};

/// How many violations of each promise are printed.
const EXAMPLES: usize = 3;

/// Tries a build of lozenge-server, on loopback and with a Postgres of its own.
#[derive(Parser)]
#[command(name = "lozenge-faults", args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    faults: Faults,
    /// The server to try [default: the lozenge-server beside this program]
    #[arg(long, env = "LOZENGE_FAULTS_SERVER", global = true, value_name = "PROGRAM")]
    server: Option<PathBuf>,
}

#[derive(Args)]
struct Faults {
    /// Decides the faults and the clients' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The least number of faults
    #[arg(long, default_value_t = 200, value_name = "N")]
    faults: usize,
    /// The least number of acknowledged moves
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    moves: usize,
    /// The longest that a client thinks over a move
    #[arg(long, default_value_t = 0, value_name = "MS")]
    think_ms: u64,
    /// The most requests in flight
    #[arg(long, default_value = "324", value_name = "N")]
    at_once: NonZeroUsize,
    /// Have the nodes signal each other through Postgres
    #[arg(long)]
    no_nats: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Measure a node's memory before and after many matches have come and gone
    Memory {
        /// How many
        #[arg(long, default_value_t = 100_000, value_name = "N")]
        matches: usize,
    },
}

#[tokio::main]
async fn main() -> ExitCode {
    let Arguments { command, faults, server } = Arguments::parse();
    let server = server.unwrap_or_else(|| lozenge_tests::program("lozenge-server"));
    if let Some(Command::Memory { matches }) = command {
        println!("{}", faults::churn(&server, matches).await);
        return ExitCode::SUCCESS;
    }

    let Faults { seed, faults, moves, think_ms, at_once, no_nats } = faults;
    let think = Duration::from_millis(think_ms);
    let plan = Plan { server, seed, faults, moves, think, at_once: at_once.get(), nats: !no_nats };
    let progress = |faults, moves| eprintln!("{faults} faults, {moves} moves");
    let evidence = faults::run(&plan, progress).await;
    println!("seed: {seed}\n{}", Summary::of(&evidence));

    let mut violations = faults::check(&evidence);
    violations.sort_by_key(|violation| violation.promise);
    for alike in violations.chunk_by(|a, b| a.promise == b.promise) {
        println!("BROKEN {} times: {}", alike.len(), alike[0].promise);
        alike.iter().take(EXAMPLES).for_each(|violation| println!("  {}", violation.detail));
    }
    if !violations.is_empty() {
        return ExitCode::FAILURE;
    }
    println!("Every promise held.");
    ExitCode::SUCCESS
}
