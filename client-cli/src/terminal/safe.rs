//! Keeps text from a server or a file from acting on the terminal.

use std::borrow::Cow;
use std::fmt::Write;

/// Whether `c` can start an escape sequence, move the cursor or reorder the text round it.
pub(crate) fn is_harmful(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one line, with a mark in place of each harmful character.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    if text.contains(is_harmful) {
        Cow::Owned(text.replace(is_harmful, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// One line of JSON with its harmful characters written as escapes, which keeps its meaning.
pub(super) fn harmless_json(json: &str) -> String {
    json.chars().fold(String::with_capacity(json.len()), |mut line, c| {
        if is_harmful(c) {
            let _ = write!(line, "\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
        line
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "a\x1b[2J\u{9b}b\r\n\u{202e}c\u{2066}\x07\x7f";

    #[test]
    fn escapes_line_ends_and_direction_controls_become_marks() {
        assert_eq!(harmless(HOSTILE), "a�[2J�b���c���");
    }

    #[test]
    fn any_script_and_joined_emoji_pass_unchanged() {
        let text = "Zoë 山田 مريم 👩‍💻";
        assert_eq!(harmless(text), text);
    }

    #[test]
    fn json_keeps_its_meaning() {
        let line = harmless_json(&serde_json::to_string(HOSTILE).unwrap());
        assert!(!line.contains(is_harmful), "{line}");
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), HOSTILE);
    }
}
