//! The Lozenge game server, with its own five games.

use std::process::ExitCode;

use lozenge_server::Games;

/// Faster than the system's allocator, and it hands back what a busy spell took.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    lozenge_server::main(Games::standard())
}
