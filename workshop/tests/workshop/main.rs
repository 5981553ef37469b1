//! The workshop's checks, on sound games and on games with one fault each.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod checks;
mod high_card;
mod search;
mod vetting;
