//! What calls for a player's attention, and the ways by which it reaches one who is away.

use lozenge_rules::GameId;
use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{MatchId, Secret, Seq, Time};

/// A player's inbox.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Notifications {
    /// The latest 200, newest first.
    pub notifications: Vec<Notification>,
    /// How many of them are unread.
    pub unread: u32,
}

/// A notice that calls for the player's attention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Notification {
    /// Its place in the player's channel.
    pub seq: Seq,
    /// When it was stored.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// What it is about.
    pub kind: NotificationKind,
    /// Its match.
    #[serde(rename = "match")]
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// That match's game. One from outside is given only with `games=all`.
    #[serde(default, deserialize_with = "any_game")]
    #[schema(required)]
    pub game: Option<GameId>,
    /// Whether the player has marked it, has opened its match since, or has answered it.
    pub read: bool,
    /// It in words, with players' names.
    pub text: String,
    /// `text` as data.
    pub sentence: Sentence,
}

fn any_game<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<GameId>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.and_then(|id| GameId::named(&id).ok()))
}

/// What a notification is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum NotificationKind {
    /// The turn has passed to the player.
    YourTurn,
    /// Their time for it is running low.
    TimeLow,
    /// A seat is kept for them.
    Challenge,
    /// Someone whom they invited has declined.
    ChallengeDeclined,
    /// A match of theirs has begun.
    MatchBegan,
    /// A match of theirs has ended.
    MatchEnded,
    /// A moderator has acted on them. The inbox always shows this.
    Moderated,
    /// A kind from a newer server.
    #[serde(other)]
    Unknown,
}

/// A request to mark notifications as read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MarkRead {
    /// Only those up to this `seq`, so that one which has just come stays unread.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub through: Option<Seq>,
    /// Only those of this match.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_id: Option<MatchId>,
}

/// The ways in which this server can reach a player who is away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Delivery {
    /// The `applicationServerKey` for Web Push, in base64url.
    pub push_key: String,
    /// Whether it sends mail.
    pub email: bool,
}

/// A device's Web Push subscription, as `PushSubscription.toJSON()` gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PushSubscription {
    /// A public HTTPS address, of up to 2,000 characters.
    pub endpoint: String,
    /// Not used.
    #[serde(default, rename = "expirationTime")]
    pub expiration_time: Option<u64>,
    /// The keys for which a push is encrypted.
    pub keys: PushKeys,
}

/// A subscription's keys, in base64url.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PushKeys {
    /// A point on P-256.
    pub p256dh: String,
    /// 16 bytes.
    pub auth: Secret,
}

/// A player's address for mail.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Email {
    /// The address, if they have given one.
    #[schema(required)]
    pub address: Option<String>,
    /// How far its confirmation has come.
    #[schema(required)]
    pub state: Option<EmailState>,
}

/// How far an address's confirmation has come. Nothing else is mailed until it is `confirmed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum EmailState {
    /// The link is about to be mailed.
    Queued,
    /// The mail server cannot be reached, and the link will be mailed when it can.
    Delayed,
    /// The mail server has refused the address.
    Refused,
    /// The link has been mailed.
    Sent,
    /// The link has been followed.
    Confirmed,
    /// A state from a newer server.
    #[serde(other)]
    Unknown,
}

/// A request to set the address, or to have its link mailed again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewEmail {
    /// The address.
    #[schema(example = "ada@example.org")]
    pub address: String,
    /// The password, which a guest leaves out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password: Option<Secret>,
}

impl NewEmail {
    /// A request to be mailed at `address`.
    pub fn new(address: impl Into<String>, password: Option<Secret>) -> Self {
        Self { address: address.into(), password }
    }
}
