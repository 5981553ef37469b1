//! The way in which a game is played: its preset, or else its options.

use lozenge_rules::{GameId, Options, Preset, Record};

use crate::catalogue::t;
use crate::{games, told};

/// The name of the preset `id`. One from a newer server goes by its id.
pub(crate) fn preset(game: GameId, id: &str) -> String {
    games::describe(game).preset(id).map_or_else(|_| id.to_owned(), told::preset_name)
}

/// A preset's name, and how long it takes.
pub(crate) fn preset_length(preset: &Preset) -> String {
    t!("term-preset-length", name = told::preset_name(preset), minutes = preset.minutes)
}

/// The preset `id`. Without one: any later rules version, and the options that differ from the
/// defaults, as `--option` takes them.
pub(crate) fn variant(
    game: GameId,
    id: Option<&str>,
    rules: u32,
    options: &Options,
) -> Vec<String> {
    if let Some(id) = id {
        return vec![preset(game, id)];
    }
    let specs = &games::describe(game).options;
    let default = |name| specs.iter().find(|spec| spec.name == name)?.default.as_ref();
    let chosen = options.iter().filter(|&(name, value)| default(name) != Some(value));
    let version = (rules > 1).then(|| t!("term-rules-version", version = rules));
    version.into_iter().chain(chosen.map(|(name, value)| format!("{name}={value}"))).collect()
}

/// The same for a record, which does not name its preset.
pub(crate) fn variant_of(record: &Record) -> Vec<String> {
    let game = games::describe(record.game);
    let options = game.check_options(&record.options).ok();
    let preset = options.and_then(|options| game.preset_of(record.rules, &options));
    variant(record.game, preset.map(|preset| preset.id.as_str()), record.rules, &record.options)
}
