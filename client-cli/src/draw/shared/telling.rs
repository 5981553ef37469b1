//! A table in words, for whoever cannot see its drawing. Hands and seats' counters are told with the seats.

use std::cmp::Reverse;

use lozenge_rules::table::{Area, Board, Grid, Label, Piece, Point, Stack, Table};

use super::{counts, piles, size};
use crate::catalogue::t;
use crate::draw::cards;
use crate::{told, words};

/// What lies where: a line for each pile, for each row of a grid and for each kind of piece.
pub(in crate::draw) fn in_words(table: &Table) -> Vec<String> {
    let lines = table.areas.iter().flat_map(|area| match area {
        Area::Board(board) => pieces(board),
        Area::Grid(grid) => rows(grid),
        Area::Pile(pile) => vec![named(&pile.name, contents(pile))],
        _ => Vec::new(),
    });
    lines.chain(counts::common(table)).collect()
}

/// What that leaves out: the cards under the top of each pile, and the lines of each board.
pub(in crate::draw) fn beneath(table: &Table) -> Vec<String> {
    let whole = piles(table).filter(|pile| pile.cards.len() > 1).filter_map(|pile| {
        let cards = cards::list(pile.cards.iter().rev().copied())?;
        Some(t!("term-shared-whole-pile", pile = told::label(&pile.name), cards = cards))
    });
    let lines = boards(table).filter(|board| !board.lines.is_empty()).map(|board| {
        let lines = words::commas(board.lines.iter().map(|ends| ends.join("-")));
        t!("term-shared-lines", board = told::label(&board.name), lines = lines)
    });
    whole.chain(lines).collect()
}

/// The point or the pile with `key`, and what is there.
pub(in crate::draw) fn place(table: &Table, key: &str) -> Option<String> {
    let pile = piles(table).find(|pile| pile.key == key);
    let point = || boards(table).flat_map(|board| &board.points).find(|point| point.key == key);
    let on_board = |point: &Point| match &point.piece {
        Some(piece) => named(&piece.name, point.key.clone()),
        None => point.key.clone(),
    };
    pile.map(|pile| told::label(&pile.name)).or_else(|| point().map(on_board))
}

fn boards(table: &Table) -> impl Iterator<Item = &Board> {
    table.areas.iter().filter_map(|area| if let Area::Board(it) = area { Some(it) } else { None })
}

fn named(name: &Label, what: String) -> String {
    t!("term-shared-named", name = told::label(name), what = what)
}

fn rows(grid: &Grid) -> Vec<String> {
    let mut slots: Vec<_> = grid.slots.iter().collect();
    slots.sort_by_key(|slot| (Reverse(slot.y), slot.x));
    let rows = slots.chunk_by(|a, b| a.y == b.y).map(|row| {
        let piles = row.chunk_by(|a, b| contents(&a.pile) == contents(&b.pile)).map(|alike| {
            let keys = words::commas(alike.iter().map(|slot| slot.pile.key.clone()));
            format!("{keys} {}", contents(&alike[0].pile))
        });
        format!("  {}", piles.collect::<Vec<_>>().join("; "))
    });
    [t!("term-shared-rows", name = told::label(&grid.name))].into_iter().chain(rows).collect()
}

fn contents(pile: &Stack) -> String {
    let under = size(pile).saturating_sub(1);
    let cards = match pile.cards.last() {
        Some(&top) => t!("term-shared-top", card = cards::name(top), under = under),
        None => t!("term-shared-face-down", cards = pile.hidden),
    };
    let owner = pile.seat.map(|seat| t!("term-shared-owner", seat = seat.0));
    let notes = words::commas(pile.note.clone().into_iter().chain(owner));
    if notes.is_empty() { cards } else { format!("{cards} ({notes})") }
}

fn pieces(board: &Board) -> Vec<String> {
    let mut kinds: Vec<(Option<&Piece>, Vec<String>)> = Vec::new();
    for point in &board.points {
        match kinds.iter_mut().find(|(kind, _)| *kind == point.piece.as_ref()) {
            Some((_, keys)) => keys.push(point.key.clone()),
            None => kinds.push((point.piece.as_ref(), vec![point.key.clone()])),
        }
    }
    kinds.sort_by_key(|(kind, _)| (kind.is_none(), kind.and_then(|piece| piece.seat)));
    let lines = kinds.into_iter().map(|(kind, keys)| {
        let kind = kind.map_or_else(|| t!("term-shared-vacant"), piece);
        format!("  {}", t!("term-shared-named", name = kind, what = words::commas(keys)))
    });
    [t!("term-shared-board", name = told::label(&board.name))].into_iter().chain(lines).collect()
}

fn piece(piece: &Piece) -> String {
    let name = told::label(&piece.name);
    let name = piece.mark.map_or(name.clone(), |mark| format!("{name} ({mark})"));
    match piece.seat {
        Some(seat) => t!("term-shared-piece-of", piece = name, seat = seat.0),
        None => name,
    }
}
