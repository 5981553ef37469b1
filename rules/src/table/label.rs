//! Words on a table.

use lozenge_words::Sentence;
use serde::{Deserialize, Serialize};

/// A few words, which a client shows as plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = TableLabel))]
#[non_exhaustive]
pub struct Label {
    /// The words.
    pub text: String,
    /// `text` as data, if the catalogue has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<Sentence>,
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self { text, sentence: None }
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Sentence> for Label {
    fn from(sentence: Sentence) -> Self {
        Self { text: sentence.to_string(), sentence: Some(sentence) }
    }
}
