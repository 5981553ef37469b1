//! How well a bot plays.

use std::fmt;
use std::str::FromStr;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Plays plausible moves, but often not the best, and does not look ahead.
    Easy,
    /// Plays by good rules of thumb, and thinks only briefly however large its budget is.
    Normal,
    /// Searches for as long as its budget allows.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The level's name, in lower case.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The error for a name that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level {0:?}: the levels are easy, normal and hard")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    /// Reads a level's name, in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const SHOWN: usize = 40;
        let named = |level: &Self| level.as_str().eq_ignore_ascii_case(text.trim());
        let level = Self::ALL.into_iter().find(named);
        level.ok_or_else(|| UnknownLevel(text.chars().take(SHOWN).collect()))
    }
}
