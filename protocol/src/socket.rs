//! The messages of the WebSocket: one JSON object to a text frame.

use std::collections::BTreeMap;

use lozenge_rules::{Notation, Ply, Seat};
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::{
    BotLevel, ChatLine, Entry, Hint, Match, MatchId, MatchInfo, MatchRef, MatchState, NewMatch,
    Notices, Offer, Player, Presence, Problem, Secret, Seek, SeekStatus, Seq, Shelf,
};

/// What a client sends. A socket's commands are carried out in order, and each gets one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ClientMessage {
    /// A number of the client's choosing, which the answer carries.
    pub id: u64,
    /// What to do.
    #[serde(flatten)]
    pub command: Command,
    // A variant of `Command` cannot gain a field without breaking the programs that build it.
    /// For `join`: the last `seq` seen, to be sent only the entries after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub since: Option<Seq>,
    /// For `watch` and `join`: if over 512 entries follow `since`, be sent only the last 64.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub brief: bool,
    /// For `watch` and `watch_notices`: follow without being there, as a hidden tab does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub away: bool,
    /// For `create`: as HTTP's `Idempotency-Key`, which makes it safe to send again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idempotency_key: Option<String>,
    /// For `watch_lobbies`: with `all`, those of games from outside too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games: Option<Shelf>,
}

impl ClientMessage {
    /// The message that asks for `command`, to be answered under `id`.
    pub fn new(id: u64, command: Command) -> Self {
        Self {
            id,
            command,
            since: None,
            brief: false,
            away: false,
            idempotency_key: None,
            games: None,
        }
    }
}

/// Refuses a field on a command that it is not for, and gives a command its own `since`.
impl<'de> Deserialize<'de> for ClientMessage {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            id: u64,
            #[serde(flatten)]
            command: Command,
            since: Option<Seq>,
            #[serde(default)]
            brief: bool,
            #[serde(default)]
            away: bool,
            idempotency_key: Option<String>,
            games: Option<Shelf>,
            /// serde lets a command that has no fields come with any.
            #[serde(flatten)]
            others: BTreeMap<String, de::IgnoredAny>,
        }
        let Fields { id, mut command, mut since, brief, away, idempotency_key, games, others } =
            Fields::deserialize(from)?;
        if let Command::Watch { since: own, .. } | Command::WatchNotices { since: own } =
            &mut command
        {
            *own = since.take();
        }
        use Command::{CancelSeek, Ping, UnwatchLobbies, UnwatchNotices, WatchLobbies};
        let is_bare =
            matches!(command, Ping | WatchLobbies | UnwatchLobbies | UnwatchNotices | CancelSeek);
        let stray = if let Some(other) = others.keys().find(|name| is_bare && *name != "type") {
            other
        } else if since.is_some() && !matches!(command, Command::Join { .. }) {
            "since"
        } else if brief && !matches!(command, Command::Watch { .. } | Command::Join { .. }) {
            "brief"
        } else if away && !matches!(command, Command::Watch { .. } | Command::WatchNotices { .. }) {
            "away"
        } else if idempotency_key.is_some() && !matches!(command, Command::Create(_)) {
            "idempotency_key"
        } else if games.is_some() && command != WatchLobbies {
            "games"
        } else {
            return Ok(Self { id, command, since, brief, away, idempotency_key, games });
        };
        Err(de::Error::custom(format_args!("unknown field `{stray}` for this command")))
    }
}

