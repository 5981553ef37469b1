//! The options of Cornerstones, and what it says about itself.

use serde::Deserialize;

use crate::cards::Deck;
use crate::grid::Columns;
use crate::{Description, OptionSpec};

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
    let columns = OptionSpec::choice(
        "columns",
        "Whether a column takes any suit or, much harder, keeps to one",
        &["any", "suit"],
    );
    let move_help = [
        "8D@0,2: lay 8♦ in the cell 0,2; x grows to the right and y upward",
        "draw: set the rest of your hand aside and take three cards; there are three passes",
        "stop: end the game, which is won with 40 cards laid and all four cornerstones built on",
    ];
    Description {
        id: "cornerstones".into(),
        name: "Cornerstones Patience".into(),
        summary: "Build sequences outward from four cornerstones until at least 40 cards are on \
                  the table."
            .into(),
        rules: 1,
        min_seats: 1,
        max_seats: 1,
        secrets: true,
        patience: true,
        options: Deck::options().into_iter().chain([columns]).collect(),
        move_help: move_help.map(String::from).into(),
        pool: None,
    }
}
