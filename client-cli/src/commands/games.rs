//! The commands that describe the games. They need no server.

use anyhow::Result;
use lozenge_rules::{Description, GameId, OptionSpec};
use serde_json::json;

use crate::table::rules_page;
use crate::terminal::Output;

pub(super) fn list(out: Output) -> Result<()> {
    let games: Vec<_> = GameId::ALL.iter().map(|game| game.description()).collect();
    Ok(out.listing(&json!({ "games": games }), || {
        out.lines(games.iter().flat_map(|game| describe(game)).skip(1))
    })?)
}

pub(super) fn rules(out: Output, game: Option<GameId>) -> Result<()> {
    let page = rules_page(game);
    Ok(out.listing(&json!({ "game": game, "markdown": page }), || out.lines(page.lines()))?)
}

fn describe(game: &Description) -> impl Iterator<Item = String> {
    let seats = match (game.min_seats, game.max_seats) {
        (1, 1) => "1 seat".to_owned(),
        (min, max) => format!("{min} to {max} seats"),
    };
    let option = |spec: &OptionSpec| {
        let default = spec.default.as_ref().map_or("unset".into(), ToString::to_string);
        [
            format!("  -o {}=…  {}", spec.name, spec.meaning),
            format!("      {}; by default {default}", spec.accepts),
        ]
    };
    let heading = format!("{}: {}, {seats}", game.id, game.name);
    let opening = [String::new(), heading, format!("  {}", game.summary)];
    opening.into_iter().chain(game.options.iter().flat_map(option))
}
