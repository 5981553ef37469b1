//! Cornerstones Patience: the table, what a win still needs, and the hand.

use lozenge_rules::cards::{Deck, Face};
use lozenge_rules::cornerstones::{CornerstonesCard, CornerstonesView, Role};
use ratatui::style::Style;

use super::grid::{self, Grid};
use super::{Picture, Scene, cards, palette};
use crate::catalogue::t;

pub(super) fn picture(view: &CornerstonesView, scene: &Scene<'_>) -> Picture {
    let mut picture = Picture::default();
    let (pass, passes, stock) = (view.pass, view.passes, view.stock_size);
    let facts = t!(
        "term-cornerstones-facts",
        pass = pass,
        passes = passes,
        stock = stock,
        aside = view.aside_size
    );
    picture.header.say(&facts, scene.width(), Style::new());
    picture.header.say(&outlook(view), scene.width(), Style::new());

    // The cards from which sequences start in every direction stand out.
    let face = |laid: &CornerstonesCard| match laid.role {
        Role::Cornerstone | Role::Junction => palette::STONE,
        _ => palette::FACE,
    };
    let deck = Deck::new(view.deck, view.jokers);
    let grid = Grid {
        cards: view.table.iter().map(|laid| (laid.cell, laid.card, face(laid))).collect(),
        wanted: view
            .reached
            .iter()
            .filter_map(|gap| Some((gap.cell, cards::rank_name(deck, gap.rank?))))
            .collect(),
        last: view.last.as_ref().map(|laid| laid.cell),
    };
    let grids = [grid];
    if !view.over {
        let legend = t!("term-cornerstones-legend");
        picture.header.say(&legend, scene.width() + 1, Style::new().fg(palette::FAINT));
    }
    let spare = picture.header.height() + grid::least_height(&grids, scene);
    if let Some(hand) = view.hand.as_ref().filter(|_| !view.over) {
        cards::hand(&mut picture.tray, hand, view.deck, spare, scene);
    }
    picture.field = grid::field(&grids, picture.header.height() + picture.tray.height(), scene);
    picture
}

pub(super) fn cards_to_come(view: &CornerstonesView) -> Vec<String> {
    let [stock, aside] = [&view.stock, &view.aside].map(|pile| cards::list(pile.clone()?));
    let stock = stock.map(|cards| t!("term-stock-in-order", cards = cards));
    let aside = aside.filter(|_| view.pass < view.passes);
    stock
        .into_iter()
        .chain(aside.map(|cards| t!("term-cornerstones-aside", cards = cards)))
        .collect()
}

fn outlook(view: &CornerstonesView) -> String {
    let names = |cards: Vec<_>| cards::list(cards).unwrap_or_default();
    let bare: Vec<_> = view.cornerstones.iter().filter(|s| !s.built_on).map(|s| s.card).collect();
    let short = usize::from(view.goal).saturating_sub(view.table.len());
    let outlook = match (view.winning, short > 0, !bare.is_empty()) {
        (true, ..) if view.over => t!("term-cornerstones-won"),
        (true, ..) => t!("term-cornerstones-winning"),
        (false, true, true) => {
            t!("term-cornerstones-lay-and-build", short = short, cards = names(bare))
        }
        (false, true, false) => t!("term-cornerstones-lay", short = short),
        (false, false, _) => t!("term-cornerstones-build", cards = names(bare)),
    };
    let is_high_ace =
        |laid: &&CornerstonesCard| laid.card.face() == Face::Number(1) && laid.rank > Some(1);
    let high: Vec<_> = view.table.iter().filter(is_high_ace).map(|laid| laid.card).collect();
    if high.is_empty() {
        return outlook;
    }
    format!("{outlook} · {}", t!("term-cornerstones-high", cards = names(high)))
}
