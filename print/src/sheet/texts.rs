//! What each game's sheet says, and in what order.

use lozenge_rules::Description;

use super::Text;
use super::blocks::{Block, Words, section};
use super::figures::Figure;
use crate::catalogue::t;
use crate::typeface::Weight;

pub(super) fn of(game: &Description) -> Text {
    let newt = || t!("print-sheet-newt", game = game.name.as_str());
    let (needs, parts, credit) = match game.id.as_str() {
        _ if !game.how_to_play.is_empty() => return described(game),
        "combat" => (t!("print-combat-needs"), combat(), t!("print-combat-credit")),
        "fantan" => (t!("print-fantan-needs"), fantan(), newt()),
        "cornerstones" => (t!("print-cornerstones-needs"), cornerstones(), newt()),
        "baseball" => (t!("print-baseball-needs"), baseball(), newt()),
        "tomb" => (t!("print-tomb-needs"), tomb(), t!("print-tomb-credit")),
        _ => return described(game),
    };
    Text { needs, body: parts.into_iter().flatten().collect(), credit }
}

fn described(game: &Description) -> Text {
    let options = game.options.iter().map(|option| {
        let (name, meaning) = (option.name.as_str(), option.meaning.as_str());
        match option.default.as_ref().map(ToString::to_string) {
            Some(it) => {
                t!("print-sheet-option-default", name = name, default = it, meaning = meaning)
            }
            None => t!("print-sheet-option", name = name, meaning = meaning),
        }
    });
    let mut body = Vec::new();
    for (heading, texts, block) in [
        (t!("print-sheet-how"), &game.how_to_play, Block::Paragraph as fn(_) -> _),
        (t!("print-sheet-options"), &options.collect(), Block::Item),
        (t!("print-sheet-moves"), &game.move_help, Block::Item),
    ] {
        if !texts.is_empty() {
            body.push(Block::Heading(Words::plain(&heading, Weight::Bold)));
            body.extend(texts.iter().map(|text| block(Words::plain(text, Weight::Regular))));
        }
    }
    Text { needs: String::new(), body, credit: t!("print-sheet-source") }
}

fn figure(figure: Figure, caption: &str) -> Vec<Block> {
    vec![Block::Figure(figure, Words::plain(caption, Weight::Regular))]
}

fn directions_figure() -> Vec<Block> {
    let rows = &["8S . 8D", ". 7D .", "6D . 6C"];
    figure(Figure::Cards { rows, height: 15.0 }, &t!("print-sheet-directions-figure"))
}

fn combat() -> Vec<Vec<Block>> {
    let opening = Figure::Drawings { names: &["combat/opening"], height: 19.0 };
    let moves = Figure::Drawings { names: &["combat/hops", "combat/capture"], height: 10.0 };
    vec![
        section(&t!("print-combat-setup")),
        figure(opening, &t!("print-combat-setup-figure")),
        section(&t!("print-combat-turn")),
        figure(moves, &t!("print-combat-turn-figure")),
        section(&t!("print-combat-capture")),
        section(&t!("print-combat-end")),
        section(&t!("print-combat-variants")),
    ]
}

fn fantan() -> Vec<Vec<Block>> {
    vec![
        section(&t!("print-fantan-deal")),
        section(&t!("print-sheet-directions", suit = "same")),
        directions_figure(),
        section(&t!("print-fantan-turn")),
        section(&t!("print-fantan-end")),
        section(&t!("print-sheet-decks")),
        section(&t!("print-fantan-zodiac")),
        section(&t!("print-fantan-variants")),
    ]
}

fn cornerstones() -> Vec<Vec<Block>> {
    vec![
        section(&t!("print-cornerstones-deal")),
        section(&t!("print-sheet-directions", suit = "any")),
        directions_figure(),
        section(&t!("print-cornerstones-sequences")),
        section(&t!("print-cornerstones-laying")),
        section(&t!("print-cornerstones-drawing")),
        section(&t!("print-cornerstones-end")),
        section(&t!("print-sheet-decks")),
        section(&t!("print-cornerstones-variants")),
    ]
}

fn baseball() -> Vec<Vec<Block>> {
    vec![
        section(&t!("print-baseball-deal")),
        section(&t!("print-baseball-values")),
        section(&t!("print-baseball-turn")),
        section(&t!("print-baseball-actions")),
        section(&t!("print-baseball-hits")),
        section(&t!("print-baseball-end")),
        section(&t!("print-sheet-decks")),
    ]
}

fn tomb() -> Vec<Vec<Block>> {
    // not-words: the notation of cards.
    let rows = &[". . QH . .", ". 7S . 7H .", "2C . 6D . KS", ". 7D . 7C .", ". . 4S . ."];
    vec![
        section(&t!("print-tomb-layout")),
        section(&t!("print-tomb-play")),
        figure(Figure::Cards { rows, height: 25.0 }, &t!("print-tomb-layout-figure")),
        section(&t!("print-tomb-end")),
        section(&t!("print-tomb-variants")),
    ]
}
