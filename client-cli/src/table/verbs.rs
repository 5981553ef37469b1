//! Reading a line at the table of a game from outside, whose moves only the server can read.

use std::collections::BTreeSet;

use lozenge_rules::{Notation, View};

use super::{Deed, Order, Table};
use crate::told;

/// The first words of the moves that have been offered or made at a table.
#[derive(Debug, Default)]
pub(super) struct Verbs(BTreeSet<String>);

impl Verbs {
    pub(super) fn note<'a>(&mut self, moves: impl IntoIterator<Item = &'a Notation>) {
        self.0.extend(moves.into_iter().map(|mv| verb(mv.as_str())));
    }
}

fn verb(line: &str) -> String {
    line.split_whitespace().next().unwrap_or("").to_lowercase()
}

impl Table {
    /// Reads a line that is typed at this table.
    pub(crate) fn read(&self, line: &str) -> Result<Order, String> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if self.begins_a_move(line) {
            return Ok(Order::Deed(Deed::Move(line.into())));
        }
        Order::read(line, self.game())
    }

    /// `order` as it must be typed here to be taken for one.
    pub(crate) fn as_order(&self, order: &str) -> String {
        if self.begins_a_move(order) { format!("/{order}") } else { order.to_owned() }
    }

    /// Whether `line` begins as a move of an outside game is known to. So many have `draw` for a
    /// move that it is taken for one unseen.
    fn begins_a_move(&self, line: &str) -> bool {
        let (game, first) = (self.game(), verb(line));
        // not-words: a move's notation.
        let is_known = || {
            first == "draw"
                || self.verbs.0.contains(&first)
                || told::move_forms(game).any(|(example, _)| verb(&example) == first)
        };
        !game.is_built_in() && is_known()
    }

    /// The legal move that `typed` is but for its letter case, or whose keys it lists; or else
    /// `typed`, for the server to read.
    pub(crate) fn exact(&self, typed: Notation) -> Notation {
        let state = &self.current.state;
        let Some(View::Outside(view)) = &state.view else { return typed };
        let (text, choices) = (typed.as_str(), &view.table.choices);
        let spelt = choices.iter().filter(|it| it.mv.as_str().eq_ignore_ascii_case(text));
        let keys = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let pointed = choices.iter().filter(|it| it.touches.join(" ").eq_ignore_ascii_case(&keys));
        match (&spelt.collect::<Vec<_>>()[..], &pointed.collect::<Vec<_>>()[..]) {
            ([only], _) | ([], [only]) => only.mv.clone(),
            _ => typed,
        }
    }
}
