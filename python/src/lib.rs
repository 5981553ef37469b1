//! `lozenge._native`: the rules, records and bots, as Python sees them.
//!
//! `lozenge/_native.pyi` has the types of all that is here.

#![cfg(feature = "module")]

mod arguments;
mod errors;
mod game;
mod json;
mod moves;
mod sight;
mod spaces;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::errors::IllegalMove;
    #[pymodule_export]
    use crate::game::{Game, games};
    #[pymodule_export]
    use crate::sight::Sight;
}
