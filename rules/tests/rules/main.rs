//! The rules, tested through the crate's public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod baseball;
mod card_games;
mod cases;
mod chance;
mod combat;
mod cornerstones;
mod decks;
mod fair_deals;
mod fantan;
mod options;
mod orders;
mod presets;
mod properties;
mod random_play;
mod records;
mod revised;
#[cfg(feature = "schema")]
mod schemas;
mod secrecy;
mod sentences;
mod tabletop;
mod tomb;
mod typed_moves;
mod versions;
