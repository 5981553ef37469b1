//! Reads a typed move from left to right, taking no notice of spaces between its parts.

use std::str::FromStr;

use lozenge_words::{Sentence, say};

use crate::ParseMoveError;
use crate::notation::tidy;

/// What is left to read of a typed move. Letter case, spaces and full-width forms make no difference.
///
/// ```
/// use lozenge_rules::cards::Card;
/// use lozenge_rules::Scanner;
///
/// let read = |typed| {
///     Scanner::read(typed, |text| {
///         text.take("play");
///         Ok(Card::scan(text).ok_or("name a card, like 7H")?)
///     })
/// };
/// assert_eq!(read(" Play ７♥")?.to_string(), "7H");
/// assert_eq!(read("play").unwrap_err().to_string(), r#""play" is not a move: name a card, like 7H"#);
/// # Ok::<(), lozenge_rules::ParseMoveError>(())
/// ```
#[derive(Debug)]
pub struct Scanner<'a>(&'a str);

/// A part of a move, or how that part should have been written.
pub type Scanned<T> = Result<T, Sentence>;

impl Scanner<'_> {
    /// Tidies `text` and reads it with `scan`, which must use all of it.
    pub fn read<T>(
        text: &str,
        scan: impl FnOnce(&mut Scanner<'_>) -> Scanned<T>,
    ) -> Result<T, ParseMoveError> {
        let tidied = tidy(text)?;
        let mut scanner = Scanner(&tidied);
        let read = scan(&mut scanner).map_err(|reason| ParseMoveError::new(text, reason))?;
        if !scanner.is_empty() {
            return Err(ParseMoveError::new(text, say!("rules-more-after-move")));
        }
        Ok(read)
    }

    /// Whether all has been read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes `word` if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        match self.0.split_at_checked(word.len()) {
            Some((next, rest)) if next.eq_ignore_ascii_case(word) => {
                self.0 = rest.trim_start();
                true
            }
            _ => false,
        }
    }

    /// Takes the first of `words` that comes next, so a word must be listed before its prefixes.
    pub fn take_any(&mut self, words: &[&str]) -> bool {
        words.iter().any(|word| self.take(word))
    }

    /// Takes one of the words of `choices`, and gives what it stands for.
    pub fn choose<T: Copy>(&mut self, choices: &[(&[&str], T)]) -> Option<T> {
        choices.iter().find(|(words, _)| self.take_any(words)).map(|&(_, choice)| choice)
    }

    /// Takes a run of digits, if `T` can hold it.
    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        let rest = self.0.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = self.0[..self.0.len() - rest.len()].parse().ok()?;
        self.0 = rest.trim_start();
        Some(number)
    }

    /// Reads with `scan`, and takes nothing if that fails.
    pub fn attempt<T>(&mut self, scan: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = Self(self.0);
        let read = scan(&mut ahead)?;
        *self = ahead;
        Some(read)
    }
}
