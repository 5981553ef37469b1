//! Invite codes, and naming a match by either its code or its id.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::MatchId;

/// A short invite code: 6 characters, or 8 for a private match, where it is also the key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Code(String);

impl Code {
    /// The characters of a code: Crockford's base 32, which has no look-alikes.
    pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// The code in its exact form.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The characters of any code in this alphabet, as a person typed it: in any letter case, with
    /// full-width forms, spaces and dashes, `O` for zero, and `I` or `L` for one.
    pub fn letters(typed: &str) -> impl Iterator<Item = char> {
        typed
            .chars()
            .map(|c| match c {
                '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
                _ => c,
            })
            .filter(|c| !c.is_whitespace() && !matches!(c, '-' | '\u{200b}' | '\u{feff}'))
            .filter(|c| !matches!(c, '\u{2010}'..='\u{2015}'))
            .map(|c| match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                upper => upper,
            })
    }
}

impl FromStr for Code {
    type Err = ParseMatchRefError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code: String = Self::letters(text).take(9).collect();
        let fits = matches!(code.len(), 6 | 8) && code.bytes().all(|b| Self::ALPHABET.contains(&b));
        if fits { Ok(Self(code)) } else { Err(ParseMatchRefError) }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A match's id or its invite code. Outsiders reach a private match only by its code.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(untagged)]
pub enum MatchRef {
    /// The match's id.
    Id(MatchId),
    /// The match's invite code.
    Code(Code),
}

/// The error for text that is neither a match's id nor an invite code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a match is named by its invite code, of 6 or 8 letters and digits, or by its id")]
#[non_exhaustive]
pub struct ParseMatchRefError;

impl FromStr for MatchRef {
    type Err = ParseMatchRefError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Id).or_else(|_| text.parse().map(Self::Code))
    }
}

impl<'de> Deserialize<'de> for MatchRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl From<MatchId> for MatchRef {
    fn from(id: MatchId) -> Self {
        Self::Id(id)
    }
}

impl From<Code> for MatchRef {
    fn from(code: Code) -> Self {
        Self::Code(code)
    }
}

impl fmt::Display for MatchRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(f),
            Self::Code(code) => code.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["K70Q1Z", "k70q1z", " k7o-qlz\r\n", "K7O QIZ", "Ｋ７０Ｑ１Ｚ"] {
            assert_eq!(typed.parse::<Code>().unwrap().as_str(), "K70Q1Z", "{typed:?}");
        }
    }

    #[test]
    fn text_of_the_wrong_length_or_letters_is_no_code() {
        for typed in ["", "K70Q1", "K70Q1ZZ", "K70Q1ZZZZ", "K70Q1U", "K70Q1é", "../../"] {
            assert_eq!(typed.parse::<MatchRef>(), Err(ParseMatchRefError), "{typed:?}");
        }
    }
}
