//! What a subscriber is sent. A message is encoded once, and shared by all who get it.

use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use lozenge_protocol::{MatchId, ServerMessage};
use lozenge_rules::Position;
use memchr::memmem::Finder;

use crate::values::error::Error;

/// Room for most updates, and for most lists of legal moves.
const USUAL_BYTES: usize = 1536;

/// It is cheap to clone.
#[derive(Clone, Debug)]
pub enum Post {
    /// A [`ServerMessage`] as JSON.
    Encoded(Bytes),
    /// The subscriber may no longer follow this match.
    Closed(MatchId, Arc<Error>),
    /// Stands for a message that could not be encoded, after which none can be trusted.
    Broken,
}

impl Post {
    pub fn of(message: &ServerMessage) -> Self {
        let usual = if matches!(message, ServerMessage::Update(_)) { USUAL_BYTES } else { 128 };
        let mut json = Vec::with_capacity(usual);
        match serde_json::to_writer(&mut json, message) {
            Ok(()) => Self::Encoded(json.into()),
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

        let Self::Encoded(text) = self else { return self.clone() };
        let Some(at) = FINDER.find(text) else {
            return Self::broken("an update has no place for its legal moves");
        };
        let (before, after) = text.split_at(at + NONE.len());
        let mut json = Vec::with_capacity(text.len() + USUAL_BYTES);
        json.extend_from_slice(&before[..before.len() - "[]".len()]);
        position.write_legal(&mut json);
        json.extend_from_slice(after);
        Self::Encoded(json.into())
    }

    pub(super) fn len(&self) -> usize {
        if let Self::Encoded(text) = self { text.len() } else { 0 }
    }

    fn broken(cause: impl ToString) -> Self {
        Error::internal(cause).log();
        Self::Broken
    }
}

#[cfg(test)]
mod tests {
    use lozenge_rules::{GameId, Notation, Options, Start};
    use serde_json::json;

    use super::*;
    use crate::values::games::Games;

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
            Post::of(&serde_json::from_value(message).unwrap())
        };
        let position = Games::standard().rulebook(GameId::Combat).unwrap().start(&Start::new(
            GameId::Combat,
            2,
            &Options::default(),
            "x",
        ));
        let (legal, position) = position.map(|position| (position.legal(), position)).unwrap();
        let text = |post| match post {
            Post::Encoded(json) => String::from_utf8(json.into()).unwrap(),
            other => panic!("{other:?}"),
        };
        assert!(text(update(&legal)).contains(legal[0].as_str()));
        assert_eq!(text(update(&[]).with_legal(&position)), text(update(&legal)));
    }
}
