//! Fantan's options, and what it says about itself.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::cards::Deck;
use crate::grid::Columns;
use crate::{Description, OptionSpec, Pool};

/// The choices made before a game of Fantan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The deck.
    #[serde(flatten)]
    pub deck: Deck,
    /// Which suits a column takes.
    pub columns: Columns,
    /// Where branches may start.
    pub branches: Branches,
    /// Whether there is a penalty deck.
    pub diamond_force: bool,
    /// The total that ends a tournament; `None` for a single round.
    pub target: Option<u16>,
}

/// Where branches may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = FantanBranches)]
#[non_exhaustive]
pub enum Branches {
    /// At any card.
    Free,
    /// Only at the middle column: any other cell needs a card to its left or right.
    Spine,
}

pub(super) fn describe() -> Description {
    let own = [
        OptionSpec::choice(
            "columns",
            "Whether a column keeps to one suit or takes any",
            &["suit", "any"],
        ),
        OptionSpec::choice(
            "branches",
            "Whether any card can start a branch, or rows grow only from the middle column",
            &["free", "spine"],
        ),
        OptionSpec::boolean(
            "diamond_force",
            "You may pass at will, but after three passes in a row you lay or draw a penalty card",
        ),
        OptionSpec::integer(
            "target",
            "Play rounds until one seat leads with this total; leave it out for a single round",
            1..=1000,
            None,
        ),
    ];
    let move_help = [
        "8D@0,1: lay 8♦ in the cell 0,1; x grows to the right and y upward",
        "8D@2:0,1: the same, on foundation 2",
        "QS@new: start a new foundation with a court, when you have no plain play",
        "pass: lay nothing, when you have no plain play or Diamond Force lets you",
        "draw: with Diamond Force, take a penalty card after three passes in a row",
    ];
    Description {
        id: "fantan".into(),
        name: "Branching Fantan".into(),
        summary: "Be first to lay all your cards on a web that grows in four directions.".into(),
        rules: 1,
        min_seats: 3,
        max_seats: 8,
        secrets: true,
        patience: false,
        options: Deck::options().into_iter().chain(own).collect(),
        move_help: move_help.map(String::from).into(),
        pool: Some(Pool {
            seats: 4,
            options: crate::Options::default().with("branches", "spine").with("target", 100),
        }),
    }
}