/// What a client can ask for. The answer is `ok` unless another is named, or `error`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum Command {
    /// The first message, answered by `welcome`.
    Hello {
        /// The protocol version: 1.
        version: u32,
        /// The bearer token. Without one a client can only watch.
        #[serde(default)]
        token: Option<Secret>,
    },
    /// Asks only for an answer, by which a client learns that the connection lives.
    Ping,
    /// Opens a lobby, takes a seat and watches it; answered by `watching`.
    Create(NewMatch),
    /// Takes a seat and watches the match; answered by `watching`, with the log after `since`.
    Join {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// Whether the caller will give a nonce on seeing the commitment.
        #[serde(default)]
        nonce_follows: bool,
    },
    /// Subscribes to a match, or resumes after a break; answered by `watching`.
    Watch {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// The last `seq` seen, to be sent the entries after it; 0 for the whole log.
        #[serde(default)]
        since: Option<Seq>,
    },
    /// Ends a subscription.
    Unwatch {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
    /// Gives up a seat in a lobby.
    Leave {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
    /// Adds the caller's nonce to the seed.
    Nonce {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// 1 to 64 letters, digits, `-` or `_`.
        nonce: String,
    },
    /// For the host: fills an empty seat with a bot.
    AddBot {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// How well it plays.
        #[serde(default)]
        level: BotLevel,
    },
    /// For the host: empties a seat of the lobby.
    Remove {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// The seat.
        seat: Seat,
    },
    /// For the host: starts with those who are seated.
    Start {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
    /// Makes a move. Its `update` comes before the answer. Sending it again is safe.
    Move {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// The number of moves before this one.
        ply: Ply,
        /// The move.
        #[serde(rename = "move")]
        mv: Notation,
        /// The match's `seq` as the mover saw it; needed once there has been a takeback.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seq: Option<Seq>,
    },
    /// Gives up.
    Resign {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
    /// Makes an offer, or consents to one.
    Offer {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// What is offered.
        offer: Offer,
    },
    /// Declines an offer, or withdraws one's own.
    Decline {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// What was offered.
        offer: Offer,
    },
    /// Asks what a bot would play, which marks the match as assisted; answered by `hint`.
    Hint {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
    /// Says something at the table.
    Say {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// 1 to 500 characters.
        text: String,
    },
    /// Subscribes to the list of open lobbies; a `lobbies` comes at once and after each change.
    WatchLobbies,
    /// Ends that subscription.
    UnwatchLobbies,
    /// Asks for a quick match, or asks again; answered by `seek`.
    Seek(Seek),
    /// Stops seeking; answered by `seek`, which names the match if it was too late.
    CancelSeek,
    /// Consents to another's offer. Unlike `offer`, it is refused if that has been withdrawn.
    Accept {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
        /// What was offered.
        offer: Offer,
    },
    /// Subscribes to the caller's own channel, or resumes after a break; answered by `notices`.
    WatchNotices {
        /// The last `seq` seen, to be sent the notices after it; 0 for as many as can be had.
        #[serde(default)]
        since: Option<Seq>,
    },
    /// Ends that subscription.
    UnwatchNotices,
    /// Declines the seat that is kept for the caller.
    DeclineChallenge {
        /// The match.
        #[serde(rename = "match")]
        at: MatchRef,
    },
}

/// What the server sends: an answer, which has an `id`, or news.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The answer to `hello`.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Welcome {
        /// The command's id.
        id: u64,
        /// The protocol version in use.
        version: u32,
        /// Whom the token stands for.
        #[schema(required)]
        player: Option<Player>,
        /// How often, in milliseconds, the server pings a silent socket. It closes one that does
        /// not answer in as long again, or in 15 seconds if that is less.
        heartbeat_ms: u64,
    },
    /// The command was carried out, and whatever it changed is stored.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Ok {
        /// The command's id.
        id: u64,
        /// For a command that acts on a match: its `seq` afterwards.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seq: Option<Seq>,
    },
    /// The command was refused. Without an id it is about the socket, which may then close.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Error {
        /// The command's id.
        #[schema(required)]
        id: Option<u64>,
        /// Why.
        problem: Problem,
    },
    /// The answer to `create`, `join` and `watch`. Every later entry follows as an `update`.
    Watching(Box<Watching>),
    /// The answer to `hint`.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Hint {
        /// The command's id.
        id: u64,
        /// The advice.
        hint: Hint,
    },
    /// The answer to `seek` and `cancel_seek`.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Seek {
        /// The command's id.
        id: u64,
        /// How the seek stands.
        seek: SeekStatus,
    },
    /// A watched match's log has grown by one entry.
    Update(Box<Update>),
    /// A watched match's chat has changed.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Chat {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// Lines to show, in their place by number. The client may have some already.
        lines: Vec<ChatLine>,
        /// The numbers of lines that have been deleted.
        removed: Vec<u32>,
    },
    /// Someone has opened or closed a watched match.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Presence {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// Who has it open.
        presence: Presence,
    },
    /// The subscription has ended, because the match is now closed to this client.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Closed {
        /// The match.
        #[serde(rename = "match")]
        match_id: MatchId,
        /// Why.
        problem: Problem,
    },
    /// The open public lobbies.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Lobbies {
        /// The newest 100, as a spectator sees them.
        matches: Vec<Match>,
    },
    /// The answer to `watch_notices`. Every later notice follows in one of these without an `id`.
    #[cfg_attr(not(feature = "server"), non_exhaustive)]
    Notices {
        /// The command's id.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<u64>,
        /// The channel, from where the client was.
        #[serde(flatten)]
        channel: Notices,
    },
    /// A message from a newer server.
    #[serde(other)]
    Unknown,
}

