//! The options of Cornerstones, and what it says about itself.

use lozenge_words::say;
use serde::Deserialize;

use crate::cards::Deck;
use crate::grid::Columns;
use crate::{Description, OptionSpec, Preset};

/// The choices made before a game of Cornerstones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The deck.
    #[serde(flatten)]
    pub deck: Deck,
    /// Which suits a column takes.
    pub columns: Columns,
    /// How many cards must be on the table to win, if not [`GOAL`](super::GOAL).
    pub goal: Option<u8>,
}

crate::packed!(Options { deck, columns, goal });

pub(super) fn describe() -> Description {
    let columns =
        OptionSpec::choice("columns", say!("cornerstones-option-columns"), &["any", "suit"]);
    let goal = OptionSpec::integer("goal", say!("cornerstones-option-goal"), 30..=52, None);
    let move_help = [
        ("8D@0,2", say!("cornerstones-help-lay")),
        ("draw", say!("cornerstones-help-draw")),
        ("stop", say!("cornerstones-help-stop")),
    ];
    Description {
        secrets: true,
        patience: true,
        options: Deck::options().into_iter().chain([columns, goal]).collect(),
        presets: vec![
            Preset::new(
                "gentle",
                8,
                say!("cornerstones-preset-gentle"),
                say!("cornerstones-preset-gentle-meaning"),
            )
            .with("goal", 41),
            Preset::new(
                "tricky",
                8,
                say!("cornerstones-preset-tricky"),
                say!("cornerstones-preset-tricky-meaning"),
            )
            .with("goal", 46),
            Preset::new(
                "fiendish",
                8,
                say!("cornerstones-preset-fiendish"),
                say!("cornerstones-preset-fiendish-meaning"),
            )
            .with("goal", 49),
        ],
        ..Description::new(
            "cornerstones",
            say!("cornerstones-name"),
            say!("cornerstones-summary"),
            move_help,
        )
    }
}
