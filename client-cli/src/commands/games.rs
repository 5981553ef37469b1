//! The commands that describe the games. They need no server.

use anyhow::Result;
use lozenge_rules::{GameId, OptionSpec, Preset};
use serde_json::json;

use crate::catalogue::t;
use crate::table::rules_page;
use crate::terminal::{Output, indented};
use crate::{told, words};

pub(super) fn list(out: Output) -> Result<()> {
    let games: Vec<_> = GameId::ALL.iter().map(|game| game.description()).collect();
    Ok(out.listing(&json!({ "games": games }), || {
        out.lines(GameId::ALL.iter().copied().flat_map(describe).skip(1))
    })?)
}

pub(super) fn rules(out: Output, game: Option<GameId>) -> Result<()> {
    let page = rules_page(game);
    Ok(out.listing(&json!({ "game": game, "markdown": page }), || out.lines(page.lines()))?)
}

fn describe(game: GameId) -> impl Iterator<Item = String> {
    let (description, id, name) = (game.description(), game.as_str(), told::game(game));
    let heading = match (description.min_seats, description.max_seats) {
        (1, 1) => t!("term-games-alone", id = id, name = name),
        (min, max) => t!("term-games-seats", id = id, name = name, min = min, max = max),
    };
    let option = |spec: &OptionSpec| {
        let (option, values) = (spec.name.as_str(), &spec.accepts);
        let usage = t!("term-games-option", option = option, meaning = told::meaning(spec));
        let values = match &spec.default {
            Some(default) => {
                t!("term-games-default", values = values, default = default.to_string())
            }
            None => t!("term-games-no-default", values = values),
        };
        [indented(usage), format!("      {values}")]
    };
    let preset = |preset: &Preset| {
        let flag = t!("term-games-preset", id = preset.id.as_str());
        let usage = format!("{flag}  {}", words::preset_length(preset));
        [indented(usage), format!("      {}", told::preset_meaning(preset))]
    };
    let opening = [String::new(), heading, indented(told::summary(game))];
    let presets = description.presets.iter().flat_map(preset);
    opening.into_iter().chain(presets).chain(description.options.iter().flat_map(option))
}
