//! The catalogue, which puts sentences into words.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Arg, Sentence, say};

/// The files that every program needs. A program's own are embedded there, so that editing them
/// rebuilds nothing else.
const SHARED: [&str; 11] = [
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
    include_str!("../en/tournaments.ftl"),
];

/// The words of one language, by key.
pub struct Catalogue(FluentBundle<FluentResource>);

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
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().map_err(faulty)?]);
        bundle.set_use_isolating(false);
        for &file in SHARED.iter().chain(files) {
            let read = FluentResource::try_new(file.into()).map_err(|(_, errors)| faulty(errors));
            bundle.add_resource(read?).map_err(faulty)?;
        }
        Ok(Self(bundle))
    }

    /// The sentence in words; `None` if it, or one inside it, has a key that this catalogue lacks,
    /// or lacks an argument that its words need.
    pub fn render(&self, sentence: &Sentence) -> Option<String> {
        let pattern = self.0.get_message(sentence.key())?.value()?;
        let mut args = FluentArgs::with_capacity(sentence.args().len());
        for (name, arg) in sentence.args() {
            let value = match arg {
                Arg::Number(number) => FluentValue::from(number),
                _ => self.text(arg)?.into(),
            };
            args.set(name, value);
        }
        let (mut words, mut errors) = (String::with_capacity(64), Vec::new());
        self.0.write_pattern(&mut words, pattern, Some(&args), &mut errors).ok()?;
        errors.is_empty().then_some(words)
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
        f.debug_struct("Catalogue").field("locales", &self.0.locales).finish_non_exhaustive()
    }
}

fn faulty(errors: impl fmt::Debug) -> CatalogueError {
    CatalogueError(format!("{errors:?}"))
}
