//! End-to-end tests, one module for each subject.
#![allow(clippy::unwrap_used, reason = "in a test's own functions too, a panic is the report")]

mod accounts;
mod bad_input;
mod bots;
mod clocks;
mod contract;
mod games;
mod history;
mod lobbies;
mod operator;
mod quick_match;
mod ratings;
mod roles;
mod site;
mod socket;
mod table;
mod terminal;
