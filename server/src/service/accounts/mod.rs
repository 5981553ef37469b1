//! Who someone is: sessions and tokens, names, passwords, notices, and the end of an account.

mod inbox;
mod leaving;
mod lifecycle;
mod names;
mod owner;
mod passwords;
mod sessions;

pub use self::inbox::Inbox;
pub use self::leaving::{Leaving, SeeOut};
pub use self::lifecycle::Accounts;
pub use self::names::Names;
pub use self::owner::Owner;
pub use self::passwords::Passwords;
pub use self::sessions::Sessions;
