//! Moves as text: the exact form that is written, and the tidying of what people type.

use std::fmt;
use std::str::FromStr;

use compact_str::{CompactString, ToCompactString};
use lozenge_words::{Say, Sentence, say};
use serde::{Deserialize, Serialize};

/// The longest text, in bytes, that is read as a move.
const MAX_MOVE_BYTES: usize = 200;

/// A move as the rules pages write it, such as `n4-m5` or `8D@0,1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(value_type = String))]
pub struct Notation(CompactString);

impl Notation {
    /// Writes a game's own move.
    pub fn of(mv: &impl fmt::Display) -> Self {
        Self(mv.to_compact_string())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is one line that reads back as `mv`, and so can be stored for it.
    pub(crate) fn stands_for<M: FromStr + PartialEq>(&self, mv: M) -> bool {
        !self.0.contains(char::is_control) && self.0.parse().is_ok_and(|read: M| read == mv)
    }
}

impl From<&str> for Notation {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl PartialEq<&str> for Notation {
    fn eq(&self, other: &&str) -> bool {
        self.0 == *other
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Why some text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct ParseMoveError {
    text: String,
    reason: Sentence,
}

impl ParseMoveError {
    pub(crate) fn new(text: &str, reason: Sentence) -> Self {
        Self { text: text.chars().take(MAX_MOVE_BYTES).collect(), reason }
    }
}

impl Say for ParseMoveError {
    fn sentence(&self) -> Sentence {
        say!("rules-not-a-move", text = quote(&self.text), why = &self.reason)
    }
}

/// Brings typed or pasted text to lower-case words with single spaces between them.
///
/// Full-width forms become ASCII, dashes and minus signs become `-`, and characters that cannot be
/// seen (byte-order marks, zero-width spaces, the selectors that make a suit an emoji) are dropped.
pub(crate) fn tidy(text: &str) -> Result<CompactString, ParseMoveError> {
    if text.len() > MAX_MOVE_BYTES {
        return Err(ParseMoveError::new(text, say!("rules-move-too-long", bytes = MAX_MOVE_BYTES)));
    }
    let mut tidy = CompactString::default();
    for c in text.chars() {
        match c {
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{2010}'..='\u{2015}' | '\u{2212}' => tidy.push('-'),
            '\u{ff01}'..='\u{ff5e}' => {
                tidy.push(char::from((u32::from(c) - 0xfee0) as u8).to_ascii_lowercase());
            }
            _ if c.is_whitespace() => {
                if !tidy.is_empty() && !tidy.ends_with(' ') {
                    tidy.push(' ');
                }
            }
            _ => tidy.push(c.to_ascii_lowercase()),
        }
    }
    tidy.truncate(tidy.trim_end().len());
    Ok(tidy)
}

/// Someone's text, made fit to repeat in an error: quoted, short, with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().take(SHOWN).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", shown.escape_debug())
}

/// A parser's message, which may repeat someone's text at any length, made fit to show: control
/// characters are escaped, and a long one loses its middle.
pub(crate) fn abridge(message: &str) -> String {
    const KEPT: usize = 100;
    let length = message.chars().count();
    let mut shown = String::new();
    for (at, c) in message.chars().enumerate() {
        if (KEPT..length.saturating_sub(KEPT)).contains(&at) {
            shown.extend((at == KEPT).then_some('…'));
        } else if matches!(c, '"' | '\'' | '\\') {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
    }
    shown
}
