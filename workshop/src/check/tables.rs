//! The tables at which a game is checked.

use fastrand::Rng;
use lozenge_rules::{Description, OptionSpec, OptionType, OptionValue, Options};

/// How many tables have options drawn at random.
const DRAWN: usize = 32;

/// A rules version, seats and options for each: every size, every preset, and some at random.
pub(super) fn of(description: &Description) -> Vec<(u32, u8, Options)> {
    let (sizes, mut rng) = (description.min_seats..=description.max_seats, Rng::with_seed(0));
    let plain = sizes.clone().map(|seats| (description.rules, seats, Options::default()));
    let presets = description.presets.iter();
    let presets = presets.map(|it| (it.rules, description.usual_seats(), it.options.clone()));
    let drawn = (0..DRAWN).map(|_| {
        let set =
            |options: Options, spec: &OptionSpec| options.with(&spec.name, value(spec, &mut rng));
        let options = description.options.iter().fold(Options::default(), set);
        (rng.u32(1..=description.rules), rng.u8(sizes.clone()), options)
    });
    plain.chain(presets).chain(drawn).collect()
}

/// A number is its least, its default, or its greatest if that is not far off, which keeps games short.
fn value(spec: &OptionSpec, rng: &mut Rng) -> OptionValue {
    let values = match &spec.accepts {
        OptionType::Boolean => vec![false.into(), true.into()],
        OptionType::Choice { values } => values.iter().map(|word| word.as_str().into()).collect(),
        &OptionType::Integer { min, max } => {
            vec![min.into(), OptionValue::Null, max.min(min.saturating_add(20)).into()]
        }
        _ => Vec::new(),
    };
    rng.choice(values).unwrap_or(OptionValue::Null)
}
