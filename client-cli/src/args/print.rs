//! The arguments of `lozenge print`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use lozenge_print::Paper;

#[derive(Debug, Args)]
pub(crate) struct Print {
    #[command(subcommand)]
    pub(crate) what: Printable,
    /// a4 or letter
    #[arg(long, global = true, default_value_t)]
    pub(crate) paper: Paper,
    /// The file to write, or `-` for standard output; by default one named after what it holds
    #[arg(long, short, global = true, alias = "output", value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Printable {
    /// A deck with its jokers and backs, to print on both sides
    Deck {
        /// Which deck
        #[arg(value_enum, ignore_case = true, default_value_t)]
        deck: WhichDeck,
    },
    /// Combat's board, on one page and at full size on four, with counters for six
    Board {
        /// Which board
        #[arg(value_enum, ignore_case = true, default_value_t)]
        board: WhichBoard,
    },
    /// A game's rules, on one page
    Rules {
        /// The game. Only for one that is not built in is the server asked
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
