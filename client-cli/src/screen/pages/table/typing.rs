//! The keys while a move or an order is being typed.

use crossterm::event::KeyCode;
use lozenge_rules::Notation;

use super::TablePage;
use super::actions::Action;
use crate::screen::page::{Input, Step};
use crate::screen::widgets::completion;
use crate::table::{Deed, Order, orders};

impl TablePage {
    pub(super) fn candidates(&self) -> Vec<String> {
        let orders = orders().into_iter().map(|(form, _)| form);
        completion::candidates(&self.line.text(), &self.table.current.state.legal, orders)
    }

    /// The moves that the line could mean as it stands, if it is a move at all.
    pub(super) fn typed_moves(&self) -> Option<Vec<Notation>> {
        let (game, state) = (self.table.game(), &self.table.current.state);
        match self.table.read(&self.line.text()).ok()? {
            Order::Deed(Deed::Move(mv)) if !game.is_built_in() => {
                Some(vec![self.table.exact(mv)]).filter(|moves| state.legal.contains(&moves[0]))
            }
            Order::Deed(Deed::Move(mv)) => Some(vec![mv]),
            Order::Deed(Deed::Phrase(phrase)) => {
                Some(phrase.meanings(game, state.view.as_ref()?, &state.legal))
            }
            _ => None,
        }
    }

    /// The order on the line, with a move in words made exact.
    fn typed_order(&self) -> Result<Order, String> {
        match self.table.read(&self.line.text())? {
            Order::Deed(Deed::Phrase(phrase)) => {
                Ok(Order::Deed(Deed::Move(self.table.resolve(&phrase)?)))
            }
            order => Ok(order),
        }
    }

    pub(super) fn type_on(&mut self, input: &Input) -> Option<Step> {
        let (typed, cycle) = (self.line.text(), std::mem::take(&mut self.cycle));
        match input {
            Input::Key(KeyCode::Esc) => self.line.set(""),
            Input::Key(KeyCode::Tab) => self.complete(&typed, cycle),
            Input::Key(KeyCode::Enter) => match (self.typed_order(), &self.candidates()[..]) {
                // Any text may be a move of a game from outside, but this is the start of something.
                (Ok(Order::Deed(Deed::Move(_))), [only])
                    if self.typed_moves().is_none() && only.len() > typed.len() =>
                {
                    self.line.set(only);
                }
                (Ok(order), _) => {
                    self.line.set("");
                    return self.act(Action::Order(order));
                }
                (Err(_), [only]) if *only != typed => self.line.set(only),
                (Err(reason), _) => return Some(Step::Toast(reason)),
            },
            _ => drop(self.line.input(input)),
        }
        None
    }

    fn complete(&mut self, typed: &str, cycle: Vec<String>) {
        let candidates = if cycle.is_empty() { self.candidates() } else { cycle };
        let Some(text) = completion::complete(typed, &candidates) else { return };
        self.line.set(text);
        if candidates.iter().any(|candidate| candidate == text) {
            self.cycle = candidates;
        }
    }
}
