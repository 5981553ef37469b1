//! Getting back into an account, and onto another device.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Player, Secret, Session, Time};

/// A player who has just registered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Registered {
    /// The player.
    #[serde(flatten)]
    pub player: Player,
    /// Their recovery code, which is shown only this once.
    pub recovery_code: Secret,
}

/// A request for a new recovery code, which replaces the old.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewRecoveryCode {
    /// The password, which a guest leaves out.
    pub password: Option<Secret>,
}

/// A recovery code, which is shown only this once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RecoveryCode {
    /// 20 letters and digits, in groups.
    pub recovery_code: Secret,
}

/// A request to set a new password with the recovery code. A guest is registered by it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Recovery {
    /// The player's name, in any letter case.
    pub name: String,
    /// The code, in any letter case, with or without its dashes.
    pub code: Secret,
    /// The new password: 8 to 256 characters.
    #[schema(value_type = String, min_length = 8, max_length = 256)]
    pub password: Secret,
}

impl Recovery {
    /// A request to give `name` the new `password`.
    pub fn new(name: impl Into<String>, code: Secret, password: Secret) -> Self {
        Self { name: name.into(), code, password }
    }
}

/// An account that has been got back. Its other sessions have ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Recovered {
    /// The new session.
    #[serde(flatten)]
    pub session: Session,
    /// The new recovery code, which is shown only this once.
    pub recovery_code: Secret,
}

/// A request to be mailed a link that resets the password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewResetLink {
    /// The account's confirmed address.
    #[schema(example = "ada@example.org")]
    pub address: String,
}

impl NewResetLink {
    /// A request to mail `address`.
    pub fn new(address: impl Into<String>) -> Self {
        Self { address: address.into() }
    }
}

/// A request to set a new password with a mailed link. A guest is registered by it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Reset {
    /// What follows the link's `#`, or the whole link.
    pub code: Secret,
    /// The new password: 8 to 256 characters.
    #[schema(value_type = String, min_length = 8, max_length = 256)]
    pub password: Secret,
}

impl Reset {
    /// A request to set `password` with the link that has `code`.
    pub fn new(code: Secret, password: Secret) -> Self {
        Self { code, password }
    }
}

/// A request to use a link that works once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct UseLink {
    /// What follows the link's `#`, or the whole link.
    pub code: Secret,
}

impl UseLink {
    /// A request to use the link that has `code`.
    pub fn new(code: Secret) -> Self {
        Self { code }
    }
}

/// A code with which one other device can log in as the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct DeviceLink {
    /// The code. A browser takes it at `link#CODE`, under the site's root.
    pub code: Secret,
    /// When it stops working.
    #[schema(value_type = String, format = DateTime)]
    pub expires_at: Time,
}
