//! The moves of Napoleon's Tomb, and how they are written.

use std::fmt;
use std::str::FromStr;

use lozenge_words::say;

use super::Place;
use crate::ParseMoveError;
use crate::notation::tidy;

/// One move of Napoleon's Tomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `draw`: turn the stock's top card onto the waste.
    Draw,
    /// `waste-ne`: move a pile's top card.
    Shift {
        /// The pile that it leaves.
        from: Place,
        /// The pile that it joins.
        to: Place,
    },
    /// `stop`: give up.
    Stop,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::Shift { from, to } => write!(f, "{from}-{to}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let tidied = tidy(text)?;
        let words = tidied.split([' ', '-', '>', '→']).filter(|word| !matches!(*word, "" | "to"));
        let place = |word: &str| {
            let place = Place::ALL.into_iter().find(|place| place.name() == word);
            place.ok_or_else(|| ParseMoveError::new(text, say!("tomb-pile-names")))
        };
        match words.collect::<Vec<_>>()[..] {
            ["draw"] => Ok(Self::Draw),
            ["stop"] => Ok(Self::Stop),
            [from, to] => Ok(Self::Shift { from: place(from)?, to: place(to)? }),
            _ => Err(ParseMoveError::new(text, say!("tomb-move-form"))),
        }
    }
}
