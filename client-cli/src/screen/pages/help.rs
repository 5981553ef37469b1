//! What `?` shows: the keys, and the rules.

use lozenge_rules::GameId;

use super::markdown;
use crate::screen::widgets::{Reader, Tab};
use crate::table::{ORDERS, rules_page};

const KEYS: &str = "\
# At a table

| keys | what they do |
|---|---|
| `←` `→` `↑` `↓` `Tab` | go among the pieces that can move, or the places for the one in hand |
| `Enter` `Space` | pick it; or click it, or drag it to its place |
| `Esc` | put it down; with nothing in hand, open the menu |
| letters | type a move, a card, the log's words or an order; `Tab` completes it and `Enter` sends it |
| `\"` | start a line of chat |
| `Shift`+arrows, wheel | scroll a table that has outgrown the window |
| `PgUp` `PgDn` | scroll the moves and the chat |
| `Ctrl-C` | quit; your seat is kept |

`[ ]` is the cursor, `○` a place that a move can reach, and `( )` or a blue card the last move.
Hold `Shift` to select text with the mouse.
";

/// The help for a game that is on show, or else for all of them.
pub(in crate::screen) fn help(game: Option<GameId>) -> Reader {
    let page =
        |name: &str, text: String| Tab::flowing(name, move |width| markdown::lay_out(&text, width));
    let mut tabs = vec![page("Keys", keys(game))];
    match game {
        Some(game) => tabs.push(page("Rules", rules_page(Some(game)).into())),
        None => tabs.extend(
            GameId::ALL.iter().map(|&game| page(game.as_str(), rules_page(Some(game)).into())),
        ),
    }
    tabs.push(page("Decks and grids", rules_page(None).into()));
    Reader::new("Help", tabs)
}

pub(super) fn rules(game: GameId) -> Reader {
    let mut help = help(Some(game));
    help.turn_to(1);
    help
}

fn keys(game: Option<GameId>) -> String {
    let table = |heading: &str, rows: &mut dyn Iterator<Item = (&str, &str)>| {
        let rows: String =
            rows.map(|(form, meaning)| format!("| `{form}` | {meaning} |\n")).collect();
        format!("\n# {heading}\n\n| type | to |\n|---|---|\n{rows}")
    };
    let mut text = String::new();
    if let Some(game) = game.map(GameId::description) {
        text += &format!("# {}\n\n{} Press `→` for the rules.\n\n", game.name, game.summary);
    }
    text += KEYS;
    if let Some(game) = game.map(GameId::description) {
        text +=
            &table("Moves", &mut game.move_help.iter().filter_map(|line| line.split_once(": ")));
    }
    text + &table("Orders", &mut ORDERS.iter().copied())
}
