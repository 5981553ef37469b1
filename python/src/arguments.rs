//! Python's arguments as the rules' types, with errors that say what would do.

use std::fmt::Display;
use std::ops::RangeInclusive;

use lozenge_bots::{Level, Step};
use lozenge_rules::{OptionValue, Options, Record, Seat};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::errors::invalid;

/// How well a bot is to play.
#[derive(Clone, Copy)]
pub(crate) enum Skill {
    Named(Level),
    Ladder(Step),
}

/// A whole number in `range`: an `int`, or anything with `__index__`, such as NumPy's.
pub(crate) fn number<T>(
    value: &Bound<'_, PyAny>,
    name: &str,
    range: RangeInclusive<T>,
) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    let value = whole(value).ok_or_else(|| wrong_type(value, name, "a whole number"))?;
    let number = value.extract::<i128>().ok().and_then(|number| T::try_from(number).ok());
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        invalid(match (range.start(), range.end()) {
            (least, most) if least == most => format!("{name} must be {least}, not {value}"),
            (least, most) => format!("{name} must be from {least} to {most}, not {value}"),
        })
    })
}

pub(crate) fn seat(value: &Bound<'_, PyAny>, seats: u8) -> PyResult<Seat> {
    number(value, "seat", 0..=seats - 1).map(Seat)
}

/// A game's seed. A number stands for its digits, and without one the deal is random.
pub(crate) fn seed(value: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
    let seed = match value {
        None => format!("{:032x}", rand::random::<u128>()),
        Some(text) if text.is_instance_of::<PyString>() => text.extract()?,
        Some(other) => whole(other)
            .ok_or_else(|| wrong_type(other, "seed", "a whole number or a string"))?
            .to_string(),
    };
    if seed.len() > Record::MAX_SEED_BYTES {
        return Err(invalid(format!("a seed has at most {} bytes", Record::MAX_SEED_BYTES)));
    }
    Ok(seed)
}

pub(crate) fn options(given: Option<&Bound<'_, PyDict>>) -> PyResult<Options> {
    given.into_iter().flatten().try_fold(Options::default(), |options, (name, value)| {
        let name: String = name.extract()?;
        let value = if value.is_none() {
            OptionValue::Null
        } else if let Ok(flag) = value.extract() {
            OptionValue::Boolean(flag)
        } else if value.is_instance_of::<PyString>() || whole(&value).is_some() {
            // The rules read a number from its digits, and say so if it is out of range.
            OptionValue::Word(value.to_string())
        } else {
            return Err(wrong_type(&value, &name, "a bool, a whole number or a string"));
        };
        Ok(options.with(&name, value))
    })
}

impl FromPyObject<'_, '_> for Skill {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(name) = value.extract::<&str>() {
            return name.parse().map(Self::Named).map_err(invalid);
        }
        let step = number(&value, "a step", Step::BOTTOM.number()..=Step::TOP.number())?;
        Ok(Self::Ladder(Step::new(step).unwrap_or(Step::TOP)))
    }
}

fn whole<'py>(value: &Bound<'py, PyAny>) -> Option<Bound<'py, PyAny>> {
    value.call_method0(pyo3::intern!(value.py(), "__index__")).ok()
}

pub(crate) fn wrong_type(value: &Bound<'_, PyAny>, name: &str, wanted: &str) -> PyErr {
    match value.get_type().name() {
        Ok(given) => PyTypeError::new_err(format!("{name} must be {wanted}, not {given}")),
        Err(error) => error,
    }
}
