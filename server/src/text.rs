//! Users' text: names, chat, labels, nonces and passwords, each checked once at the edge.

use caseless::Caseless;
use lozenge_protocol::Secret;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::{Error, Result};

/// A player's name.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    pub fn parse(text: &str) -> Result<Self> {
        let name = Self(line("a name", text, 32)?);
        if name.0.parse::<uuid::Uuid>().is_ok() {
            return Err(Error::invalid("a name cannot have the form of an id"));
        }
        Ok(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without letter case, Unicode form or invisible characters.
    pub fn key(&self) -> String {
        self.visible().nfd().default_case_fold().nfkc().default_case_fold().nfkc().collect()
    }

    /// The name with look-alike letters made one (Unicode's skeleton), such as Latin and Cyrillic `B`.
    pub fn look(&self) -> String {
        let plain: String = self.visible().nfkc().collect();
        let folded: String = unicode_security::skeleton(&plain).default_case_fold().collect();
        unicode_security::skeleton(&folded).collect()
    }

    fn visible(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|&c| !is_invisible(c))
    }
}

/// Something said at a table.
pub fn chat_line(text: &str) -> Result<String> {
    line("a chat line", text, 500)
}

/// An API token's label.
pub fn label(text: &str) -> Result<String> {
    line("a label", text, 64)
}

/// A seat's share in the seed. It has no colon, which parts the nonces when they are hashed.
pub fn nonce(text: &str) -> Result<String> {
    let fits = |b: u8| b.is_ascii_alphanumeric() || matches!(b, b'-' | b'_');
    if (1..=64).contains(&text.len()) && text.bytes().all(fits) {
        return Ok(text.to_owned());
    }
    Err(Error::invalid("a nonce is 1 to 64 ASCII letters, digits, `-` or `_`"))
}

/// Checks a password that is about to be set.
pub fn check_new_password(password: &Secret) -> Result<()> {
    if (8..=256).contains(&password.expose().chars().count()) {
        return Ok(());
    }
    Err(Error::invalid("a password has 8 to 256 characters"))
}

/// One line of text in composed form, with single spaces between its words and none around them.
fn line(what: &str, text: &str, max: usize) -> Result<String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if let Some(c) = text.chars().find(|&c| is_forbidden(c)) {
        let point = u32::from(c);
        let kind = "control or direction-changing characters";
        return Err(Error::Invalid(format!("{what} cannot hold {kind}, such as U+{point:04X}")));
    }
    let line: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let length = line.chars().count();
    if length > max {
        return Err(Error::Invalid(format!("{what} has at most {max} characters, not {length}")));
    }
    if line.chars().all(|c| c == ' ' || is_invisible(c) || is_combining_mark(c)) {
        return Err(Error::Invalid(format!("{what} cannot be empty")));
    }
    Ok(line)
}

fn is_forbidden(c: char) -> bool {
    let changes_direction = matches!(
        c,
        '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    changes_direction || matches!(c, '\u{2028}' | '\u{2029}') || (c.is_control() && c != '\t')
}

/// Joiners, selectors and fillers. Some scripts and emoji need them, but they make no name differ.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        Name::parse(text).unwrap()
    }

    #[test]
    fn names_work_in_any_script() {
        for text in ["Ada", "李雷", "محمد", "Ζωή", "प्रिया", "می\u{200c}نا", "👩\u{200d}🚀"]
        {
            assert_eq!(name(text).as_str(), text);
        }
    }

    #[test]
    fn stray_spaces_and_line_ends_round_a_name_are_dropped() {
        assert_eq!(name("\u{feff} Ada \u{a0} Lovelace\r\n").as_str(), "Ada Lovelace");
    }

    #[test]
    fn letter_case_and_unicode_form_make_no_new_name() {
        for (a, b) in [
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Ａｄａ", "ada"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Ada", "A\u{200b}da"),
        ] {
            assert_eq!(name(a).key(), name(b).key(), "{a} and {b}");
        }
        assert_ne!(name("Zoë").key(), name("Zoe").key());
    }

    #[test]
    fn look_alike_letters_give_the_same_look() {
        assert_eq!(name("Bob").look(), name("Воb").look());
        assert_eq!(name("Alice").look(), name("AIice").look());
        assert_ne!(name("Bob").look(), name("Rob").look());
    }

    #[test]
    fn control_and_direction_characters_are_refused_by_number() {
        for (text, point) in
            [("a\u{1b}[2J", "001B"), ("a\u{202e}b", "202E"), ("a\0", "0000"), ("a\nb", "000A")]
        {
            let error = Name::parse(text).unwrap_err().to_string();
            assert!(error.ends_with(point), "{error}");
        }
    }

    #[test]
    fn a_name_that_cannot_be_seen_is_empty() {
        for text in ["", "  ", "\u{200b}", "\u{3164} \u{301}"] {
            assert_eq!(Name::parse(text).unwrap_err().to_string(), "a name cannot be empty");
        }
    }
}
