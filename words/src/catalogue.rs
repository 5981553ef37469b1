//! The catalogue, which puts sentences into words.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Arg, Sentence, say};

/// The files that every program needs. A program's own are embedded there, so that editing them
/// rebuilds nothing else.
const SHARED: [&str; 13] = [
    include_str!("../en/language.ftl"),
    include_str!("../en/rules.ftl"),
    include_str!("../en/combat.ftl"),
    include_str!("../en/fantan.ftl"),
    include_str!("../en/cornerstones.ftl"),
    include_str!("../en/baseball.ftl"),
    include_str!("../en/tomb.ftl"),
    include_str!("../en/coach.ftl"),
    include_str!("../en/log.ftl"),
    include_str!("../en/errors.ftl"),
    include_str!("../en/notifications.ftl"),
    include_str!("../en/previews.ftl"),
    include_str!("../en/tournaments.ftl"),
];

type Bundle = FluentBundle<FluentResource>;

/// The words of one language, by key.
pub struct Catalogue {
    translation: Option<Bundle>,
    english: Bundle,
}

/// Why some files do not make a catalogue: one is not Fluent, or a key comes twice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the catalogue is faulty: {0}")]
pub struct CatalogueError(String);

impl Catalogue {
    /// The shared English: the games, a match's log, notifications and the server's errors.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::english_with(&[]).expect("a test reads these files"));
        &ENGLISH
    }

    /// The shared English, and the text of a program's own Fluent `files`.
    pub fn english_with(files: &[&str]) -> Result<Self, CatalogueError> {
        let mut english = bundle("en");
        for &file in SHARED.iter().chain(files) {
            let read = FluentResource::try_new(file.into()).map_err(|(_, errors)| faulty(errors));
            english.add_resource(read?).map_err(faulty)?;
        }
        Ok(Self { translation: None, english })
    }

    /// This catalogue in the language of `tag`, whose Fluent text is `file`. A message that the
    /// file lacks, or has wrong, stays English.
    #[must_use]
    pub fn translated(self, tag: &str, file: &str) -> Self {
        let mut translation = bundle(tag);
        let read = FluentResource::try_new(file.into()).unwrap_or_else(|(the_rest, _)| the_rest);
        translation.add_resource_overriding(read);
        let mut translated = Self { translation: Some(translation), ..self };
        // Or else a name or a move would be reordered with the words round it.
        let isolates = translated.is_right_to_left();
        translated.translation.iter_mut().for_each(|bundle| bundle.set_use_isolating(isolates));
        translated
    }

    /// Whether its language is written from right to left. Its arguments are then isolated.
    pub fn is_right_to_left(&self) -> bool {
        self.render(&say!("language-direction")).is_some_and(|direction| direction == "rtl")
    }

    /// The sentence in words; `None` if it, or one inside it, has a key that this catalogue lacks,
    /// or lacks an argument that its words need.
    pub fn render(&self, sentence: &Sentence) -> Option<String> {
        let mut args = FluentArgs::with_capacity(sentence.args().len());
        for (name, arg) in sentence.args() {
            let value = match arg {
                Arg::Number(number) => FluentValue::from(number),
                _ => self.text(arg)?.into(),
            };
            args.set(name, value);
        }
        self.translation.iter().chain([&self.english]).find_map(|bundle| {
            let pattern = bundle.get_message(sentence.key())?.value()?;
            let (mut words, mut errors) = (String::with_capacity(64), Vec::new());
            bundle.write_pattern(&mut words, pattern, Some(&args), &mut errors).ok()?;
            errors.is_empty().then_some(words)
        })
    }

    fn text<'a>(&self, arg: &'a Arg) -> Option<Cow<'a, str>> {
        match arg {
            Arg::Text(text) => Some(text.as_str().into()),
            Arg::Number(number) => Some(number.to_string().into()),
            Arg::Sentence(sentence) => self.render(sentence).map(Cow::Owned),
            Arg::List(items) => match items.as_slice() {
                [] => Some("".into()),
                [only] => self.text(only),
                [before @ .., last] => {
                    let first = Arg::commas(before.iter().cloned());
                    self.render(&say!("list-and", first = first, second = last.clone()))
                        .map(Cow::Owned)
                }
            },
        }
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let locales = &self.translation.as_ref().unwrap_or(&self.english).locales;
        f.debug_struct("Catalogue").field("locales", locales).finish_non_exhaustive()
    }
}

/// Fluent takes English plurals for a tag that it does not know.
fn bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle
}

fn faulty(errors: impl fmt::Debug) -> CatalogueError {
    CatalogueError(format!("{errors:?}"))
}
