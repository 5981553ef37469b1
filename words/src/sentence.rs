//! A sentence, and the ways to make one.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Arg, Catalogue};

/// Makes a [`Sentence`] from a key of the catalogue and its arguments, each `Into<`[`Arg`]`>`.
///
/// The key is a literal so that a test can hold every use against the catalogue.
#[macro_export]
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Sentence::new($key, [$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

/// Something to tell a person, in no language yet. `Display` gives its English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    key: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Args::is_empty")]
    args: Args,
}

/// A sentence's arguments by name. Their order means nothing.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Args(pub(crate) Box<[(Cow<'static, str>, Arg)]>);

/// A value that can be told to a person.
pub trait Say {
    /// What to tell.
    fn sentence(&self) -> Sentence;
}

impl<T: Say + ?Sized> Say for &T {
    fn sentence(&self) -> Sentence {
        T::sentence(self)
    }
}

impl Sentence {
    /// What [`say!`] expands to. Only the macro's uses are checked against the catalogue.
    #[doc(hidden)]
    pub fn new<const N: usize>(key: &'static str, args: [(&'static str, Arg); N]) -> Self {
        Self { key: key.into(), args: Args(args.map(|(name, arg)| (name.into(), arg)).into()) }
    }

    /// Text that has no key, such as a parser's message, and so reads alike in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        say!("verbatim", text = text.into())
    }

    /// Its key in the catalogue.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Its arguments, by name.
    pub fn args(&self) -> impl ExactSizeIterator<Item = (&str, &Arg)> {
        self.args.0.iter().map(|(name, arg)| (&**name, arg))
    }
}

/// Text [as it is](Sentence::verbatim), which is all that a game from outside has.
impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

/// Writes the English; or the key, if the shared catalogue cannot render it.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Catalogue::english().render(self).as_deref().unwrap_or(&self.key))
    }
}

impl Args {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn is_within(&self, other: &Self) -> bool {
        self.0.iter().all(|arg| other.0.contains(arg))
    }
}

impl PartialEq for Args {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.is_within(other) && other.is_within(self)
    }
}
