//! What `?` shows: the keys, and the rules.

use std::fmt::Display;

use lozenge_rules::GameId;
use ratatui::text::Line;

use super::markdown::lay_out;
use crate::catalogue::t;
use crate::screen::widgets::{ACCENT, Reader, Tab};
use crate::table::orders;
use crate::terminal::wrap;
use crate::{games, rules_page, told};

/// The help for a game that is on show, or else for all of them.
pub(in crate::screen) fn help(game: Option<GameId>) -> Reader {
    let page = |name, game| Tab::flowing(name, move |width| rules_of(game, width));
    let mut tabs = vec![Tab::flowing(t!("term-help-keys"), move |width| keys(game, width))];
    match game {
        Some(_) => tabs.push(page(t!("term-help-rules"), game)),
        None => {
            tabs.extend(games::all().into_iter().map(|it| page(told::game_label(it), Some(it))));
        }
    }
    tabs.push(page(t!("term-help-shared"), None));
    Reader::new(t!("term-help"), tabs)
}

pub(super) fn rules(game: GameId) -> Reader {
    let mut help = help(Some(game));
    help.turn_to(1);
    help
}

fn rules_of(game: Option<GameId>, width: usize) -> Vec<Line<'static>> {
    match game.filter(|game| !game.is_built_in()) {
        Some(game) => section(told::game(game), rules_page::described(game, width)),
        None => lay_out(&rules_page::markdown(game), width),
    }
}

/// What a game from outside says is never read as Markdown.
fn keys(game: Option<GameId>, width: usize) -> Vec<Line<'static>> {
    let marked = |text: String| lay_out(&text, width);
    let about = |game| {
        let text = t!("term-help-game", summary = told::summary(game));
        section(told::game(game), wrap(&text, width))
    };
    let moves = |game: GameId| {
        if game.is_built_in() {
            return marked(to_type(&t!("term-help-moves"), told::move_forms(game)));
        }
        let lines = told::move_help(game).chain([String::new(), t!("term-help-outside")]);
        section(t!("term-help-moves"), lines.flat_map(|line| wrap(&line, width)).collect())
    };
    let parts = [
        game.map(about),
        Some(marked(t!("term-help-table-keys"))),
        game.map(moves),
        Some(marked(to_type(&t!("term-help-orders"), orders()))),
        Some(marked(t!("term-help-replay-keys"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(&Line::default())
}

fn section(heading: String, lines: Vec<String>) -> Vec<Line<'static>> {
    let heading = [Line::styled(heading, ACCENT), Line::default()];
    heading.into_iter().chain(lines.into_iter().map(Line::from)).collect()
}

/// A section that lists what can be typed, and what each does.
fn to_type(heading: &str, rows: impl IntoIterator<Item = (impl Display, String)>) -> String {
    let rows = rows.into_iter().map(|(form, meaning)| format!("\n| `{form}` | {meaning} |"));
    let columns = t!("term-help-columns");
    format!("# {heading}\n\n{columns}\n|---|---|{}", rows.collect::<String>())
}
