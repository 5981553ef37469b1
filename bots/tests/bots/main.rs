//! The bots, tested through the crate's public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod cards;
mod combat;
mod every_game;
mod ladder;
#[path = "../../../rules/tests/rules/revised.rs"]
mod revised;
mod secrets;
mod solver;
mod table;
mod versions;
