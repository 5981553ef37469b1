//! The ways in: reading a request, who is asking and how often, and turning an error into a status.

mod crowd;
mod gateway;
pub mod http;
mod json;
mod language;
mod problem;
mod registry;
mod settings;
mod socket;

pub use self::gateway::{Gateway, Requests};
pub use self::registry::Sockets;
pub use self::settings::{Bounds, Quotas};
