//! Lozenge's measurements. Each subcommand is a module.

mod arena;
mod backlog;
mod calibrate;
mod crowd;
mod duplicate;
mod dutch;
mod figures;
mod history;
mod live;
mod load;
mod long;
mod puzzles;
mod readers;
mod relay;
mod rounds;
mod seekers;
mod swiss;
mod train;
mod waits;

use clap::Parser;

/// The server's, so that the relay has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Lozenge's measurements. Build with --release.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Play bots against each other and against a greedy player, and report how often they win
    Arena(arena::Arguments),
    /// Time people's moves with and without many notifications waiting to be sent
    Backlog(backlog::Arguments),
    /// Measure the coach's chances against how games turn out, or fit them anew
    Calibrate(calibrate::Arguments),
    /// Time people's moves with and without a crowd of bot matches on the server
    Crowd(crowd::Arguments),
    /// Count the deals that it takes to find the stronger player, with and without duplicate deals
    Duplicate(duplicate::Arguments),
    /// Hold our Swiss pairings against an outside engine's; scripts/check-swiss sets this up
    Dutch(dutch::Arguments),
    /// Time the history's filters and export against a small and a large database
    History(history::Arguments),
    /// Race Lozenge against its peers; bench/run sets this up
    Load(load::Arguments),
    /// Time loading, joining, watching and listing long matches beside usual ones
    Long(long::Arguments),
    /// Time the profile of a player with 50,000 matches beside a usual one
    Profiles(history::profiles::Arguments),
    /// Find puzzles in bots' games, and prove them
    Puzzles(puzzles::Arguments),
    /// Time moves with and without a crowd that reads long matches
    Readers(readers::Arguments),
    /// Time a large Swiss round beside hosting its matches, and people's moves meanwhile
    Rounds(rounds::Arguments),
    /// Pair a crowd in quick match, and one ten times as large
    Seekers(seekers::Arguments),
    /// Learn the weights by which Combat's bots judge a position, by self-play
    Train(train::Arguments),
    /// Count how often Baseball passes between its players, with and without orders
    Waits(waits::Arguments),
    /// Serve as the bare relay, for `load`
    #[command(hide = true)]
    Relay(relay::Arguments),
}

fn main() -> anyhow::Result<()> {
    // Whatever makes load has one thread, and leaves the other cores to what it measures.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match Command::parse() {
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Backlog(arguments) => runtime.block_on(backlog::run(&arguments)),
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Crowd(arguments) => runtime.block_on(crowd::run(&arguments)),
        Command::Duplicate(arguments) => duplicate::run(&arguments),
        Command::Dutch(arguments) => runtime.block_on(dutch::run(&arguments)),
        Command::History(arguments) => runtime.block_on(history::run(&arguments)),
        Command::Load(arguments) => runtime.block_on(load::run(&arguments)),
        Command::Long(arguments) => runtime.block_on(long::run(&arguments)),
        Command::Profiles(arguments) => runtime.block_on(history::profiles::run(&arguments)),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Readers(arguments) => runtime.block_on(readers::run(&arguments)),
        Command::Relay(arguments) => relay::run(&arguments),
        Command::Rounds(arguments) => runtime.block_on(rounds::run(&arguments)),
        Command::Seekers(arguments) => runtime.block_on(seekers::run(&arguments)),
        Command::Train(arguments) => train::run(&arguments),
        Command::Waits(arguments) => waits::run(&arguments),
    }
}
