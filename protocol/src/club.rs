//! Clubs, their members, and the accounts that they manage.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ClubId, Code, Player, Secret, Tally, Time};

/// A club, as the caller may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Club {
    /// Its id.
    pub id: ClubId,
    /// Its name.
    pub name: String,
    /// Its code, which works wherever its id does. It is the key to a closed club, and so is shown
    /// there only to organisers.
    #[schema(required)]
    pub code: Option<Code>,
    /// Whether it is closed to outsiders, who then see nothing of it and need its code to join.
    pub closed: bool,
    /// Whether there is chat at its tables.
    pub chat: bool,
    /// How many members it has.
    pub members: u32,
    /// The caller's part in it; null for an outsider.
    #[schema(required)]
    pub role: Option<Role>,
    /// When it was started.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
}

/// The club that something belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ClubName {
    /// Its id.
    pub id: ClubId,
    /// Its name.
    pub name: String,
}

/// A list of clubs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Clubs {
    /// The clubs.
    pub clubs: Vec<Club>,
}

/// Someone's part in a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Role {
    /// They run it.
    Organiser,
    /// They play in it.
    Member,
    /// An organiser has put them out, and they cannot join again.
    Removed,
    /// A role from a newer server.
    #[serde(other)]
    Unknown,
}

/// A request to start a club, which the caller then organises.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewClub {
    /// Its name, of up to 60 characters.
    pub name: String,
    /// Whether to close it to outsiders.
    #[serde(default)]
    pub closed: bool,
}

/// A request to change a club. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ClubChange {
    /// Its name.
    pub name: Option<String>,
    /// Whether it is closed. Closing it draws a new code. Earlier matches stay public or private.
    pub closed: Option<bool>,
    /// Whether there is chat at its tables.
    pub chat: Option<bool>,
    /// Whether to draw a new code, so that links with the old one stop working.
    pub new_code: bool,
}

/// One of a club's people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Member {
    /// Who.
    pub player: Player,
    /// Their part in it. Only organisers are shown those who were removed.
    pub role: Role,
    /// Whether they may not chat at its tables. It is false for all but organisers and themselves.
    pub silenced: bool,
    /// Whether the club manages their account. It is false for all but organisers and themselves.
    pub managed: bool,
}

/// A club's people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Members {
    /// Its organisers, and then the others, each by name.
    pub members: Vec<Member>,
}

/// A request to change one of a club's people. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MemberChange {
    /// Their part in it. `removed` puts them out, and `member` then lets them join again.
    pub role: Option<Role>,
    /// Whether they may not chat at its tables.
    pub silenced: Option<bool>,
}

/// How a club's members have done against each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ClubStandings {
    /// The members who have a result, best first.
    pub standings: Vec<ClubRow>,
}

/// One member's results in a club.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ClubRow {
    /// Their place, from 1.
    pub rank: u32,
    /// Who.
    pub player: Player,
    /// 1 for a win, and a half for a draw.
    pub points: f64,
    /// Their results.
    #[serde(flatten)]
    pub tally: Tally,
}

/// A request for accounts that a club manages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewAccounts {
    /// Up to 50 names, one to a line, as they were pasted. One that is taken gets a number.
    pub names: String,
}

/// What someone needs to log in to a managed account. The password is shown only this once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Slip {
    /// The account.
    pub player: Player,
    /// Its password.
    pub password: Secret,
}

/// The slips of new accounts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Slips {
    /// One for each name, in their order.
    pub slips: Vec<Slip>,
}
