//! The commands that describe the games. For the built-in ones they need no server.

use std::io::{IsTerminal, stderr};

use anyhow::Result;
use lozenge_languages::Language;
use lozenge_rules::{GameId, OptionSpec, Preset};
use serde_json::json;

use super::Context;
use crate::catalogue::{self, t};
use crate::terminal::{aside, indented};
use crate::{games, rules_page, told, words};

pub(super) async fn list(context: &Context) -> Result<()> {
    let (out, server) = (context.out, &context.global.server);
    let has_answered = games::glance(server).await;
    let all: Vec<_> = games::all().into_iter().map(games::describe).collect();
    let show = || out.lines(games::all().into_iter().flat_map(describe).skip(1));
    out.listing(&json!({ "games": all }), show)?;
    if !has_answered && stderr().is_terminal() {
        aside(t!("term-games-offline", server = server.to_string()));
    }
    Ok(())
}

pub(super) async fn rules(context: &Context, typed: Option<String>) -> Result<()> {
    let (out, game) = (context.out, context.any_game(typed.as_deref(), None).await?);
    if out.json {
        // What a script reads is the same in every language.
        catalogue::speak(Language::ENGLISH);
    }
    let lines = rules_page::lines(game);
    let page = lines.join("\n") + "\n";
    Ok(out.listing(&json!({ "game": game, "markdown": page }), || out.lines(lines))?)
}

fn describe(game: GameId) -> impl Iterator<Item = String> {
    let (description, id, name) = (games::describe(game), game.text(), told::game(game));
    let heading = match (description.min_seats, description.max_seats) {
        (1, 1) => t!("term-games-alone", id = id, name = name),
        (min, max) if min == max => t!("term-games-exactly", id = id, name = name, seats = max),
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
