//! Sentences and the catalogue, tested through the crate's public interface, and every crate's
//! use of them.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking, in its fixtures too")]

mod english;
mod keys;
mod needs;
mod prose;
mod rendering;
mod source;
mod translations;
mod wire;
