//! Talk at the table, and who is there.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Player, PlayerId, Talk, Time};

/// Something to say at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Say {
    /// 1 to 500 characters, with no control or direction-changing ones.
    #[schema(example = "Good luck!")]
    pub text: String,
}

impl Say {
    /// A request to say `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into() }
    }
}

/// The host's request to change who may chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewTalk {
    /// Who may chat from now on.
    pub chat: Talk,
}

impl NewTalk {
    /// A request to let `chat` speak.
    pub fn new(chat: Talk) -> Self {
        Self { chat }
    }
}

/// Something said at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct ChatLine {
    /// Its place in the match's chat. A client keeps one line for each number.
    pub number: u32,
    /// When it was said.
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
    /// Who said it.
    pub player: Player,
    /// Whether a spectator said it during play, which players see only at the end.
    pub spectator: bool,
    /// What was said.
    pub text: String,
}

/// A match's chat, without those whom the caller has muted or blocked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Chat {
    /// The last 200 lines, oldest first.
    pub lines: Vec<ChatLine>,
}

/// Who has a match open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Presence {
    /// The seated players who watch it on at least one socket.
    pub online: Vec<PlayerId>,
    /// The number of other sockets that watch it.
    pub spectators: u32,
}
