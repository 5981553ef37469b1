//! Fantan's moves, and how they are written.

use std::fmt;
use std::str::FromStr;

use lozenge_words::say;

use crate::ParseMoveError;
use crate::cards::Card;
use crate::grid::Cell;
use crate::scanner::{Scanned, Scanner};

/// One turn of Fantan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `8D@0,1` or `8D@2:0,1`: lay a card beside another.
    Lay {
        /// The card.
        card: Card,
        /// The foundation, from 0.
        foundation: u8,
        /// The cell of that foundation.
        cell: Cell,
    },
    /// `QS@new`: start a foundation with a court.
    Found(Card),
    /// `pass`.
    Pass,
    /// `draw`: take the penalty deck's top card.
    Draw,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay { card, foundation: 0, cell } => write!(f, "{card}@{cell}"),
            Self::Lay { card, foundation, cell } => write!(f, "{card}@{foundation}:{cell}"),
            Self::Found(card) => write!(f, "{card}@new"),
            Self::Pass => f.write_str("pass"),
            Self::Draw => f.write_str("draw"),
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
    if let Some(mv) = text.choose(&[(&["pass"], Move::Pass), (&["draw"], Move::Draw)]) {
        return Ok(mv);
    }
    let card = Card::scan(text).ok_or(say!("fantan-move-form"))?;
    text.take_any(&["@", "at"]);
    if text.take("new") {
        return Ok(Move::Found(card));
    }
    let foundation = text.attempt(|text| text.number().filter(|_| text.take(":"))).unwrap_or(0);
    Ok(Move::Lay { card, foundation, cell: Cell::scan(text)? })
}
