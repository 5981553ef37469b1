//! The languages that Lozenge speaks: English, and one for each file in `words/translations`.
//!
//! They are embedded here and not in `lozenge-words`, so that the rules carry no translation, and
//! correcting one rebuilds only the two programs.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use lozenge_words::{Catalogue, Sentence, say};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../words/translations");

/// Each language's tag and its translation.
static TEXTS: LazyLock<Vec<(&str, Option<&str>)>> = LazyLock::new(|| {
    let translations = FILES.files().filter_map(|file| {
        Some((file.path().to_str()?.strip_suffix(".ftl")?, Some(file.contents_utf8()?)))
    });
    [("en", None)].into_iter().chain(translations).collect()
});

static SHARED: LazyLock<Catalogues> = LazyLock::new(|| Catalogues::with(&[]));

/// One of the languages. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    /// What is shown of any sentence that another language lacks.
    pub const ENGLISH: Self = Self(0);

    /// English, and then the others by their tags.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(TEXTS.len()).map(Self)
    }

    /// The language for `tag`, in any letter case: `es-MX` is Spanish, unless it has a file itself.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        std::iter::successors(Some(tag.as_str()), |&tag| Some(tag.rsplit_once('-')?.0))
            .find_map(|tag| Self::all().find(|known| known.tag().eq_ignore_ascii_case(tag)))
    }

    /// Its BCP 47 tag, which is its file's name.
    pub fn tag(self) -> &'static str {
        TEXTS[usize::from(self.0)].0
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.render(&say!("language-name"))
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        SHARED.of(self).is_right_to_left()
    }

    /// A sentence of the shared catalogue in words.
    pub fn render(self, sentence: &Sentence) -> String {
        SHARED.of(self).render(sentence).unwrap_or_else(|| sentence.to_string())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// A program's catalogue in each language, read when it is first wanted.
#[derive(Debug)]
pub struct Catalogues {
    own_files: &'static [&'static str],
    read: Vec<OnceLock<Catalogue>>,
}

impl Catalogues {
    /// For a program that has these English files beside the shared ones.
    pub fn with(own_files: &'static [&'static str]) -> Self {
        Self { own_files, read: Language::all().map(|_| OnceLock::new()).collect() }
    }

    /// The catalogue for `language`.
    pub fn of(&self, Language(number): Language) -> &Catalogue {
        self.read[usize::from(number)].get_or_init(|| {
            let english = Catalogue::english_with(self.own_files).expect("tests read these files");
            match TEXTS[usize::from(number)] {
                (tag, Some(translation)) => english.translated(tag, translation),
                (_, None) => english,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_in_any_case_and_with_any_region_or_script() {
        for (typed, tag) in [(" ES ", "es"), ("es_MX", "es"), ("zh-Hans-CN", "zh"), ("en-GB", "en")]
        {
            assert_eq!(Language::of_tag(typed).map(Language::tag), Some(tag), "{typed}");
        }
        for unknown in ["", "-", "*", "est", "tlh-es", "../es"] {
            assert_eq!(Language::of_tag(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn each_language_names_itself_and_its_direction() {
        let of = |tag| Language::of_tag(tag).map(|it| (it.name(), it.is_right_to_left()));
        assert_eq!(of("en"), Some(("English".into(), false)));
        assert_eq!(of("ru"), Some(("Русский".into(), false)));
        assert_eq!(of("ar"), Some(("العربية".into(), true)));
    }
}
