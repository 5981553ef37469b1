//! Games from other crates: their ids, and how their views and events reach the wire.

mod id;
mod telling;

pub use self::id::OutsideId;
pub(crate) use self::telling::AsTable;
pub use self::telling::{OutsideEvent, OutsideView};
