//! The coach: reviews of games that have ended, and puzzles. It has no I/O, clock or randomness,
//! so a record gets the same review from a server as from `lozenge analyse`.

pub mod puzzles;
mod review;
mod summary;

pub use review::{ReviewError, Reviewer};
