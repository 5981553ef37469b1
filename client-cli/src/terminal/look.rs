//! What the terminal can show, and what stands in where it cannot.

use std::borrow::Cow;
use std::env;
use std::io::{IsTerminal, stdout};

use super::harmless;

/// Each symbol that the program or the rules use, with its stand-in.
const STAND_INS: &[(&str, char)] = &[
    ("♣", 'C'),
    ("♦", 'D'),
    ("♥", 'H'),
    ("♠", 'S'),
    ("─━–—−", '-'),
    ("│┃", '|'),
    ("┌┐└┘╭╮╰╯├┤┬┴┼◇", '+'),
    ("╱", '/'),
    ("╲", '\\'),
    ("·…∘", '.'),
    ("○", '*'),
    ("●•", 'o'),
    ("◆★", '@'),
    ("▶▸→›≥", '>'),
    ("◀◂←‹≤", '<'),
    ("▲↑", '^'),
    ("▼↓", 'v'),
    ("█▄▀▒░▁▂▃▅▆▇", '#'),
    ("✓", 'y'),
    ("×≠╳", 'x'),
    ("“”", '"'),
    ("‘’", '\''),
    ("\u{fffd}", '?'),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub(crate) colour: bool,
    pub(crate) unicode: bool,
}

impl Look {
    /// The look for standard output.
    pub(crate) fn detect(ascii: bool) -> Self {
        let colour = stdout().is_terminal() && variable("NO_COLOR").is_none() && !Self::is_dumb();
        Self { colour, unicode: Self::locale_is_utf8() && !ascii }
    }

    // not-words: the environment's words.
    /// A machine with no locale at all is taken to speak UTF-8.
    pub(crate) fn locale_is_utf8() -> bool {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        locale.is_none_or(|locale| locale.to_ascii_lowercase().contains("utf"))
    }

    // not-words: the environment's words.
    /// Whether the terminal has said that it takes no escape sequences.
    pub(crate) fn is_dumb() -> bool {
        env::var_os("TERM").is_some_and(|term| term == "dumb")
    }

    /// `text` as it may be shown. Names keep their letters, in whatever script.
    pub(crate) fn show(self, text: &str) -> Cow<'_, str> {
        let text = harmless(text);
        if self.unicode || text.is_ascii() {
            return text;
        }
        let stand_in = |c| STAND_INS.iter().find(|(from, _)| from.contains(c)).map(|&(_, to)| to);
        text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
