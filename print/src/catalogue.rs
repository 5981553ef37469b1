//! The words that are printed, which are in `words/en/print`, and `t!`, which looks them up.

use std::sync::LazyLock;

use lozenge_words::{Catalogue, Sentence};

const FILES: [&str; 2] = [
    include_str!("../../words/en/print/pieces.ftl"),
    include_str!("../../words/en/print/sheets.ftl"),
];

/// The words for a key and its arguments, which are written as for [`lozenge_words::say`].
macro_rules! t {
    ($($sentence:tt)+) => {
        $crate::catalogue::render(&lozenge_words::say!($($sentence)+))
    };
}
pub(crate) use t;

pub(crate) fn render(sentence: &Sentence) -> String {
    static CATALOGUE: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::english_with(&FILES).expect("every test reads these files"));
    CATALOGUE.render(sentence).unwrap_or_else(|| sentence.key().to_owned())
}
