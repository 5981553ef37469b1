//! The fields for the way in which a game is played: a preset, with its options folded behind it.

use lozenge_rules::{GameId, OptionSpec, OptionType, OptionValue, Options, Preset};

use crate::catalogue::t;
use crate::screen::widgets::Field;
use crate::{games, told, words};

/// What one of those fields settles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Preset,
    Fold,
    Option(&'static OptionSpec),
}

/// All that decides which of those fields there are, and how they begin.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Variant {
    game: GameId,
    preset: usize,
    is_unfolded: bool,
}

impl Variant {
    /// The best preset of `game`.
    pub(super) fn best(game: GameId) -> Self {
        Self { game, preset: 0, is_unfolded: games::describe(game).presets.is_empty() }
    }

    /// The same game as its fields now have it.
    pub(super) fn chosen<'a>(self, field: impl Fn(Part) -> Option<&'a Field>) -> Self {
        let preset = field(Part::Preset).map_or(self.preset, Field::chosen);
        Self {
            preset,
            is_unfolded: field(Part::Fold).map_or(self.is_unfolded, Field::is_on),
            ..self
        }
    }

    pub(super) fn preset(self) -> Option<&'static Preset> {
        games::describe(self.game).presets.get(self.preset)
    }

    /// The fields that follow the preset's own: the fold, and what is behind it.
    pub(super) fn options(self) -> Vec<Part> {
        let specs = &games::describe(self.game).options;
        let fold = (self.preset().is_some() && !specs.is_empty()).then_some(Part::Fold);
        fold.into_iter()
            .chain(specs.iter().filter(|_| self.is_unfolded).map(Part::Option))
            .collect()
    }

    pub(super) fn field(self, part: Part) -> Field {
        match part {
            Part::Preset => Field::choice(
                t!("term-setup-preset"),
                self.preset().map(|it| sentence(told::preset_meaning(it))).unwrap_or_default(),
                games::describe(self.game).presets.iter().map(words::preset_length),
                self.preset,
            ),
            Part::Fold => Field::choice(
                t!("term-setup-options"),
                t!("term-setup-options-meaning"),
                [t!("term-setup-options-folded"), t!("term-setup-options-unfolded")],
                self.is_unfolded.into(),
            ),
            Part::Option(spec) => option_field(spec, self.value(spec)),
        }
    }

    /// The preset, and the options whose fields differ from it; or why the game cannot have those.
    pub(super) fn request<'a>(
        self,
        field: impl Fn(Part) -> Option<&'a Field>,
    ) -> Result<(Option<String>, Options), String> {
        let game = games::describe(self.game);
        let changes = game.options.iter().fold(Options::default(), |changes, spec| {
            let first = self.field(Part::Option(spec)).value();
            match field(Part::Option(spec)).filter(|field| field.value() != first) {
                Some(field) => changes.with(&spec.name, option_value(spec, field)),
                None => changes,
            }
        });
        game.check_options(&changes).map_err(|error| told::error(&error))?;
        Ok((self.preset().map(|preset| preset.id.clone()), changes))
    }

    fn value(self, spec: &'static OptionSpec) -> Option<&'static OptionValue> {
        self.preset().and_then(|preset| preset.options.get(&spec.name)).or(spec.default.as_ref())
    }
}

fn sentence(meaning: String) -> String {
    t!("term-setup-option-meaning", meaning = meaning)
}

fn option_field(spec: &OptionSpec, first: Option<&OptionValue>) -> Field {
    let option = spec.name.as_str();
    let label = t!("term-setup-option", option = option);
    let meaning = sentence(told::meaning(spec));
    let text = first.map(ToString::to_string).unwrap_or_default();
    match &spec.accepts {
        OptionType::Boolean => Field::switch(label, meaning, first == Some(&true.into())),
        OptionType::Choice { values } => {
            let shown = |word: &String| t!("term-setup-option-word", word = word.as_str());
            let first = values.iter().position(|word| *word == text).unwrap_or(0);
            Field::choice(label, meaning, values.iter().map(shown), first)
        }
        OptionType::Integer { min, max } => {
            Field::number(label, meaning, *min..=*max).holding(&text)
        }
        _ => Field::text(label, meaning).holding(&text),
    }
}

/// What `field` gives its option. Left empty, it unsets the preset's value.
fn option_value(spec: &OptionSpec, field: &Field) -> OptionValue {
    let word = match &spec.accepts {
        OptionType::Boolean => return field.is_on().into(),
        OptionType::Choice { values } => values.get(field.chosen()).cloned(),
        _ => Some(field.value()).filter(|typed| !typed.is_empty()),
    };
    word.map_or(OptionValue::Null, OptionValue::Word)
}
