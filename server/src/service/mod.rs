//! All that a client can ask for. An HTTP handler and its WebSocket twin call the same function here.

pub mod accounts;
pub mod export;
pub mod history;
pub mod hosting;
pub mod play;
pub mod profiles;
pub mod quick_match;
