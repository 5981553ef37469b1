//! The rules, tested through the crate's public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod cases;
mod combat;
mod properties;
