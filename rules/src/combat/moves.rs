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
        let (bytes, length) = spelling(from, to);
        let end = text.len() + length;
        text.extend(bytes);
        text.truncate(end);
    }

    /// Reads a peg's move in its exact form, as programs send it, without tidying it first.
    #[inline]
    fn exact(text: &[u8]) -> Option<Self> {
        let hole = |name: &[u8]| {
            let (letter, row) = match *name {
                [letter @ b'a'..=b'q', ones @ b'1'..=b'9'] => (letter, ones - b'0'),
                [letter @ b'a'..=b'q', b'1', ones @ b'0'..=b'7'] => (letter, 10 + ones - b'0'),
                _ => return None,
            };
            Hole::new((letter - b'a') as i8 - 8, row as i8 - 9)
        };
        let (from, to) = text.split_at_checked(if text.get(2) == Some(&b'-') { 2 } else { 3 })?;
        Some(Self::Peg { from: hole(from)?, to: hole(to.strip_prefix(b"-")?)? })
    }
}

/// The bytes of a peg's move, and how many they are.
#[inline]
fn spelling(from: Hole, to: Hole) -> ([u8; 8], usize) {
    let ((from, before), (to, after)) = (from.spelling(), to.spelling());
    ((from | (u64::from(b'-') | to << 8) << (8 * before)).to_le_bytes(), before + 1 + after)
}

// not-words: notation.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Peg { from, to } => {
                let (bytes, length) = spelling(*from, *to);
                f.write_str(str::from_utf8(&bytes[..length]).map_err(|_| fmt::Error)?)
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
        if let Some(mv) = Self::exact(text.as_bytes()) {
            return Ok(mv);
        }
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
