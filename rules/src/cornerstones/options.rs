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
}

pub(super) fn describe() -> Description {
    let columns =
        OptionSpec::choice("columns", say!("cornerstones-option-columns"), &["any", "suit"]);
    let move_help = [
        ("8D@0,2", say!("cornerstones-help-lay")),
        ("draw", say!("cornerstones-help-draw")),
        ("stop", say!("cornerstones-help-stop")),
    ];
    Description {
        secrets: true,
        patience: true,
        options: Deck::options().into_iter().chain([columns]).collect(),
        presets: vec![
            Preset::new(
                "gentle",
                8,
                say!("cornerstones-preset-gentle"),
                say!("cornerstones-preset-gentle-meaning"),
            ),
            Preset::new(
                "tricky",
                8,
                say!("cornerstones-preset-tricky"),
                say!("cornerstones-preset-tricky-meaning"),
            )
            .with("jokers", true),
            Preset::new(
                "fiendish",
                8,
                say!("cornerstones-preset-fiendish"),
                say!("cornerstones-preset-fiendish-meaning"),
            )
            .with("columns", "suit"),
        ],
        ..Description::new(
            "cornerstones",
            say!("cornerstones-name"),
            say!("cornerstones-summary"),
            move_help,
        )
    }
}
