//! Players as others see them, and what they choose about others.

mod choices;
mod holidays;
mod profiles;
mod relations;

pub use self::choices::Choices;
pub use self::holidays::{Holidays, Pause};
pub use self::profiles::Profiles;
pub use self::relations::{Part, Relations};
pub use crate::storage::relations::Kind;
