//! What the end-to-end tests stand on: real server processes, and bare JSON clients for them.
//!
//! The programs are taken from the build folder, so run `cargo build` first, as `scripts/test` does.
#![allow(clippy::unwrap_used, reason = "in a test's fixture a panic is the report")]

mod database;
pub mod faults;
mod filling;
mod http;
mod neighbour;
mod party;
mod server;
mod socket;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use database::new_database;
pub use http::{Reply, User, http_client};
pub use neighbour::{Neighbour, Pooler};
pub use party::Party;
pub use server::{Server, Setup};
pub use socket::Wire;

/// How long a test waits for something that is bound to happen, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The path of one of our programs, built beside this test.
pub fn program(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let path = test.ancestors().take(3).map(|folder| folder.join(name)).find(|path| path.is_file());
    path.unwrap_or_else(|| panic!("{name} is not built: run `cargo build` first"))
}

/// One field of each item of a JSON array, by its JSON pointer.
pub fn each(items: &serde_json::Value, pointer: &str) -> serde_json::Value {
    let items = items.as_array().unwrap_or_else(|| panic!("{items} is no array"));
    items.iter().map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}

/// Asks until there is an answer, for a change that sends no event to wait for.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
