//! The terminal's words, which are in `words/en/terminal`, and `t!`, which looks them up.

use std::sync::{LazyLock, PoisonError, RwLock};

use lozenge_languages::{Catalogues, Language};
use lozenge_words::Sentence;

const FILES: [&str; 15] = [
    include_str!("../../words/en/terminal/account.ftl"),
    include_str!("../../words/en/terminal/clubs.ftl"),
    include_str!("../../words/en/terminal/coach.ftl"),
    include_str!("../../words/en/terminal/commands.ftl"),
    include_str!("../../words/en/terminal/games.ftl"),
    include_str!("../../words/en/terminal/identity.ftl"),
    include_str!("../../words/en/terminal/language.ftl"),
    include_str!("../../words/en/terminal/matches.ftl"),
    include_str!("../../words/en/terminal/moderation.ftl"),
    include_str!("../../words/en/terminal/people.ftl"),
    include_str!("../../words/en/terminal/print.ftl"),
    include_str!("../../words/en/terminal/screen.ftl"),
    include_str!("../../words/en/terminal/table.ftl"),
    include_str!("../../words/en/terminal/tournaments.ftl"),
    include_str!("../../words/en/terminal/usage.ftl"),
];

static CATALOGUES: LazyLock<Catalogues> = LazyLock::new(|| Catalogues::with(&FILES));

static LANGUAGE: RwLock<Language> = RwLock::new(Language::ENGLISH);

/// The language that is spoken now.
pub(crate) fn language() -> Language {
    *LANGUAGE.read().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn speak(language: Language) {
    *LANGUAGE.write().unwrap_or_else(PoisonError::into_inner) = language;
}

/// A sentence in that language, or else in English, if either has it.
pub(crate) fn render(sentence: &Sentence) -> Option<String> {
    CATALOGUES.of(language()).render(sentence)
}

/// The words for a key and its arguments, which are written as for [`lozenge_words::say`].
macro_rules! t {
    ($($sentence:tt)+) => {
        $crate::catalogue::own(&lozenge_words::say!($($sentence)+))
    };
}
pub(crate) use t;

/// A sentence that this program made, and whose key a test has therefore found in the catalogue.
pub(crate) fn own(sentence: &Sentence) -> String {
    render(sentence).unwrap_or_else(|| sentence.key().to_owned())
}

/// What the server sent as both. An older one sends no sentence, and a newer one may use a key
/// that this program lacks: then it is `text`.
pub(crate) fn sent(sentence: Option<&Sentence>, text: &str) -> String {
    sentence.and_then(render).unwrap_or_else(|| text.to_owned())
}
