//! The fields for a game's own options.

use lozenge_rules::{OptionSpec, OptionType, OptionValue};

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

/// What `field` gives its option, unless it was left empty.
pub(super) fn option_value(spec: &OptionSpec, field: &Field) -> Option<OptionValue> {
    match &spec.accepts {
        OptionType::Boolean => Some(field.is_on().into()),
        OptionType::Choice { values } => Some(values.get(field.chosen())?.as_str().into()),
        _ => Some(field.value()).filter(|typed| !typed.is_empty()).map(OptionValue::Word),
    }
}
