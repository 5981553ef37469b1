//! Combat's moves, and how they are written and read.

use std::fmt;
use std::str::FromStr;

use lozenge_words::{Say, say};

use super::Hole;
use crate::ParseMoveError;
use crate::notation::tidy;

/// One decision in Combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `n4-m5`: a peg steps or hops.
    Peg {
        /// The hole that it leaves.
        from: Hole,
        /// The hole where it ends.
        to: Hole,
    },
    /// `revive o2`: a captured super returns to this hole of its home.
    Revive(Hole),
    /// `pass`: there is no move, or a revival is declined.
    Pass,
}

impl Move {
    /// A seat is sent some hundred moves a turn, so the usual kind is put together in a register.
    #[inline]
    pub(super) fn spell(self, text: &mut Vec<u8>) {
        let Self::Peg { from, to } = self else { return text.extend(self.to_string().bytes()) };
        let ((from, before), (to, after)) = (from.spelling(), to.spelling());
        let end = text.len() + before + 1 + after;
        text.extend((from | (u64::from(b'-') | to << 8) << (8 * before)).to_le_bytes());
        text.truncate(end);
    }
}

// not-words: notation.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Peg { from, to } => {
                f.write_str(from.name())?;
                f.write_str("-")?;
                f.write_str(to.name())
            }
            Self::Revive(hole) => {
                f.write_str("revive ")?;
                f.write_str(hole.name())
            }
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let refuse = |reason| ParseMoveError::new(text, reason);
        let unreadable = || refuse(say!("combat-move-form"));
        let hole = |words| {
            let (hole, rest) = Hole::read(words).ok_or_else(unreadable)?;
            Ok((hole.map_err(|unknown| refuse(unknown.sentence()))?, rest))
        };

        let words = tidy(text)?;
        let (mv, rest) = if let Some(rest) = words.strip_prefix("pass") {
            (Self::Pass, rest)
        } else if let Some(rest) = words.strip_prefix("revive") {
            hole(rest).map(|(hole, rest)| (Self::Revive(hole), rest))?
        } else {
            let (from, rest) = hole(&words)?;
            let (to, rest) = hole(after_dash(rest))?;
            if Hole::read(after_dash(rest)).is_some() {
                return Err(refuse(say!("combat-no-route-needed")));
            }
            (Self::Peg { from, to }, rest)
        };
        if rest.is_empty() { Ok(mv) } else { Err(unreadable()) }
    }
}

fn after_dash(text: &str) -> &str {
    text.trim_start().strip_prefix('-').unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_is_spelt_as_it_is_displayed() {
        for (from, to) in Hole::all().flat_map(|from| Hole::all().map(move |to| (from, to))) {
            let (mv, mut text) = (Move::Peg { from, to }, b"then ".to_vec());
            mv.spell(&mut text);
            assert_eq!(text, format!("then {mv}").as_bytes());
        }
    }
}
