//! The arguments of the commands that go over a game.

use std::path::PathBuf;

use clap::Args;
use lozenge_rules::Ply;

use super::values;
use crate::catalogue::t;
use crate::strength::Strength;

#[derive(Debug, Args)]
pub(crate) struct Analyse {
    #[arg(value_name = "FILE-or-MATCH", help = t!("term-usage-a-source"))]
    pub(crate) source: PathBuf,
    #[arg(long = "move", value_name = "N", value_parser = values::move_number)]
    #[arg(help = t!("term-usage-analyse-ply"))]
    pub(crate) ply: Option<Ply>,
    #[arg(long, help = t!("term-usage-analyse-step"))]
    pub(crate) step: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Practise {
    #[arg(value_name = "FILE-or-MATCH", help = t!("term-usage-practise-source"))]
    pub(crate) source: PathBuf,
    #[arg(long = "move", value_name = "N", default_value = "1", value_parser = values::move_number)]
    #[arg(help = t!("term-usage-practise-ply"))]
    pub(crate) ply: Ply,
    #[arg(long, value_name = "N", help = t!("term-usage-practise-seat"))]
    pub(crate) seat: Option<u8>,
    #[arg(long, help = t!("term-usage-practise-level"))]
    pub(crate) level: Option<Strength>,
}
