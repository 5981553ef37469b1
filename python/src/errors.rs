//! Rust's errors and panics as Python's exceptions.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::create_exception;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

create_exception!(
    lozenge,
    IllegalMove,
    PyValueError,
    "A move was refused, and nothing has changed. The message names the rule."
);

pub(crate) fn invalid(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

pub(crate) fn illegal(rule: impl Display) -> PyErr {
    IllegalMove::new_err(rule.to_string())
}

/// Makes a panic a `RuntimeError`. PyO3's own exception for one would get past `except Exception`.
#[inline]
pub(crate) fn guarded<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no reason");
        Err(PyRuntimeError::new_err(format!("Lozenge's Rust code failed: {text}")))
    })
}
