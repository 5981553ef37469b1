//! A game's rules, to read.

use lozenge_rules::GameId;

use crate::catalogue::{self, t};
use crate::terminal::{WIDTH, indented, wrap};
use crate::{games, told};

/// A built-in game's rules as Markdown; for no game, the rules that all share.
pub(crate) fn markdown(game: Option<GameId>) -> String {
    translated(game).unwrap_or_else(|| english(game).to_owned())
}

/// The game's sheet, if the language has all of it. English has the longer page instead.
fn translated(game: Option<GameId>) -> Option<String> {
    let title = game.map_or_else(|| t!("term-help-shared"), told::game);
    let sections = lozenge_print::rules_in_brief(game.map(GameId::text));
    sections.iter().try_fold(format!("# {title}\n"), |page, section| {
        Some(page + &lozenge_print::as_markdown(&catalogue::render(section)?))
    })
}

fn english(game: Option<GameId>) -> &'static str {
    match game.map(GameId::text) {
        Some("baseball") => include_str!("../../docs/rules/baseball.md"),
        Some("combat") => include_str!("../../docs/rules/combat.md"),
        Some("cornerstones") => include_str!("../../docs/rules/cornerstones.md"),
        Some("fantan") => include_str!("../../docs/rules/fantan.md"),
        Some("tomb") => include_str!("../../docs/rules/tomb.md"),
        _ => include_str!("../../docs/rules/common.md"),
    }
}

/// What a game from outside says of its rules, as plain text in lines of at most `width`.
pub(crate) fn described(game: GameId, width: usize) -> Vec<String> {
    let paragraphs = games::describe(game).how_to_play.iter().cloned();
    let paragraphs = [told::summary(game)].into_iter().chain(paragraphs);
    let mut lines: Vec<_> =
        paragraphs.flat_map(|text| [wrap(&text, width), vec![String::new()]]).flatten().collect();
    lines.push(t!("term-plain-help-moves"));
    lines.extend(told::move_help(game).flat_map(|line| wrap(&line, width - 2)).map(indented));
    lines
}

/// Any game's rules, or those that all share, as they are printed.
pub(crate) fn lines(game: Option<GameId>) -> Vec<String> {
    match game.filter(|game| !game.is_built_in()) {
        Some(game) => {
            [vec![format!("# {}", told::game(game)), String::new()], described(game, WIDTH)]
                .concat()
        }
        None => markdown(game).lines().map(str::to_owned).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_its_own_page_of_rules() {
        for &game in GameId::ALL {
            let title = english(Some(game)).lines().next().unwrap();
            assert!(title.contains(&game.description().name), "{game}: {title}");
        }
    }

    #[test]
    fn no_page_of_rules_speaks_of_code_or_files() {
        for game in GameId::ALL.iter().copied().map(Some).chain([None]) {
            let page = english(game);
            let found = [".json", "tests/", "`setup`", "SHA-256"].map(|word| page.contains(word));
            assert_eq!(found, [false; 4], "{game:?}");
        }
    }
}
