//! `lozenge._native`: the rules, records and bots, as Python sees them.
//!
//! `lozenge/_native.pyi` has the types of all that is here.

#![cfg(feature = "module")]

mod arguments;
mod errors;
mod game;
mod json;
mod moves;
mod pegs;
mod sight;
mod spaces;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;
    use pyo3::types::PySequence;

    #[pymodule_export]
    use crate::errors::IllegalMove;
    #[pymodule_export]
    use crate::game::{Game, games};
    #[pymodule_export]
    use crate::moves::Moves;
    #[pymodule_export]
    use crate::sight::Sight;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        PySequence::register::<Moves>(module.py())
    }
}
