//! The fields for a game's own options.

use lozenge_rules::{GameId, OptionSpec, OptionType, OptionValue, Options};

use crate::catalogue::t;
use crate::screen::widgets::Field;
use crate::told;

pub(super) fn option_field(spec: &OptionSpec) -> Field {
    let option = spec.name.as_str();
    let label = t!("term-setup-option", option = option);
    let meaning = t!("term-setup-option-meaning", meaning = told::meaning(spec));
    let default = spec.default.as_ref().map(ToString::to_string).unwrap_or_default();
    match &spec.accepts {
        OptionType::Boolean => Field::switch(label, meaning, spec.default == Some(true.into())),
        OptionType::Choice { values } => {
            let shown = |word: &String| t!("term-setup-option-word", word = word.as_str());
            let first = values.iter().position(|word| *word == default).unwrap_or(0);
            Field::choice(label, meaning, values.iter().map(shown), first)
        }
        OptionType::Integer { min, max } => {
            Field::number(label, meaning, *min..=*max).holding(&default)
        }
        _ => Field::text(label, meaning).holding(&default),
    }
}

/// The options of `game` as its fields have them, or why it cannot have those.
pub(super) fn chosen_options<'a>(
    game: GameId,
    field: impl Fn(&'static OptionSpec) -> Option<&'a Field>,
) -> Result<Options, String> {
    let game = game.description();
    let given = game.options.iter().fold(Options::default(), |all, spec| {
        match field(spec).and_then(|field| option_value(spec, field)) {
            Some(value) => all.with(&spec.name, value),
            None => all,
        }
    });
    game.check_options(&given).map_err(|error| told::error(&error))
}

/// What `field` gives its option, unless it was left empty.
fn option_value(spec: &OptionSpec, field: &Field) -> Option<OptionValue> {
    match &spec.accepts {
        OptionType::Boolean => Some(field.is_on().into()),
        OptionType::Choice { values } => Some(values.get(field.chosen())?.as_str().into()),
        _ => Some(field.value()).filter(|typed| !typed.is_empty()).map(OptionValue::Word),
    }
}
