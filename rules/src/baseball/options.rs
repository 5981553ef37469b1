//! Baseball's options, and what it says about itself.

use lozenge_words::say;
use serde::Deserialize;

use crate::cards::Deck;
use crate::{Description, OptionSpec, Pool, Preset};

/// The choices made before a game of Baseball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The deck.
    #[serde(flatten)]
    pub deck: Deck,
    /// How many innings are played, before any extra ones.
    pub innings: u8,
    /// Whether hits follow the league's table.
    #[serde(default)]
    pub league: bool,
}

crate::packed!(Options { deck, innings, league });

pub(super) fn describe() -> Description {
    let innings = OptionSpec::integer("innings", say!("baseball-option-innings"), 1..=9, Some(9));
    let league = OptionSpec::switch("league", say!("baseball-option-league"));
    // not-words: the examples are notation.
    let move_help = [
        ("hit 7H", say!("baseball-help-hit")),
        ("sacrifice first 3D", say!("baseball-help-sacrifice")),
        ("steal second 9D", say!("baseball-help-steal")),
        ("pickoff first 9C", say!("baseball-help-pickoff")),
        ("force third JS", say!("baseball-help-force")),
        ("relief JH AS", say!("baseball-help-relief")),
        ("base home 3D", say!("baseball-help-base")),
        ("peek QS", say!("baseball-help-peek")),
        ("order 3 1 2", say!("baseball-help-order")),
        ("allow", say!("baseball-help-allow")),
        ("challenge 10H", say!("baseball-help-challenge")),
        ("cancel KC", say!("baseball-help-cancel")),
        ("discard 4C", say!("baseball-help-discard")),
        ("air JS", say!("baseball-help-air")),
        ("earth first QD", say!("baseball-help-earth")),
        ("hit RH=12", say!("baseball-help-wild")),
    ];
    Description {
        max_seats: 2,
        secrets: true,
        options: Deck::options().into_iter().chain([innings, league]).collect(),
        presets: vec![
            Preset::new(
                "short",
                10,
                say!("baseball-preset-short"),
                say!("baseball-preset-short-meaning"),
            )
            .with("league", true)
            .with("innings", 3),
            Preset::new(
                "league",
                30,
                say!("baseball-preset-league"),
                say!("baseball-preset-league-meaning"),
            )
            .with("league", true),
            Preset::new(
                "original",
                35,
                say!("baseball-preset-original"),
                say!("baseball-preset-original-meaning"),
            ),
        ],
        pool: Some(Pool { seats: 2, options: crate::Options::default().with("innings", 3) }),
        orders: super::orders::describe(),
        ..Description::new("baseball", say!("baseball-name"), say!("baseball-summary"), move_help)
    }
}
