//! What `?` shows: the keys, and the rules.

use std::fmt::Display;

use lozenge_rules::GameId;

use super::markdown;
use crate::catalogue::t;
use crate::screen::widgets::{Reader, Tab};
use crate::table::{orders, rules_page};
use crate::told;

/// The help for a game that is on show, or else for all of them.
pub(in crate::screen) fn help(game: Option<GameId>) -> Reader {
    let page = |name: String, text: String| {
        Tab::flowing(name, move |width| markdown::lay_out(&text, width))
    };
    let mut tabs = vec![page(t!("term-help-keys"), keys(game))];
    match game {
        Some(game) => tabs.push(page(t!("term-help-rules"), rules_page(Some(game)).into())),
        None => tabs.extend(
            GameId::ALL.iter().map(|&game| page(game.to_string(), rules_page(Some(game)).into())),
        ),
    }
    tabs.push(page(t!("term-help-shared"), rules_page(None).into()));
    Reader::new(t!("term-help"), tabs)
}

pub(super) fn rules(game: GameId) -> Reader {
    let mut help = help(Some(game));
    help.turn_to(1);
    help
}

fn keys(game: Option<GameId>) -> String {
    let about = |game| t!("term-help-game", game = told::game(game), summary = told::summary(game));
    let parts = [
        game.map(about),
        Some(t!("term-help-table-keys")),
        game.map(|game| to_type(&t!("term-help-moves"), told::move_forms(game))),
        Some(to_type(&t!("term-help-orders"), orders())),
        Some(t!("term-help-replay-keys")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// A section that lists what can be typed, and what each does.
fn to_type(heading: &str, rows: impl IntoIterator<Item = (impl Display, String)>) -> String {
    let rows = rows.into_iter().map(|(form, meaning)| format!("\n| `{form}` | {meaning} |"));
    let columns = t!("term-help-columns");
    format!("# {heading}\n\n{columns}\n|---|---|{}", rows.collect::<String>())
}
