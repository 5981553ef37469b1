//! What HTTP and the WebSocket share about asking again.

use std::time::Duration;

/// How often the creation of a match is tried while the server is unavailable.
pub(crate) const CREATIONS: u32 = 4;

/// The longest wait that the server can ask for.
const LONGEST_PAUSE_SECS: u64 = 60;

/// A new idempotency key.
pub(crate) fn key() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// How long to wait before asking again, given the seconds that the server asked for.
pub(crate) fn pause(asked: Option<u64>) -> Duration {
    asked.map_or(Duration::from_millis(500), |secs| {
        Duration::from_secs(secs.min(LONGEST_PAUSE_SECS))
    })
}
