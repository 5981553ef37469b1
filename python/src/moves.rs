//! The legal moves as a list of Python strings.
//!
//! Making some fifty strings would take several times as long as the rest of a turn of Combat, so
//! short moves are made once and kept. All the games together have a few hundred thousand at most.

use std::collections::hash_map::Entry;
use std::sync::{LazyLock, Mutex, PoisonError};

use lozenge_rules::Position;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyList, PyString};
use rustc_hash::FxHashMap;

const WORD: usize = size_of::<u64>();

#[derive(Default)]
struct Lister {
    json: Vec<u8>,
    /// The moves that are shorter than a word, by their bytes.
    kept: FxHashMap<u64, Py<PyString>>,
}

pub(crate) fn legal<'py>(py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyList>> {
    static LISTER: LazyLock<Mutex<Lister>> = LazyLock::new(Mutex::default);
    let moves = {
        let mut lister = LISTER.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        lister.strings(py, position)?
    };
    // Making a list can start the garbage collector, and so any code, so the lock is given up first.
    PyList::new(py, moves)
}

impl Lister {
    fn strings<'py>(
        &mut self,
        py: Python<'py>,
        position: &Position,
    ) -> PyResult<Vec<Bound<'py, PyString>>> {
        self.json.clear();
        position.write_legal(&mut self.json);
        // With this, a whole word can be read at the last move too.
        self.json.extend([0; WORD]);

        let mut moves = Vec::with_capacity(self.json.len() / WORD + 1);
        let mut rest = &self.json[r#"[""#.len()..];
        while let Some(&word) = rest.first_chunk().filter(|word: &&[u8; WORD]| word[0] != 0) {
            let word = u64::from_le_bytes(word);
            let mut length = bytes_before_quote(word);
            moves.push(if length < WORD {
                let kept = match self.kept.entry(word & !(u64::MAX << (8 * length))) {
                    Entry::Occupied(kept) => kept.into_mut(),
                    Entry::Vacant(place) => {
                        place.insert(PyString::from_bytes(py, &rest[..length])?.unbind())
                    }
                };
                kept.bind(py).clone()
            } else {
                length = rest.iter().take_while(|&&byte| byte != b'"').count();
                PyString::from_bytes(py, &rest[..length])?
            });
            rest = &rest[length + r#"",""#.len()..];
        }
        Ok(moves)
    }
}

/// How many of the bytes of `word`, lowest first, come before a `"`.
fn bytes_before_quote(word: u64) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    let zero_at_quotes = word ^ (ONES * u64::from(b'"'));
    let marks = zero_at_quotes.wrapping_sub(ONES) & !zero_at_quotes & (ONES << 7);
    marks.trailing_zeros() as usize / 8
}
