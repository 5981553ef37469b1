//! Reviews and puzzles, through the crate's public interface and with the real bots.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod puzzles;
mod reviews;
