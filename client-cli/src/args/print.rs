//! The arguments of `lozenge print`.

use std::path::PathBuf;

use crate::catalogue::t;
use clap::{Args, Subcommand, ValueEnum};
use lozenge_print::Paper;

#[derive(Debug, Args)]
pub(crate) struct Print {
    #[command(subcommand)]
    pub(crate) what: Printable,
    #[arg(long, global = true, default_value_t, help = t!("term-usage-print-paper"))]
    pub(crate) paper: Paper,
    #[arg(long, short, global = true, alias = "output", value_name = "FILE")]
    #[arg(help = t!("term-usage-print-out"))]
    pub(crate) out: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Printable {
    #[command(about = t!("term-usage-printable-deck"))]
    Deck {
        #[arg(value_enum, ignore_case = true, default_value_t)]
        #[arg(help = t!("term-usage-printable-deck-deck"))]
        deck: WhichDeck,
    },
    #[command(about = t!("term-usage-printable-board"))]
    Board {
        #[arg(value_enum, ignore_case = true, default_value_t)]
        #[arg(help = t!("term-usage-printable-board-board"))]
        board: WhichBoard,
    },
    #[command(about = t!("term-usage-printable-rules"))]
    Rules {
        #[arg(help = t!("term-usage-printable-rules-game"))]
        game: String,
    },
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum WhichDeck {
    #[default]
    Standard,
    RoyalAce,
    #[value(name = "500")]
    FiveHundred,
    Zodiac,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum WhichBoard {
    #[default]
    Diamond,
    Classic,
}
