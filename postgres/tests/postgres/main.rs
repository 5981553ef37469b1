//! The crate against real Postgres, real files and real signals.

#![expect(clippy::unwrap_used, reason = "a fixture that fails should fail its test")]

mod backup;
mod folders;
mod lifetime;
mod process;
mod scratch;
mod sql;
