//! A named way to play a game, so that nobody has to fill in a form of options.

use lozenge_words::{Arg, Sentence, say};
use serde::{Deserialize, Serialize};

use crate::notation::quote;
use crate::options::same_word;
use crate::{Description, OptionError, Options};

/// A rules version and options under one name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Preset {
    /// Its id within its game, such as `quick`.
    pub id: String,
    /// The rules version.
    pub rules: u32,
    /// The options that differ from the defaults.
    pub options: Options,
    /// Its name, such as "Quick".
    pub name: String,
    /// What sets it apart, in one line.
    pub meaning: String,
    /// About how long a match takes at the usual table, in minutes.
    pub minutes: u16,
    /// Its texts as data.
    pub sentences: PresetSentences,
}

/// The texts of a preset as data, each under its field's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PresetSentences {
    /// Its name.
    pub name: Sentence,
    /// What sets it apart.
    pub meaning: Sentence,
}

impl Preset {
    /// The default options under rules version 1, for a game to amend.
    pub fn new<S: Into<Sentence>>(id: &str, minutes: u16, name: S, meaning: S) -> Self {
        let (name, meaning) = (name.into(), meaning.into());
        Self {
            id: id.into(),
            rules: 1,
            options: Options::default(),
            name: name.to_string(),
            meaning: meaning.to_string(),
            minutes,
            sentences: PresetSentences { name, meaning },
        }
    }

    /// This preset under the version `rules`.
    #[must_use]
    pub fn under(self, rules: u32) -> Self {
        Self { rules, ..self }
    }

    /// This preset with the option `name` set.
    #[must_use]
    pub fn with(self, name: &str, value: impl Into<crate::OptionValue>) -> Self {
        Self { options: self.options.with(name, value), ..self }
    }

    /// Its options, with those of `changes` in their place.
    pub fn options_with(&self, changes: &Options) -> Options {
        let is_kept = |name| !changes.iter().any(|(changed, _)| same_word(name, changed));
        let kept = self.options.iter().filter(|&(name, _)| is_kept(name));
        kept.fold(changes.clone(), |options, (name, value)| options.with(name, value.clone()))
    }
}

impl Description {
    /// The preset whose id is `typed`, in any letter case.
    pub fn preset(&self, typed: &str) -> Result<&Preset, OptionError> {
        self.presets.iter().find(|preset| same_word(&preset.id, typed)).ok_or_else(|| {
            let (name, game) = (quote(typed), self.said_name());
            OptionError(if self.presets.is_empty() {
                say!("rules-preset-none", name = name, game = game)
            } else {
                let known = Arg::commas(self.presets.iter().map(|preset| &preset.id));
                say!("rules-preset-unknown", name = name, game = game, known = known)
            })
        })
    }

    /// The preset that has exactly this version and these [checked](Self::check_options) options.
    pub fn preset_of(&self, rules: u32, options: &Options) -> Option<&Preset> {
        self.presets.iter().filter(|preset| preset.rules == rules).find(|preset| {
            self.options.iter().all(|spec| {
                options.get(&spec.name) == preset.options.get(&spec.name).or(spec.default.as_ref())
            })
        })
    }
}
