//! Friends, what a player allows and wants to hear of, and holidays.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{MatchId, NotificationKind, Player, Time};

/// Those whom a player follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Friends {
    /// Those who are playing first, then those who are online, and each group by name.
    pub friends: Vec<Friend>,
}

/// Someone whom the caller follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Friend {
    /// The player.
    pub player: Player,
    /// Whether they have a socket open, and let that be seen.
    pub online: bool,
    /// A match that they are playing just now and that the caller can watch.
    #[schema(required)]
    pub playing: Option<MatchId>,
}

/// How the caller stands to another player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Relation {
    /// Whether the caller follows them.
    pub following: bool,
    /// Whether the caller has blocked them.
    pub blocked: bool,
}

/// What a player has chosen, for all their devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Preferences {
    /// Who may challenge them.
    pub challengers: Challengers,
    /// Whether their followers see when they are online or playing.
    pub show_online: bool,
    /// The kinds of notification that the inbox shows.
    pub inbox: Vec<NotificationKind>,
    /// The kinds that are pushed to their devices.
    pub push: Vec<NotificationKind>,
    /// The kinds that are mailed to them.
    pub email: Vec<NotificationKind>,
    /// The tag of the language of their mail and pushes. Without one it is English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// A request to change some preferences. One that is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NewPreferences {
    /// Who may challenge the caller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challengers: Option<Challengers>,
    /// Whether the caller's followers see when they are online or playing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show_online: Option<bool>,
    /// The kinds of notification that the inbox shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inbox: Option<Vec<NotificationKind>>,
    /// The kinds that are pushed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub push: Option<Vec<NotificationKind>>,
    /// The kinds that are mailed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<Vec<NotificationKind>>,
    /// The language of the caller's mail and pushes, by a tag such as `es` or `zh-CN`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// Who may invite a player to a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Challengers {
    /// Anyone whom they have not blocked.
    #[default]
    Anyone,
    /// Registered players, and those whom they follow.
    Registered,
    /// Those whom they follow.
    Friends,
    /// Nobody.
    Nobody,
    /// A choice from a newer server.
    #[serde(other)]
    Unknown,
}

/// A player's holiday, in which their matches over days or without a clock are paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Holiday {
    /// The day, in UTC, at whose start the clocks run again; null if the player is not away.
    #[schema(required)]
    pub back_on: Option<NaiveDate>,
    /// The days that are left of this year's allowance.
    pub days_left: u32,
    /// The allowance for a calendar year, in days.
    pub allowance: u32,
}

/// A request to begin a holiday now, or to change the day of return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewHoliday {
    /// The day of return, in UTC: tomorrow at the soonest.
    pub back_on: NaiveDate,
}

impl NewHoliday {
    /// A request to be away until `back_on`.
    pub fn new(back_on: NaiveDate) -> Self {
        Self { back_on }
    }
}

/// What moderation has made of a player, as they are told it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Standing {
    /// Whether they are a moderator.
    pub moderator: bool,
    /// The ban that is in force.
    #[schema(required)]
    pub ban: Option<Term>,
    /// The silence that is in force.
    #[schema(required)]
    pub silence: Option<Term>,
    /// For how long they must keep the name that a moderator gave them.
    #[schema(required)]
    pub name_lock: Option<Term>,
}

/// How long something lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Term {
    /// When it ends; null for never.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    pub until: Option<Time>,
}
