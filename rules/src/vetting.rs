//! What a game must get right before anyone can play it.

use std::collections::BTreeSet;

use crate::notation::quote;
use crate::outside::id;
use crate::{Description, Game, GameId, OptionType, Options, Seat, Start, Viewer};

/// The most seats at any table.
const MOST_SEATS: u8 = 8;

/// Why a game cannot be played here. It is for the game's maker, and so is only in English.
// not-words: for a game's maker.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game {} cannot be played: {fault}", quote(.id))]
pub struct BadGame {
    id: String,
    fault: String,
}

impl BadGame {
    pub(crate) fn new(description: &Description, fault: impl ToString) -> Self {
        Self { id: description.id.clone(), fault: fault.to_string() }
    }
}

fn need(holds: bool, fault: impl ToString) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

/// The id of a game from outside, if its description is sound and it can be started and drawn.
// not-words: for a game's maker.
pub(crate) fn vet<G: Game>(description: &Description) -> Result<GameId, String> {
    let longest = id::LONGEST;
    need(
        id::is_well_formed(&description.id),
        format!("its id must be a letter and then a-z, 0-9 or -, {longest} characters at most"),
    )?;
    let full = |_| format!("a program can know {} games from outside", GameId::SPARE.len());
    let id = GameId::named(&description.id).map_err(full)?;
    need(!id.is_built_in(), "a built-in game has that id")?;
    texts(description)?;
    tables(description)?;
    options(description)?;
    opening::<G>(id, description)?;
    Ok(id)
}

// not-words: for a game's maker.
fn texts(Description { name, summary, move_help, .. }: &Description) -> Result<(), String> {
    for (what, text, longest) in [("name", name, 40), ("summary", summary, 200)] {
        let fits = !text.trim().is_empty() && text.chars().count() <= longest;
        need(
            fits && !text.contains(char::is_control),
            format!("its {what} must be one line of 1 to {longest} characters"),
        )?;
    }
    need(!move_help.is_empty(), "it must give an example of a move")
}

// not-words: for a game's maker.
fn tables(description: &Description) -> Result<(), String> {
    let Description { rules, min_seats: min, max_seats: max, patience, .. } = *description;
    need(rules >= 1, "its rules versions count from 1")?;
    need(
        1 <= min && min <= max && max <= MOST_SEATS,
        format!("its seats must be a range within 1 to {MOST_SEATS}, not {min} to {max}"),
    )?;
    need(!patience || max == 1, "a patience has one seat")?;
    let pool = description.pool.as_ref();
    need(pool.is_none_or(|pool| pool.seats > 1), "quick match needs a table for two or more")
}

// not-words: for a game's maker.
fn options(description: &Description) -> Result<(), String> {
    words("option", description.options.iter().map(|spec| &spec.name))?;
    words("preset", description.presets.iter().map(|preset| &preset.id))?;
    words("order", description.orders.iter().map(|order| &order.id))?;
    for spec in &description.options {
        let has_values = match &spec.accepts {
            OptionType::Boolean => true,
            OptionType::Integer { min, max } => min <= max,
            OptionType::Choice { values } => words("value", values).map(|()| !values.is_empty())?,
        };
        need(has_values, format!("its option {} takes no value", quote(&spec.name)))?;
        if let Some(default) = &spec.default {
            let given = Options::default().with(&spec.name, default.clone());
            description.check_options(&given).map_err(|error| format!("by default, {error}"))?;
        }
    }
    Ok(())
}

/// Checks names that people type.
// not-words: for a game's maker.
fn words<'a>(kind: &str, names: impl IntoIterator<Item = &'a String>) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    let mut seen = BTreeSet::new();
    for name in names {
        let (quoted, is_word) = (quote(name), !name.is_empty() && name.chars().all(is_plain));
        need(is_word, format!("the {kind} {quoted} must be a word of a-z, 0-9, - and _"))?;
        need(seen.insert(name.replace('-', "_")), format!("the {kind} {quoted} comes twice"))?;
    }
    Ok(())
}

/// Starts every table that the description offers, and looks at it as its first player would.
// not-words: for a game's maker.
fn opening<G: Game>(id: GameId, description: &Description) -> Result<(), String> {
    let (plain, usual) = (Options::default(), description.usual_seats());
    let sizes = (description.min_seats..=description.max_seats).map(|seats| (seats, 1, &plain));
    let pool = description.pool.iter().map(|pool| (pool.seats, 1, &pool.options));
    let presets = description.presets.iter().map(|preset| (usual, preset.rules, &preset.options));
    for (seats, rules, options) in sizes.chain(pool).chain(presets) {
        let start = Start { rules, ..Start::new(id, seats, options, "trial") };
        let game: G = start.described(description).map_err(|error| {
            format!("it does not start for {seats} with {}: {error}", serde_json::json!(options))
        })?;
        need(game.to_move().is_some_and(|seat| seat.0 < seats), "nobody has the first move")?;
        need(game.standing().len() == usize::from(seats), "each seat needs one score")?;
        let view = game.view(Viewer::Seat(Seat(0)));
        need(!G::table(&view).areas.is_empty(), "it shows nothing: implement `Game::table`")?;
        need(
            !description.secrets || G::imagine(&view, 0).is_some(),
            "it has secrets, so its bot needs `Game::imagine`",
        )?;
    }
    Ok(())
}
