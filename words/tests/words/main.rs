//! Sentences and the catalogue, tested through the crate's public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod rendering;
mod wire;
