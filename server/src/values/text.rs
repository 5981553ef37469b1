//! Users' text: chat, labels, keys and passwords, each checked in one place.

use icu_properties::props::{
    BidiControl, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup as Group,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use lozenge_protocol::{Secret, Time};
use lozenge_words::{Arg, Sentence, say};
use unicode_normalization::UnicodeNormalization;

use crate::values::error::{Error, Result};

/// Something said at a table.
pub fn chat_line(text: &str) -> Result<String> {
    line("chat", text, 500)
}

/// The name of a club or a tournament.
pub fn title(text: &str) -> Result<String> {
    line("name", text, 60)
}

/// An API token's label.
pub fn label(text: &str) -> Result<String> {
    line("label", text, 64)
}

/// Why something is reported or done.
pub fn reason(text: &str) -> Result<String> {
    line("reason", text, 500)
}

/// The operator need give no reason.
pub fn reason_given(reason: &str) -> Arg {
    if reason.is_empty() { say!("moderation-no-reason").into() } else { reason.into() }
}

/// For how long something lasts that ends at `until`, or never.
pub fn term(until: Option<Time>) -> Sentence {
    let Some(until) = until else { return say!("moderation-for-good") };
    let (day, time) = (until.date_naive().to_string(), until.time().to_string());
    say!("moderation-until", day = day, time = &time[.."hh:mm".len()])
}

/// Checks a password that is about to be set.
pub fn check_new_password(password: &Secret) -> Result<()> {
    if (8..=256).contains(&password.expose().chars().count()) {
        return Ok(());
    }
    Err(Error::invalid(say!("error-password-length")))
}

/// A client's key for a request that it may repeat. The header's draft standard puts it in quotes.
pub fn idempotency_key(text: &str) -> Result<String> {
    let key = text.trim().trim_matches('"');
    if (1..=255).contains(&key.len()) && key.bytes().all(|b| matches!(b, b' '..=b'~')) {
        return Ok(key.to_owned());
    }
    Err(Error::invalid(say!("error-key-form")))
}

/// A [`tidy`] line in which something can be seen.
pub fn line(what: &str, text: &str, max: usize) -> Result<String> {
    let line = tidy(what, text, max)?;
    let inked = Group::Letter.union(Group::Number).union(Group::Punctuation).union(Group::Symbol);
    if !line.chars().any(|c| inked.contains(category(c)) && !is_invisible(c)) {
        return Err(Error::invalid(say!("error-text-empty", what = what)));
    }
    Ok(line)
}

/// One line of text in composed form, with single spaces between its words and none around them.
/// `what` selects the words for a refusal.
pub fn tidy(what: &str, text: &str, max: usize) -> Result<String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if let Some(c) = text.chars().find(|&c| is_forbidden(c)) {
        let point = format!("U+{:04X}", u32::from(c));
        return Err(Error::invalid(say!("error-text-control", what = what, point = point)));
    }
    let line: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let length = line.chars().count();
    if length > max {
        return Err(Error::invalid(say!(
            "error-text-long",
            what = what,
            limit = max,
            length = length
        )));
    }
    Ok(line)
}

/// Joiners, selectors and fillers. Some scripts and emoji need them, but they make no name differ.
pub fn is_invisible(c: char) -> bool {
    // Unicode gives these symbols no property that says so, but fonts draw them blank: the empty
    // Braille cell, the stand-in for an object, and the note without a head.
    let is_blank = matches!(c, '\u{2800}' | '\u{fffc}' | '\u{1d159}');
    is_blank
        || category(c) == GeneralCategory::Format
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

fn is_forbidden(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    CodePointSetData::new::<BidiControl>().contains(c)
        || (matches!(category(c), Control | LineSeparator | ParagraphSeparator) && c != '\t')
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}
