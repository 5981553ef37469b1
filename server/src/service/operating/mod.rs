//! What the operator asks of a server.

mod health;
mod powers;

pub use self::health::Health;
pub use self::powers::Powers;
