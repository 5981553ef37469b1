//! Telling a player what concerns them: on their channel, in their inbox, and where they are away.

mod couriers;
mod inbox;
mod wording;

pub use self::couriers::{Couriers, Mail, Push};
pub use self::inbox::Inbox;
