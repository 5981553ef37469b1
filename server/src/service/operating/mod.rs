//! What the operator asks of a server.

mod health;
mod moderation;

pub use self::health::Health;
pub use self::moderation::Moderation;
