//! Games from other crates: their ids, and how their views and events reach the wire.

pub(crate) mod id;
mod telling;

pub(crate) use self::telling::AsTable;
pub use self::telling::{OutsideEvent, OutsideView};
