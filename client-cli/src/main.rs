//! `lozenge`, the terminal client: full-screen on a terminal, and line by line anywhere else.

mod args;
#[cfg(test)]
mod cases;
mod catalogue;
mod club;
mod commands;
mod draw;
mod exit;
mod games;
mod identity;
mod inbox;
mod language;
mod link;
mod moment;
mod plain;
mod played;
mod players;
mod puzzle;
mod rankings;
mod report;
mod review;
mod rules_page;
mod screen;
mod settings;
mod sparring;
mod spread;
mod strength;
mod table;
mod terminal;
mod told;
mod tournament;
mod venue;
mod words;

use std::process::ExitCode;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    language::follow();
    match commands::run(args::Args::read()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => exit::report(&error),
    }
}
