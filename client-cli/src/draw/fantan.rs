//! Branching Fantan: the foundations, and the hands that can be seen.

use lozenge_rules::Seat;
use lozenge_rules::cards::Deck;
use lozenge_rules::fantan::{FantanCard, FantanView};
use ratatui::style::Style;

use super::grid::{self, Grid};
use super::{Picture, Scene, Standing, cards, palette};
use crate::catalogue::t;
use crate::words;

pub(super) fn picture(view: &FantanView, scene: &Scene<'_>) -> Picture {
    let mut picture = Picture::default();
    let facts = facts(view);
    if !facts.is_empty() {
        picture.header.say(&facts.join(" · "), scene.width(), Style::new());
    }

    let grid = |foundation| Grid {
        cards: (view.table.iter().filter(|laid| laid.foundation == foundation))
            .map(|laid| (laid.cell, laid.card, palette::FACE))
            .collect(),
        last: view.last.filter(|laid| laid.foundation == foundation).map(|laid| laid.cell),
        ..Grid::default()
    };
    let grids: Vec<_> = (0..view.foundations).map(grid).collect();
    let spare = picture.header.height() + grid::least_height(&grids, scene);

    let seats = Seat::all(view.seats.len() as u8).zip(&view.seats);
    let hands: Vec<_> = seats.filter_map(|(seat, at)| Some((seat, at.hand.as_ref()?))).collect();
    if let [(_, hand)] = hands[..] {
        cards::hand(&mut picture.tray, hand, view.deck, spare, scene);
    } else {
        for (seat, hand) in hands {
            let label = (&*format!("{seat}:"), Style::new().fg(palette::seat(seat)).bold());
            cards::row(&mut picture.tray, label, hand, scene);
        }
    }

    picture.field = grid::field(&grids, picture.header.height() + picture.tray.height(), scene);
    picture
}

fn facts(view: &FantanView) -> Vec<String> {
    let deck = Deck::new(view.deck, view.jokers);
    let disguise = |laid: &FantanCard| {
        let rank = laid.rank.filter(|_| laid.rank != deck.rank(laid.card))?;
        Some(t!("term-fantan-counts-as", card = cards::name(laid.card), rank = rank))
    };
    let mut facts = Vec::new();
    facts.extend(
        view.target.map(|target| t!("term-fantan-round", round = view.round, target = target)),
    );
    facts.extend(
        view.diamond_force.then(|| t!("term-fantan-penalty-deck", cards = view.penalty_size)),
    );
    facts.extend(view.forced.then(|| t!("term-fantan-forced")));
    facts.extend(view.table.iter().filter_map(disguise));
    facts
}

pub(super) fn standing(view: &FantanView, seat: Seat) -> Option<Standing> {
    let at = view.seats.get(seat.index())?;
    let held = t!("term-cards-held", cards = at.hand_size);
    Some(if view.rounds.is_empty() {
        Standing { brief: at.hand_size.to_string(), full: held }
    } else {
        let full = words::commas([held, t!("term-fantan-points", points = at.total)]);
        Standing { brief: format!("{}/{}", at.hand_size, at.total), full }
    })
}