/// A match as it stands when a subscription begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Watching {
    /// The command's id.
    pub id: u64,
    /// The match.
    #[serde(rename = "match")]
    pub snapshot: Match,
    /// The entries after `since`, which the match already reflects.
    pub entries: Vec<Entry>,
    /// The chat so far, which replaces any that the client has.
    pub chat: Vec<ChatLine>,
    /// Who has the match open.
    pub presence: Presence,
}

/// One more entry of a match's log, and the match after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Update {
    /// The match.
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// What happened.
    pub entry: Entry,
    /// The fields of the match that always change.
    pub state: MatchState,
    /// Its other fields, when any of them has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub info: Option<Box<MatchInfo>>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_from_a_newer_server_is_read_as_unknown() {
        let message: ServerMessage = serde_json::from_str(r#"{"type":"confetti","n":3}"#).unwrap();
        assert_eq!(message, ServerMessage::Unknown);
    }

    #[test]
    fn a_notice_from_a_newer_server_keeps_its_place() {
        let text = r#"{"type":"notices","seq":4,"missed":false,
            "notices":[{"seq":4,"at":"2026-01-01T00:00:00Z","kind":"confetti","n":3}]}"#;
        let ServerMessage::Notices { id: None, channel } = serde_json::from_str(text).unwrap()
        else {
            panic!("news has no id");
        };
        assert_eq!(channel.notices[0].seq, Seq(4));
        assert_eq!(channel.notices[0].news, crate::PlayerNews::Unknown);
    }

    #[test]
    fn a_misspelt_field_of_a_command_is_refused_by_name() {
        let text = r#"{"id":1,"type":"watch","match":"K70Q1Z","snice":3}"#;
        let error = serde_json::from_str::<ClientMessage>(text).unwrap_err();
        assert!(error.to_string().contains("unknown field `snice`"), "{error}");
    }

    #[test]
    fn since_belongs_to_what_subscribes_alone() {
        let read = |kind: &str| {
            let text = format!(r#"{{"id":1,"type":"{kind}","match":"K70Q1Z","since":3}}"#);
            serde_json::from_str::<ClientMessage>(&text)
        };
        assert_eq!(read("join").unwrap().since, Some(Seq(3)));
        let watch = Command::Watch { at: "K70Q1Z".parse().unwrap(), since: Some(Seq(3)) };
        assert_eq!(read("watch").unwrap(), ClientMessage::new(1, watch));
        assert!(read("leave").unwrap_err().to_string().contains("unknown field `since`"));
    }

    #[test]
    fn a_token_is_left_out_of_debug_output() {
        let hello = Command::Hello { version: 1, token: Some("hunter2".into()) };
        assert!(!format!("{hello:?}").contains("hunter2"));
    }
}
