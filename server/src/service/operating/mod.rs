//! What the operator asks of a server.

mod health;
mod powers;
mod rebuilding;

pub use self::health::Health;
pub use self::powers::Powers;
pub use self::rebuilding::{Rebuilding, Rebuilt};
