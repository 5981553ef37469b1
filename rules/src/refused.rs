//! Why a move was not made.

use lozenge_words::{Say, Sentence, say};

use crate::ParseMoveError;

/// Why a move was not made, in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move of this game.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// The move breaks this rule.
    Illegal(String),
    /// No more moves can be made.
    Over,
}

/// Why a move was not made, with the broken rule as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct Refused {
    error: MoveError,
    rule: Option<Sentence>,
}

/// A broken rule in plain words: a [`Refusal`](crate::Game::Refusal) for a game that needs no more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Rule(String);

impl From<&str> for Rule {
    fn from(rule: &str) -> Self {
        Self(rule.into())
    }
}

impl From<String> for Rule {
    fn from(rule: String) -> Self {
        Self(rule)
    }
}

impl Refused {
    pub(crate) const OVER: Self = Self { error: MoveError::Over, rule: None };

    pub(crate) fn unreadable(error: ParseMoveError) -> Self {
        Self { error: error.into(), rule: None }
    }

    pub(crate) fn illegal(rule: &impl ToString, sentence: Sentence) -> Self {
        Self { error: MoveError::Illegal(rule.to_string()), rule: Some(sentence) }
    }
}

impl From<Refused> for MoveError {
    fn from(refused: Refused) -> Self {
        refused.error
    }
}

impl Say for Refused {
    fn sentence(&self) -> Sentence {
        self.rule.clone().unwrap_or_else(|| self.error.sentence())
    }
}

impl Say for MoveError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Unreadable(error) => error.sentence(),
            // not-words: the released variant holds only English; `Refused` keeps the sentence.
            Self::Illegal(rule) => Sentence::verbatim(rule),
            Self::Over => say!("rules-over"),
        }
    }
}
