//! All that a client can ask for. HTTP and the WebSocket call the same functions here.

pub mod accounts;
mod csv;
pub mod export;
mod filter;
pub mod history;
pub mod hosting;
pub mod leaving;
pub mod names;
pub mod play;
pub mod profiles;
pub mod quick_match;
pub mod repair;
