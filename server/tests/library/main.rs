//! The server as a library: mounted in another program, and given other games. And its floors.
#![allow(clippy::unwrap_used, reason = "in a test's fixture a panic is the report")]

mod coaching;
mod floors;
mod hosting;
mod imports;
mod mounting;
mod versions;
