//! What reaches the terminal, in either mode: how it looks, and what is kept from it.

mod columns;
mod look;
mod output;
mod qr;
mod safe;

pub(crate) use columns::{clip, columns, fit, indented, may_break, tabulate, words, wrap};
pub(crate) use look::Look;
pub(crate) use output::{Output, WIDTH, aside};
pub(crate) use qr::qr_code;
pub(crate) use safe::{harmless, is_harmful};
