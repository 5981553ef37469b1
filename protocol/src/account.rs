//! Players, their accounts and their tokens.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ChatLine, Export, MatchId, PlayerId, Profile, Time, TokenId};

/// A token or a password. It is left out of `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Secret(String);

impl Secret {
    /// The text itself.
    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl<T: Into<String>> From<T> for Secret {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A person, or someone's program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Player {
    /// The player's id.
    pub id: PlayerId,
    /// The player's name. Guests may share one. Under a ban it is "Banned player".
    pub name: String,
    /// Whether this is a guest, which clients show beside the name.
    pub kind: PlayerKind,
    /// Whether a program plays under this account, which clients show beside the name too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
}

/// What stands behind a player's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerKind {
    /// A player with no password.
    Guest,
    /// A player with a password and a name of their own.
    Registered,
    /// A deleted account, whose matches remain.
    Deleted,
}

/// A list of players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Players {
    /// The players.
    pub players: Vec<Player>,
}

/// A player and the token that acts for them. The token is shown only this once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Session {
    /// The bearer token.
    pub token: Secret,
    /// The player.
    pub player: Player,
}

/// A name for a new guest, or a player's new name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewName {
    /// 1 to 32 characters in any script, with no control or direction-changing ones.
    #[schema(example = "Ada")]
    pub name: String,
}

impl NewName {
    /// A request for `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into() }
    }
}

/// A guest's request to become a registered player, with the same id and history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Register {
    /// The name to register; by default the guest's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// 8 to 256 characters.
    #[schema(value_type = String, min_length = 8, max_length = 256)]
    pub password: Secret,
}

impl Register {
    /// A request to register under `name`, or under the guest's own.
    pub fn new(name: Option<String>, password: Secret) -> Self {
        Self { name, password }
    }
}

/// A request to log in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Credentials {
    /// The registered name, in any letter case.
    pub name: String,
    /// The password.
    pub password: Secret,
}

impl Credentials {
    /// A request to log in as `name`.
    pub fn new(name: impl Into<String>, password: Secret) -> Self {
        Self { name: name.into(), password }
    }
}

/// A request to change the password, which logs every other device out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewPassword {
    /// The present password.
    pub old: Secret,
    /// 8 to 256 characters.
    #[schema(value_type = String, min_length = 8, max_length = 256)]
    pub new: Secret,
}

impl NewPassword {
    /// A request to replace `old` with `new`.
    pub fn new(old: Secret, new: Secret) -> Self {
        Self { old, new }
    }
}

/// A request to delete the account.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DeleteAccount {
    /// The password, which a guest leaves out.
    pub password: Option<Secret>,
}

/// A request for an API token, which can play and read but cannot manage the account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewToken {
    /// What the token is for: 1 to 64 characters.
    #[schema(min_length = 1, example = "my bot")]
    pub label: String,
}

impl NewToken {
    /// A request for a token with `label`.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into() }
    }
}

/// A new API token, which is shown only this once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct NewTokenCreated {
    /// The bearer token.
    pub token: Secret,
    /// How it is listed.
    pub info: TokenInfo,
}

/// A token, as its owner's list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct TokenInfo {
    /// The id by which it is revoked.
    pub id: TokenId,
    /// A device's session, or an API token.
    pub kind: TokenKind,
    /// An API token's label.
    #[schema(required)]
    pub label: Option<String>,
    /// When it was made.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Time,
    /// When it was last used, to within an hour.
    #[serde(default)]
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub used_at: Option<Time>,
    /// A session's browser and system, or its program, as it named itself.
    #[serde(default)]
    #[schema(required)]
    pub device: Option<String>,
    /// Whether notifications are pushed to it.
    #[serde(default)]
    pub push: bool,
    /// Whether this request was made with it.
    pub current: bool,
}

/// What a token is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TokenKind {
    /// A device that is logged in.
    Session,
    /// A program, which cannot manage the account.
    Api,
}

/// A player's tokens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Tokens {
    /// The tokens in use, newest first.
    pub tokens: Vec<TokenInfo>,
}

/// One line of the export of a player's own data.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AccountDatum {
    /// The first line. It also has `held_back`: each `Match` of the player's that has no record
    /// yet, being open or today's daily deal, as the player sees it. And it has `notices`: the
    /// latest of their channel, each a `PlayerNotice`. Its other fields hold the rest of
    /// their data: `follows`, `blocks`, `preferences`, `email`, `holiday`, `invitations`,
    /// `notifications`, `orders`, `push`, `reports`, `moderated`, `clubs`, `tournaments`, `solver`
    /// and `puzzles`.
    Account {
        /// The player, with results and ratings.
        profile: Profile,
        /// The player's tokens, without their secrets.
        tokens: Vec<TokenInfo>,
        /// Those whom the player has muted.
        muted: Vec<Player>,
    },
    /// A match that the player played.
    Match(Box<Export>),
    /// Something that the player said.
    Chat {
        /// Where it was said.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// What was said.
        line: ChatLine,
    },
}
