//! `Moves`: the legal moves of one position, as a sequence of strings.
//!
//! All are found at once, but each is written only when it is asked for. Writing Combat's fifty
//! or so would take longer than all the rest of a turn.

use std::cell::RefCell;

use lozenge_rules::combat::Combat;
use lozenge_rules::{Game, Notation, Position};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PySlice, PyString, PyTuple};

use crate::pegs::{self, PegMove};

type Any<'py> = Bound<'py, PyAny>;

/// The legal moves of one position. It reads, compares and prints as a list, and never changes.
#[pyclass(module = "lozenge._native", frozen, sequence)]
pub(crate) struct Moves(Listing);

enum Listing {
    Written(Vec<Notation>),
    Pegs(Vec<PegMove>),
}

impl Moves {
    pub(crate) fn of(position: &Position) -> Self {
        let pegs = position.typed::<Combat>().and_then(|game| {
            let is_plain = !game.is_reviving() && game.field().race().is_none();
            let moves = pegs::list(game.field(), game.to_move().filter(|_| is_plain)?);
            (!moves.is_empty()).then_some(Listing::Pegs(moves))
        });
        Self(pegs.unwrap_or_else(|| Listing::Written(position.legal())))
    }

    fn get<'py>(&self, py: Python<'py>, index: usize) -> Option<Bound<'py, PyString>> {
        thread_local!(static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
        match &self.0 {
            Listing::Written(moves) => Some(PyString::new(py, moves.get(index)?.as_str())),
            Listing::Pegs(moves) => TEXT.with_borrow_mut(|text| {
                text.clear();
                Combat::spell(moves.get(index)?.typed()?, text);
                PyString::from_bytes(py, text).ok()
            }),
        }
    }

    fn list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, (0..self.__len__()).map(|index| self.get(py, index)))
    }
}

#[pymethods]
impl Moves {
    fn __len__(&self) -> usize {
        match &self.0 {
            Listing::Written(moves) => moves.len(),
            Listing::Pegs(moves) => moves.len(),
        }
    }

    fn __getitem__<'py>(&self, index: &Any<'py>) -> PyResult<Any<'py>> {
        let py = index.py();
        if index.is_instance_of::<PySlice>() {
            return self.list(py)?.as_any().get_item(index);
        }
        let index: isize = index.extract()?;
        let place = if index < 0 { self.__len__() } else { 0 }.checked_add_signed(index);
        let mv = place.and_then(|place| self.get(py, place));
        Ok(mv.ok_or_else(|| PyIndexError::new_err("no legal move has this index"))?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.list(py)?.try_iter()
    }

    #[pyo3(signature = (*arguments))]
    fn index<'py>(&self, arguments: &Bound<'py, PyTuple>) -> PyResult<Any<'py>> {
        self.list(arguments.py())?.call_method1("index", arguments)
    }

    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Any<'_>) -> PyResult<usize> {
        self.list(value.py())?.as_sequence().count(value)
    }

    fn __eq__(&self, other: &Any<'_>) -> PyResult<bool> {
        self.list(other.py())?.eq(other)
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.list(py)?.repr()
    }

    /// A copy or a pickle is a plain list.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (Bound<'py, PyList>,))> {
        Ok((py.get_type::<PyList>().into_any(), (self.list(py)?,)))
    }
}
