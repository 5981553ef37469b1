//! The keys while a move or an order is being typed.

use crossterm::event::KeyCode;

use super::actions::Action;
use super::{TablePage, completion};
use crate::screen::page::{Input, Step};
use crate::table::Order;

impl TablePage {
    pub(super) fn candidates(&self) -> Vec<String> {
        completion::candidates(&self.line.text(), &self.table.current.state.legal)
    }

    pub(super) fn type_on(&mut self, input: &Input) -> Option<Step> {
        let (typed, cycle) = (self.line.text(), std::mem::take(&mut self.cycle));
        match input {
            Input::Key(KeyCode::Esc) => self.line.set(""),
            Input::Key(KeyCode::Tab) => self.complete(&typed, cycle),
            Input::Key(KeyCode::Enter) => {
                match (Order::read(&typed, self.table.game()), &self.candidates()[..]) {
                    (Ok(order), _) => {
                        self.line.set("");
                        return self.act(Action::Order(order));
                    }
                    (Err(_), [only]) if *only != typed => self.line.set(only),
                    (Err(reason), _) => return Some(Step::Toast(reason)),
                }
            }
            _ => drop(self.line.input(input)),
        }
        None
    }

    fn complete(&mut self, typed: &str, cycle: Vec<String>) {
        let candidates = if cycle.is_empty() { self.candidates() } else { cycle };
        let common = completion::common_start(&candidates);
        if common.chars().count() > typed.chars().count() {
            return self.line.set(common);
        }
        let next =
            candidates.iter().position(|candidate| candidate == typed).map_or(0, |at| at + 1);
        if let Some(candidate) = candidates.get(next).or(candidates.first()) {
            self.line.set(candidate);
        }
        self.cycle = candidates;
    }
}
