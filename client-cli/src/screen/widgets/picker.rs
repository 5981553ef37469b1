//! Choosing by pointing: what can be picked next, and where the cursor goes.

use crossterm::event::KeyCode;
use lozenge_rules::{Notation, View};

use crate::draw::{self, Button, Spot};

/// What can be done by pointing: a move, or something else that a page offers.
pub(in crate::screen) trait Pick: Clone + PartialEq + From<Notation> {
    fn as_move(&self) -> Option<&Notation>;
}

/// One way to do something: the spots to pick, in order.
#[derive(Clone, PartialEq)]
pub(in crate::screen) struct Route<Action> {
    pub(in crate::screen) steps: Vec<Spot>,
    pub(in crate::screen) action: Action,
}

impl<Action: Pick> Route<Action> {
    /// Every way to make each of the `legal` moves.
    pub(in crate::screen) fn to_moves(view: &View, legal: &[Notation]) -> Vec<Self> {
        let route = |(mv, steps): (&Notation, _)| Self { steps, action: mv.clone().into() };
        draw::routes(view, legal).into_iter().map(route).collect()
    }
}

pub(in crate::screen) struct Picker<Action> {
    routes: Vec<Route<Action>>,
    pub(in crate::screen) picked: Vec<Spot>,
    cursor: Option<Spot>,
}

impl<Action: Pick> Picker<Action> {
    pub(super) fn new() -> Self {
        Self { routes: Vec::new(), picked: Vec::new(), cursor: None }
    }

    /// Offers `routes`. What is in hand stays there if they have not changed.
    pub(in crate::screen) fn offer(&mut self, routes: Vec<Route<Action>>) {
        if self.routes != routes {
            self.routes = routes;
            self.picked.clear();
            // A button that is pressed out of habit must not be pressed for a new position.
            self.cursor.take_if(|spot| matches!(spot, Spot::Button(_)));
        }
    }

    /// What can be picked next, each once.
    pub(in crate::screen) fn options(&self) -> Vec<&Spot> {
        self.after(&self.picked)
    }

    /// What could be picked after the spot under the cursor.
    pub(in crate::screen) fn beyond(&self) -> Vec<&Spot> {
        self.cursor().map(|spot| self.after(&self.with(spot))).unwrap_or_default()
    }

    pub(in crate::screen) fn cursor(&self) -> Option<&Spot> {
        self.cursor.as_ref().filter(|spot| self.options().contains(spot))
    }

    /// The actions that picking the spot under the cursor leads toward, and whether it ends each.
    pub(in crate::screen) fn ahead(&self) -> Vec<(&Action, bool)> {
        let Some(steps) = self.cursor().map(|spot| self.with(spot)) else { return Vec::new() };
        let routes = self.routes.iter().filter(|route| route.steps.starts_with(&steps));
        routes.map(|route| (&route.action, route.steps.len() == steps.len())).collect()
    }

    /// Puts a cursor that has no place on the likeliest option: never one that is only a button,
    /// unless it goes on from something in hand or is all that the rules ask.
    pub(in crate::screen) fn settle(&mut self) {
        if self.cursor().is_some() {
            return;
        }
        let is_move = |route: &&Route<Action>| route.action.as_move().is_some();
        let routes = self.routes.iter().filter(|route| route.steps.starts_with(&self.picked));
        let routes = routes.filter(|route| !self.picked.is_empty() || is_move(route));
        let rank = |spot: &&Spot| match spot {
            Spot::Button(Button::Allow) => 0,
            Spot::Button(_) => 2,
            _ => 1,
        };
        let first = routes.filter_map(|route| route.steps.get(self.picked.len())).min_by_key(rank);
        self.cursor = first.cloned().or(self.cursor.take());
    }

    /// Picks `spot`, and returns the action if that completes one. A spot that cannot come next
    /// starts again from there.
    pub(in crate::screen) fn pick(&mut self, spot: &Spot) -> Option<Action> {
        if !self.options().contains(&spot) {
            let was_in_hand = self.picked.first() == Some(spot);
            while self.put_down() {}
            if was_in_hand || !self.options().contains(&spot) {
                return None;
            }
        }
        self.picked.push(spot.clone());
        self.cursor = Some(spot.clone());
        let action = self.routes.iter().find(|route| route.steps == self.picked)?.action.clone();
        self.picked.clear();
        Some(action)
    }

    /// Puts the last thing picked down, and says whether there was one.
    pub(in crate::screen) fn put_down(&mut self) -> bool {
        self.picked.pop().map(|spot| self.cursor = Some(spot)).is_some()
    }

    /// Moves the cursor. Left and right go in reading order, so that they reach every option.
    pub(in crate::screen) fn go(&mut self, key: KeyCode, middle_of: impl Fn(&Spot) -> (i32, i32)) {
        let mut options: Vec<_> =
            self.options().into_iter().map(|spot| (middle_of(spot), spot)).collect();
        options.sort_by_key(|&((x, y), _)| (y, x));
        let count = options.len();
        let Some(at) = options.iter().position(|(_, spot)| Some(*spot) == self.cursor()) else {
            self.cursor =
                options.first().map(|(_, spot)| Spot::clone(spot)).or(self.cursor.clone());
            return;
        };
        let (x, y) = options[at].0;
        let nearest = |sign: i32| {
            let beyond = (0..count).filter(|&i| (options[i].0.1 - y) * sign > 0);
            beyond.min_by_key(|&i| 2 * (options[i].0.1 - y).abs() + (options[i].0.0 - x).abs())
        };
        let next = match key {
            KeyCode::Left | KeyCode::BackTab => (at + count - 1) % count,
            KeyCode::Up => nearest(-1).unwrap_or(at),
            KeyCode::Down => nearest(1).unwrap_or(at),
            _ => (at + 1) % count,
        };
        self.cursor = Some(options[next].1.clone());
    }

    fn with(&self, spot: &Spot) -> Vec<Spot> {
        self.picked.iter().chain([spot]).cloned().collect()
    }

    fn after(&self, steps: &[Spot]) -> Vec<&Spot> {
        let mut spots = Vec::new();
        for route in &self.routes {
            let next = route.steps.strip_prefix(steps).and_then(<[Spot]>::first);
            spots.extend(next.filter(|spot| !spots.contains(spot)));
        }
        spots
    }
}
