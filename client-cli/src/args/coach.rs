//! The arguments of the commands that go over a game.

use std::path::PathBuf;

use clap::Args;
use lozenge_rules::Ply;

use super::values;
use crate::strength::Strength;

#[derive(Debug, Args)]
pub(crate) struct Analyse {
    /// A record's file, `-` for standard input, or a match on the server
    #[arg(value_name = "FILE-or-MATCH")]
    pub(crate) source: PathBuf,
    /// Show only this move, counted from 1, with the coach's marked on the board
    #[arg(long = "move", value_name = "N", value_parser = values::move_number)]
    pub(crate) ply: Option<Ply>,
    /// Step through the review in the full screen
    #[arg(long)]
    pub(crate) step: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Practise {
    /// A record's file, or a match on the server
    #[arg(value_name = "FILE-or-MATCH")]
    pub(crate) source: PathBuf,
    /// The move to try again, counted from 1
    #[arg(long = "move", value_name = "N", default_value = "1", value_parser = values::move_number)]
    pub(crate) ply: Ply,
    /// Your seat, counted from 0; by default the one that made that move
    #[arg(long, value_name = "N")]
    pub(crate) seat: Option<u8>,
    /// easy, normal, hard, or a step of the ladder from 1; by default the step that the server
    /// suggests for you, or normal for a file
    #[arg(long)]
    pub(crate) level: Option<Strength>,
}
