//! Getting into a match, and playing it.

mod company;
mod hosting;
mod play;
mod quick_match;
mod talk;

pub use self::hosting::Hosting;
pub use self::play::{Arrival, LONG_POLL, Play, Visit};
pub use self::quick_match::QuickMatch;
pub use self::talk::Talking;
