//! Who someone is: sessions and tokens, names, passwords, the ways back in, and the end of an account.

mod email;
mod leaving;
mod lifecycle;
mod names;
mod owner;
mod passwords;
mod recovery;
mod sessions;
mod subscriptions;

pub use self::email::{Emails, MailLink, MailRates};
pub use self::leaving::{Leaving, SeeOut};
pub use self::lifecycle::Accounts;
pub use self::names::Names;
pub use self::owner::Owner;
pub use self::passwords::Passwords;
pub use self::recovery::Recoveries;
pub use self::sessions::Sessions;
pub use self::subscriptions::Subscriptions;
