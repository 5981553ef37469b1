//! The moves of Cornerstones, and how they are written.

use std::fmt;
use std::str::FromStr;

use lozenge_words::say;

use crate::ParseMoveError;
use crate::cards::Card;
use crate::grid::Cell;
use crate::scanner::{Scanned, Scanner};

/// One move of Cornerstones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `8D@0,2`: lay a card of the hand.
    Lay {
        /// The card.
        card: Card,
        /// Where it goes.
        cell: Cell,
    },
    /// `draw`: set the hand aside and take three cards.
    Draw,
    /// `stop`: end the game.
    Stop,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay { card, cell } => write!(f, "{card}@{cell}"),
            Self::Draw => f.write_str("draw"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Scanner::read(text, scan)
    }
}

fn scan(text: &mut Scanner<'_>) -> Scanned<Move> {
    if let Some(mv) = text.choose(&[(&["draw"], Move::Draw), (&["stop"], Move::Stop)]) {
        return Ok(mv);
    }
    let card = Card::scan(text).ok_or(say!("cornerstones-move-form"))?;
    text.take_any(&["@", "at"]);
    Ok(Move::Lay { card, cell: Cell::scan(text)? })
}
