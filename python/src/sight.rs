//! `Sight`: what one seat knows. Bots and observations are made from it alone, so neither can cheat.

use lozenge_bots::{Bot, Budget, Level, Stock, Turn};
use lozenge_rules::{Notation, Position, Seat, View, Viewer};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::{Skill, number};
use crate::errors::{guarded, illegal, invalid};
use crate::json;
use crate::spaces::{self, Part, Sheet, Space};

/// The moves that a bot may try, unless it is told otherwise.
const EFFORT: u64 = 100_000;

/// A seat's view and its legal moves, of which it has none out of turn.
#[pyclass(module = "lozenge._native", frozen)]
pub(crate) struct Sight {
    rules: u32,
    seat: Seat,
    view: View,
    legal: Vec<Notation>,
}

#[pymethods]
impl Sight {
    /// From a match as a server sent it.
    #[new]
    fn new(rules: u32, seat: u8, view: &Bound<'_, PyAny>, legal: Vec<String>) -> PyResult<Self> {
        let view = json::from_python(view, "view")?;
        let legal = legal.iter().map(|mv| mv.as_str().into()).collect();
        Ok(Self { rules, seat: Seat(seat), view, legal })
    }

    #[pyo3(signature = (level, seed, effort))]
    pub(crate) fn bot_move(
        &self,
        py: Python<'_>,
        level: Option<Skill>,
        seed: Option<&Bound<'_, PyAny>>,
        effort: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<String> {
        let seed = seed.map_or_else(|| Ok(rand::random()), |n| number(n, "seed", 0..=u64::MAX))?;
        let effort = effort.map_or(Ok(EFFORT), |n| number(n, "effort", 1..=u64::MAX))?;
        let (turn, budget) =
            (Turn::new(self.rules, &self.view, &self.legal), Budget::steps(effort));
        let think = || match level.unwrap_or(Skill::Named(Level::Normal)) {
            Skill::Named(level) => Stock.choose(&turn, level, budget, seed),
            Skill::Ladder(step) => Stock.choose_at(&turn, step, budget, seed),
        };
        let mv = py.detach(|| guarded(|| Ok(think())))?;
        Ok(mv.ok_or_else(|| invalid("there is no move to make"))?.to_string())
    }

    /// The size of the action space.
    fn actions(&self) -> PyResult<usize> {
        self.with_space(|space| Ok(space.actions()))
    }

    /// The legal moves' actions.
    fn legal_actions(&self) -> PyResult<Vec<usize>> {
        self.with_space(|space| self.legal.iter().map(|mv| action_of(space, mv.as_str())).collect())
    }

    /// The action of a move that is legal.
    #[pyo3(signature = (mv, /))]
    fn action_of(&self, mv: &str) -> PyResult<usize> {
        self.with_space(|space| action_of(space, mv))
    }

    /// The move that an action stands for here, whether or not that is legal.
    fn move_of(&self, action: &Bound<'_, PyAny>) -> PyResult<String> {
        self.with_space(|space| {
            let action = number(action, "an action", 0..=space.actions() - 1).map_err(|error| {
                let py = action.py();
                let is_number = error.is_instance_of::<pyo3::exceptions::PyValueError>(py);
                if is_number { illegal(error.value(py)) } else { error }
            })?;
            space.move_of(action).map_err(|why| illegal(format!("action {action}: {why}")))
        })
    }

    /// The observation, as the bytes of an array of `float32`.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let values = self.sheet()?.values;
        PyByteArray::new_with(py, size_of_val(&*values), |bytes| {
            for (place, value) in bytes.as_chunks_mut().0.iter_mut().zip(values) {
                *place = value.to_ne_bytes();
            }
            Ok(())
        })
    }

    /// The observation's parts in order.
    fn layout(&self) -> PyResult<Vec<Part>> {
        Ok(self.sheet()?.parts)
    }
}

impl Sight {
    pub(crate) fn of(position: &Position, seat: Seat) -> Self {
        let legal = if position.to_move() == Some(seat) { position.legal() } else { Vec::new() };
        Self { rules: position.rules(), seat, view: position.view(Viewer::Seat(seat)), legal }
    }

    fn with_space<T>(&self, work: impl FnOnce(&dyn Space) -> PyResult<T>) -> PyResult<T> {
        guarded(|| {
            let space = spaces::of(&self.view, self.seat);
            work(&*space.ok_or_else(|| invalid("only the built-in games have environments"))?)
        })
    }

    fn sheet(&self) -> PyResult<Sheet> {
        self.with_space(|space| {
            let mut sheet = Sheet::default();
            space.observe(&mut sheet);
            Ok(sheet)
        })
    }
}

fn action_of(space: &dyn Space, mv: &str) -> PyResult<usize> {
    space.action_of(mv).ok_or_else(|| illegal(format!("{mv:?} has no action here")))
}
