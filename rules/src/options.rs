//! A game's options as people write them, checked against the game's description.

use std::collections::BTreeMap;
use std::fmt;

use lozenge_words::{Arg, Say, Sentence, say};
use serde::{Deserialize, Serialize};

use crate::notation::quote;
use crate::{Description, OptionType};

/// Options by name. One that is left out, or null, has its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Options(BTreeMap<String, OptionValue>);

/// The value of one option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "an option's value must be true, false, a whole number or a word")]
#[non_exhaustive]
pub enum OptionValue {
    /// On or off.
    Boolean(bool),
    /// A whole number.
    Integer(i64),
    /// A word.
    Word(String),
    /// No value, which means the default.
    Null,
}

/// Why options do not suit a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence())]
pub struct OptionError(pub(crate) Sentence);

impl Say for OptionError {
    fn sentence(&self) -> Sentence {
        self.0.clone()
    }
}

impl Options {
    /// These options with one more, or with one changed.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<OptionValue>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// The value of the option `name`.
    pub fn get(&self, name: &str) -> Option<&OptionValue> {
        self.0.get(name)
    }

    /// Every option, by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &OptionValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}

impl Description {
    /// Checks `given`, and returns it in its exact form with every default filled in.
    ///
    /// Names and words are read in any letter case, and numbers and booleans as words too.
    pub fn check_options(&self, given: &Options) -> Result<Options, OptionError> {
        let mut exact = BTreeMap::new();
        for (name, value) in given.iter() {
            let Some(spec) = self.options.iter().find(|spec| same_word(&spec.name, name)) else {
                return Err(self.unknown_option(name));
            };
            if *value == OptionValue::Null {
                continue;
            }
            let value = spec.accepts.read(value).ok_or_else(|| {
                let (name, accepts, value) = (&spec.name, &spec.accepts, quote(&value.to_string()));
                OptionError(say!(
                    "rules-option-wrong",
                    name = name,
                    accepts = accepts,
                    value = value
                ))
            })?;
            if exact.insert(spec.name.clone(), value).is_some() {
                return Err(OptionError(say!("rules-option-twice", name = &spec.name)));
            }
        }
        for spec in &self.options {
            if let Some(default) = &spec.default {
                exact.entry(spec.name.clone()).or_insert_with(|| default.clone());
            }
        }
        Ok(Options(exact))
    }

    fn unknown_option(&self, name: &str) -> OptionError {
        let (name, game) = (quote(name), self.said_name());
        OptionError(if self.options.is_empty() {
            say!("rules-option-none", name = name, game = game)
        } else {
            let known = Arg::commas(self.options.iter().map(|spec| &spec.name));
            say!("rules-option-unknown", name = name, game = game, known = known)
        })
    }
}

impl OptionType {
    fn read(&self, value: &OptionValue) -> Option<OptionValue> {
        let text = value.to_string().trim().to_ascii_lowercase();
        match self {
            Self::Boolean => match text.as_str() {
                "true" | "yes" | "on" => Some(true.into()),
                "false" | "no" | "off" => Some(false.into()),
                _ => None,
            },
            Self::Integer { min, max } => {
                text.parse().ok().filter(|n| (min..=max).contains(&n)).map(OptionValue::Integer)
            }
            Self::Choice { values } => {
                values.iter().find(|word| same_word(word, &text)).map(|word| word.as_str().into())
            }
        }
    }
}

/// Whether `typed` is `word`, whatever its letter case and whichever of `-`, `_` or a space joins it.
pub(crate) fn same_word(word: &str, typed: &str) -> bool {
    let fold = |c: char| if matches!(c, '-' | ' ') { '_' } else { c.to_ascii_lowercase() };
    word.chars().map(fold).eq(typed.trim().chars().map(fold))
}

impl Say for OptionType {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Boolean => say!("rules-accepts-boolean"),
            Self::Integer { min, max } => say!("rules-accepts-integer", min = *min, max = *max),
            Self::Choice { values } => say!("rules-accepts-choice", values = Arg::commas(values)),
        }
    }
}

impl fmt::Display for OptionType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sentence())
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Word(value) => value.fmt(f),
            Self::Null => f.write_str("null"),
        }
    }
}

impl From<bool> for OptionValue {
    fn from(value: bool) -> Self {
        Self::Boolean(value)
    }
}

impl From<i64> for OptionValue {
    fn from(value: i64) -> Self {
        Self::Integer(value)
    }
}

impl From<&str> for OptionValue {
    fn from(value: &str) -> Self {
        Self::Word(value.to_owned())
    }
}
