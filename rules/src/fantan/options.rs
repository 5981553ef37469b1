//! Fantan's options, and what it says about itself.

use lozenge_words::say;
use serde::{Deserialize, Serialize};

use crate::cards::Deck;
use crate::grid::Columns;
use crate::{Description, OptionSpec, OrderSpec, Pool, Preset};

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

crate::packed!(Options { deck, columns, branches, diamond_force, target });

/// Where branches may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", schema(as = FantanBranches))]
#[non_exhaustive]
pub enum Branches {
    /// At any card.
    Free,
    /// Only at the middle column: any other cell needs a card to its left or right.
    Spine,
}

crate::packed!(
    enum Branches {
        Free,
        Spine,
    }
);

pub(super) fn describe() -> Description {
    let own = [
        OptionSpec::choice("columns", say!("fantan-option-columns"), &["suit", "any"]),
        OptionSpec::choice("branches", say!("fantan-option-branches"), &["free", "spine"]),
        OptionSpec::boolean("diamond_force", say!("fantan-option-diamond-force")),
        OptionSpec::integer("target", say!("fantan-option-target"), 1..=1000, None),
    ];
    let move_help = [
        ("8D@0,1", say!("fantan-help-lay")),
        ("8D@2:0,1", say!("fantan-help-lay-on")),
        ("QS@new", say!("fantan-help-found")),
        ("pass", say!("fantan-help-pass")),
        ("draw", say!("fantan-help-draw")),
    ];
    Description {
        min_seats: 3,
        max_seats: 8,
        secrets: true,
        options: Deck::options().into_iter().chain(own).collect(),
        presets: vec![
            Preset::new(
                "spine",
                25,
                say!("fantan-preset-spine"),
                say!("fantan-preset-spine-meaning"),
            )
            .with("branches", "spine")
            .with("target", 100),
            Preset::new(
                "round",
                4,
                say!("fantan-preset-round"),
                say!("fantan-preset-round-meaning"),
            )
            .with("branches", "spine"),
            Preset::new(
                "original",
                4,
                say!("fantan-preset-original"),
                say!("fantan-preset-original-meaning"),
            ),
        ],
        pool: Some(Pool {
            seats: 4,
            options: crate::Options::default().with("branches", "spine").with("target", 100),
        }),
        orders: vec![OrderSpec::new("pass", say!("fantan-order-pass"))],
        ..Description::new("fantan", say!("fantan-name"), say!("fantan-summary"), move_help)
    }
}
