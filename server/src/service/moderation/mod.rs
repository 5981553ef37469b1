//! Reports, and what moderators and the operator see and do about them.

mod acts;
mod desk;
mod reports;

use lozenge_protocol::PlayerId;
use lozenge_words::say;

pub use self::acts::{Acts, By, Expire};
pub use self::desk::Desk;
pub use self::reports::Reporting;
use super::accounts::Owner;
use crate::values::error::{Error, Result};

/// A moderator, on a device of their own.
#[derive(Clone, Copy, Debug)]
pub struct Moderator(PlayerId);

impl TryFrom<Owner> for Moderator {
    type Error = Error;

    fn try_from(owner: Owner) -> Result<Self> {
        owner.0.moderator.then(|| Self(owner.id())).ok_or_else(not_a_moderator)
    }
}

fn not_a_moderator() -> Error {
    Error::forbidden(say!("error-not-moderator"))
}
