//! What each game's sheet says, and in what order.

use lozenge_rules::Description;
use lozenge_words::{Sentence, say};

use self::Part::{Illustration, Section};
use super::Text;
use super::blocks::{Block, Words, section};
use super::figures::Figure;
use crate::catalogue::{render, t};
use crate::typeface::Weight;

enum Part {
    Section(Sentence),
    /// With its caption.
    Illustration(Figure, Sentence),
}

/// What the sheet of the built-in game with this id says, without its figures; for no game, what
/// the card games share.
pub fn rules_in_brief(game: Option<&str>) -> Vec<Sentence> {
    let Some(game) = game else {
        return vec![say!("print-sheet-decks"), say!("print-sheet-directions", suit = "same")];
    };
    let sections = parts(game).into_iter().filter_map(|part| match part {
        Section(section) => Some(section),
        Illustration(..) => None,
    });
    sections.collect()
}

fn parts(game: &str) -> Vec<Part> {
    match game {
        "combat" => combat(),
        "fantan" => fantan(),
        "cornerstones" => cornerstones(),
        "baseball" => baseball(),
        "tomb" => tomb(),
        _ => Vec::new(),
    }
}

pub(super) fn of(game: &Description) -> Text {
    let newt = || t!("print-sheet-newt", game = game.name.as_str());
    let (needs, credit) = match game.id.as_str() {
        _ if !game.how_to_play.is_empty() => return described(game),
        "combat" => (t!("print-combat-needs"), t!("print-combat-credit")),
        "fantan" => (t!("print-fantan-needs"), newt()),
        "cornerstones" => (t!("print-cornerstones-needs"), newt()),
        "baseball" => (t!("print-baseball-needs"), newt()),
        "tomb" => (t!("print-tomb-needs"), t!("print-tomb-credit")),
        _ => return described(game),
    };
    let body = parts(&game.id).into_iter().flat_map(|part| match part {
        Section(text) => section(&render(&text)),
        Illustration(figure, caption) => {
            vec![Block::Figure(figure, Words::plain(&render(&caption), Weight::Regular))]
        }
    });
    Text { needs, body: body.collect(), credit }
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

fn directions_figure() -> Part {
    let rows = &["8S . 8D", ". 7D .", "6D . 6C"];
    Illustration(Figure::Cards { rows, height: 15.0 }, say!("print-sheet-directions-figure"))
}

fn combat() -> Vec<Part> {
    let opening = Figure::Drawings { names: &["combat/opening"], height: 19.0 };
    let moves = Figure::Drawings { names: &["combat/hops", "combat/capture"], height: 10.0 };
    vec![
        Section(say!("print-combat-setup")),
        Illustration(opening, say!("print-combat-setup-figure")),
        Section(say!("print-combat-turn")),
        Illustration(moves, say!("print-combat-turn-figure")),
        Section(say!("print-combat-capture")),
        Section(say!("print-combat-end")),
        Section(say!("print-combat-variants")),
    ]
}

fn fantan() -> Vec<Part> {
    vec![
        Section(say!("print-fantan-deal")),
        Section(say!("print-sheet-directions", suit = "same")),
        directions_figure(),
        Section(say!("print-fantan-turn")),
        Section(say!("print-fantan-end")),
        Section(say!("print-sheet-decks")),
        Section(say!("print-fantan-zodiac")),
        Section(say!("print-fantan-variants")),
    ]
}

fn cornerstones() -> Vec<Part> {
    vec![
        Section(say!("print-cornerstones-deal")),
        Section(say!("print-sheet-directions", suit = "any")),
        directions_figure(),
        Section(say!("print-cornerstones-sequences")),
        Section(say!("print-cornerstones-laying")),
        Section(say!("print-cornerstones-drawing")),
        Section(say!("print-cornerstones-end")),
        Section(say!("print-sheet-decks")),
        Section(say!("print-cornerstones-variants")),
    ]
}

fn baseball() -> Vec<Part> {
    vec![
        Section(say!("print-baseball-deal")),
        Section(say!("print-baseball-values")),
        Section(say!("print-baseball-turn")),
        Section(say!("print-baseball-actions")),
        Section(say!("print-baseball-hits")),
        Section(say!("print-baseball-end")),
        Section(say!("print-sheet-decks")),
    ]
}

fn tomb() -> Vec<Part> {
    // not-words: the notation of cards.
    let rows = &[". . QH . .", ". 7S . 7H .", "2C . 6D . KS", ". 7D . 7C .", ". . 4S . ."];
    vec![
        Section(say!("print-tomb-layout")),
        Section(say!("print-tomb-play")),
        Illustration(Figure::Cards { rows, height: 25.0 }, say!("print-tomb-layout-figure")),
        Section(say!("print-tomb-end")),
        Section(say!("print-tomb-variants")),
    ]
}
