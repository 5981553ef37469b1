//! A message, encoded once and shared by all the sockets that are sent it.

use std::sync::LazyLock;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, close_code};
use lozenge_protocol::ServerMessage;
use lozenge_rules::Position;
use memchr::memmem::Finder;

use crate::error::Error;

/// Room for most updates, and for most lists of legal moves.
const USUAL_BYTES: usize = 1536;

/// Something to send. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Text(Utf8Bytes),
    Ping,
    Close(u16),
}

impl Frame {
    pub fn of(message: &ServerMessage) -> Self {
        let usual = if matches!(message, ServerMessage::Update(_)) { USUAL_BYTES } else { 128 };
        let mut json = Vec::with_capacity(usual);
        match serde_json::to_writer(&mut json, message) {
            Ok(()) => Self::text(json),
            Err(error) => Self::broken(error),
        }
    }

    /// This update, which lists no legal moves, with those of `position` filled in. That spares
    /// the seat to move a second encoding of all the rest.
    ///
    /// Nobody's text can pass for the field, since JSON escapes the quotes within a string.
    pub fn with_legal(&self, position: &Position) -> Self {
        const NONE: &str = r#""legal":[]"#;
        static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(NONE));

        let Self::Text(text) = self else { return self.clone() };
        let Some(at) = FINDER.find(text.as_bytes()) else {
            return Self::broken("an update has no place for its legal moves");
        };
        let (before, after) = text.split_at(at + NONE.len());
        let mut json = Vec::with_capacity(text.len() + USUAL_BYTES);
        json.extend_from_slice(&before.as_bytes()[..before.len() - "[]".len()]);
        position.write_legal(&mut json);
        json.extend_from_slice(after.as_bytes());
        Self::text(json)
    }

    pub(super) fn len(&self) -> usize {
        if let Self::Text(text) = self { text.len() } else { 0 }
    }

    fn text(json: Vec<u8>) -> Self {
        json.try_into().map_or_else(Self::broken, Self::Text)
    }

    fn broken(cause: impl ToString) -> Self {
        Error::internal(cause).log();
        Self::Close(close_code::ERROR)
    }
}

impl From<Frame> for Message {
    fn from(frame: Frame) -> Self {
        match frame {
            Frame::Text(text) => Self::Text(text),
            Frame::Ping => Self::Ping(Default::default()),
            Frame::Close(code) => {
                Self::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use lozenge_rules::{GameId, Notation, Options, Start};
    use serde_json::json;

    use super::*;

    #[test]
    fn filling_in_the_legal_moves_is_as_encoding_them_whatever_a_player_is_called() {
        let update = |legal: &[Notation]| {
            let message = json!({
                "type": "update",
                "match": uuid::Uuid::nil(),
                "entry": {
                    "seq": 3, "at": "2026-01-01T00:00:00Z", "type": "started",
                    "text": r#"é"legal":[] \"legal":[] takes a seat"#,
                },
                "state": { "seq": 3, "status": "playing", "ply": 0, "legal": legal, "scores": [] },
            });
            Frame::of(&serde_json::from_value(message).unwrap())
        };
        let position = Position::start(&Start::new(GameId::Combat, 2, &Options::default(), "x"));
        let (legal, position) = position.map(|position| (position.legal(), position)).unwrap();
        assert!(matches!(update(&legal), Frame::Text(text) if text.contains(legal[0].as_str())));
        assert_eq!(update(&[]).with_legal(&position), update(&legal));
    }
}
