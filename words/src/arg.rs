//! What can fill a gap in a sentence.

use std::borrow::Cow;

use compact_str::{CompactString, ToCompactString};
use serde::Serialize;

use crate::{Say, Sentence, say};

/// Fluent and JavaScript hold numbers as `f64`, which is exact up to here.
const MOST_EXACT: i128 = 1 << f64::MANTISSA_DIGITS;

/// An argument of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Arg {
    /// Text that is never translated, such as a name or a move; or a word that selects a variant.
    Text(CompactString),
    /// A whole number.
    Number(i64),
    /// Another sentence, or a name that is translated.
    Sentence(Sentence),
    /// Several things, which the language joins: "a, b and c".
    List(Vec<Arg>),
}

impl Arg {
    /// A player's name. The two that the server gives in place of one are translated.
    pub fn name(name: &str) -> Self {
        match name {
            "Deleted player" => say!("log-deleted").into(),
            "Banned player" => say!("log-banned").into(),
            _ => name.into(),
        }
    }

    /// Several things with no "and" before the last: "a, b, c".
    ///
    /// They are paired off in `list-comma` sentences, by halves so that a long list nests little.
    pub fn commas(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        fn pair(mut items: Vec<Arg>) -> Arg {
            if items.len() < 2 {
                return items.pop().unwrap_or_else(|| "".into());
            }
            let rest = items.split_off(items.len() / 2);
            say!("list-comma", first = pair(items), second = pair(rest)).into()
        }
        pair(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Say> From<T> for Arg {
    fn from(value: T) -> Self {
        Self::Sentence(value.sentence())
    }
}

impl From<Sentence> for Arg {
    fn from(sentence: Sentence) -> Self {
        Self::Sentence(sentence)
    }
}

impl From<&Sentence> for Arg {
    fn from(sentence: &Sentence) -> Self {
        Self::Sentence(sentence.clone())
    }
}

impl<T: Into<Self>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// The selector's word `yes` or `no`.
impl From<bool> for Arg {
    fn from(value: bool) -> Self {
        if value { "yes" } else { "no" }.into()
    }
}

macro_rules! from_text {
    ($($text:ty),*) => {$(
        impl From<$text> for Arg {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}

from_text!(&str, String, &String, Cow<'_, str>, CompactString);

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        /// A number too great to be rendered exactly becomes its digits.
        impl From<$integer> for Arg {
            fn from(number: $integer) -> Self {
                match i128::from(number) {
                    exact if exact.abs() <= MOST_EXACT => Self::Number(exact as i64),
                    _ => Self::Text(number.to_compact_string()),
                }
            }
        }
    )*};
}

from_integer!(u8, u16, u32, u64, i8, i16, i32, i64);

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        (number as u64).into()
    }
}
