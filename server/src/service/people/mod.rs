//! Players as others see them.

mod mutes;
mod profiles;

pub use self::mutes::Mutes;
pub use self::profiles::Profiles;
