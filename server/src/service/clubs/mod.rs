//! Clubs: their settings, their people, and the accounts that they manage.

mod accounts;
mod allowance;
mod lifecycle;
mod membership;

use lozenge_protocol::{Club, PlayerId, Role};
use lozenge_words::say;

pub use self::accounts::ManagedAccounts;
pub use self::allowance::Allowance;
pub use self::lifecycle::Clubhouses;
pub use self::membership::Membership;
use crate::storage::{Connection, clubs};
use crate::values::error::{Error, Result};

const MAX_MEMBERS: usize = 2000;

pub fn not_organiser() -> Error {
    Error::forbidden(say!("error-not-organiser"))
}

/// Holds a club that `caller`, whom `tx` holds, organises.
pub async fn hold_as_organiser(tx: &mut Connection, named: &str, caller: PlayerId) -> Result<Club> {
    let club = clubs::hold(tx, named, caller).await?;
    if club.role == Some(Role::Organiser) { Ok(club) } else { Err(not_organiser()) }
}

/// Checks that a club has room for `count` more.
fn check_room(club: &Club, count: usize) -> Result<()> {
    if club.members as usize + count <= MAX_MEMBERS {
        return Ok(());
    }
    Err(Error::limit_reached(say!("error-limit-members", limit = MAX_MEMBERS)))
}
